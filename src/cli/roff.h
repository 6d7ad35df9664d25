/* The part of the man page that is made from the commands' own tables. */
#pragma once

#include "api/command.h"

/* COMMANDS ends with one that has no usage. */
void roff_write_commands (const Command *commands, FILE *out);
