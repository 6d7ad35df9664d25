/* The text of --help, made from the commands' own tables. */
#pragma once

#include "cli/command.h"

/* COMMANDS ends with NULL. */
void help_write_overview (const Command *const *commands, FILE *out);
void help_write_command (const Command *command, FILE *out);
