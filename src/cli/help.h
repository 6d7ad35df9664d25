/* The text of --help, made from the commands' own tables. */
#pragma once

#include "api/command.h"

/* COMMANDS ends with one that has no usage. */
void help_write_overview (const Command *commands, FILE *out);
void help_write_command (const Command *command, FILE *out);
