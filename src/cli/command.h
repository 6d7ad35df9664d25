/* The commands, each behind one table. */
#pragma once

#include "base/request.h"

typedef enum { STATUS_DONE, STATUS_NO, STATUS_FAILED } Status;

typedef struct {
  const Usage *usage;

  /* Sets ERROR if and only if it returns STATUS_FAILED. */
  Status (*run) (const Request *request, GError **error);

} Command;

extern const Command draw_command, minimax_command, alphabeta_command, expectimax_command,
    indifference_command, uct_command, check_command, grade_command, generate_command,
    worksheet_command, growth_command, play_command, match_command, analyze_command, gtp_command,
    train_command, convert_command, examples_command;

static inline Status
status_of (gboolean succeeded)
{
  return succeeded ? STATUS_DONE : STATUS_FAILED;
}
