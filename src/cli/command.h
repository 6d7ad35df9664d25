/* The commands, each behind one table. */
#pragma once

#include "cli/args.h"

typedef enum { STATUS_DONE, STATUS_NO, STATUS_FAILED } Status;

typedef struct {
  const char *name;
  const char *summary;
  const char *operands; /* for the usage line */
  const char *examples; /* lines that start with "plytree" */
  const OptionGroup *const *groups;

  /* Sets ERROR if and only if it returns STATUS_FAILED. */
  Status (*run) (const Args *args, GError **error);

  const char *details; /* printed after the options, or NULL */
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

/* The options of a group, in a form that can stand in a static table. */
#define OPTIONS(...)                                                                               \
  (const Option[])                                                                                 \
  {                                                                                                \
    __VA_ARGS__,                                                                                   \
    {                                                                                              \
      0                                                                                            \
    }                                                                                              \
  }
#define GROUPS(...)                                                                                \
  (const OptionGroup *const[])                                                                     \
  {                                                                                                \
    __VA_ARGS__, NULL                                                                              \
  }
