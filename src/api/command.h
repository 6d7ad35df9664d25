/* The commands, each behind one table. */
#pragma once

#include "base/request.h"

typedef enum { STATUS_DONE, STATUS_NO, STATUS_FAILED } Status;

typedef struct {
  const Usage *usage;

  /* Sets ERROR if and only if it returns STATUS_FAILED. */
  Status (*run) (const Request *request, GError **error);

} Command;

extern const Command check_command, grade_command, generate_command, worksheet_command,
    growth_command, play_command, match_command, analyze_command, gtp_command, train_command,
    convert_command, examples_command;

/* The command of any method. */
Status run_method (const Request *request, GError **error);

static inline Status
status_of (gboolean succeeded)
{
  return succeeded ? STATUS_DONE : STATUS_FAILED;
}
