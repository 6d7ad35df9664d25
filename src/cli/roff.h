/* The part of the man page that is made from the commands' own tables. */
#pragma once

#include "api/job.h"

/* COMMANDS ends with NULL. */
void roff_write_commands (const Usage *const *commands, FILE *out);
