/* What may come next on a command line, for the shells' scripts in data/. */
#pragma once

#include "api/job.h"

/* WORDS follow "plytree", and the last is the one being typed. Writes a line "files" or "words",
 * which says whether a path may stand there, and then a line for each word that may: the word, a
 * tab and what it means. The shell picks those that match. WORDS ends with NULL. */
void complete_write (const Usage *const *commands, char **words, FILE *out);
