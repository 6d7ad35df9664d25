/* The text of --help, made from the commands' own tables. */
#pragma once

#include "api/job.h"

/* COMMANDS ends with NULL. */
void help_write_overview (const Usage *const *commands, FILE *out);
void help_write_command (const Usage *command, FILE *out);
