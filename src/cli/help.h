/* All that is made from the commands' own tables: --help, completion and the man page. */
#pragma once

#include "api/job.h"

/* COMMANDS ends with NULL. */
void help_write_overview (const Usage *const *commands, FILE *out);
void help_write_command (const Usage *command, FILE *out);

/* complete.c: what may come next on a command line, for the shells' scripts in data/. */

/* WORDS follow "plytree", and the last is the one being typed. Writes a line "files" or "words",
 * which says whether a path may stand there, and then a line for each word that may: the word, a
 * tab and what it means. The shell picks those that match. WORDS ends with NULL. */
void complete_write (const Usage *const *commands, char **words, FILE *out);

/* roff.c: the part of the man page that is made from the commands' own tables. */

/* COMMANDS ends with NULL. */
void roff_write_commands (const Usage *const *commands, FILE *out);
