/* A job as its command sees it. Front ends use job.h instead. */
#pragma once

#include "api/job.h"
#include "api/renderer.h"
#include "formats/read/request.h"

/* A function that fails sets ERROR. */
typedef struct {
  const Usage *usage;
  /* All that it does on the command line; NULL if only a page can ask for it. */
  Status (*perform) (Job *job, GError **error);
  /* What job_run() writes in a format; NULL if there is no such thing. */
  Renderer *(*make_result) (Job *job, GError **error);
  PositionUse position_use;
  gboolean takes_no_input; /* its result is made without a tree or a position */
} Command;

struct Job {
  Command command;
  Request *request;         /* NULL if there is no such command */
  const Terminal *terminal; /* during job_perform() */
  const char *input;        /* the path of the tree; NULL if the options give it */
  const char *answer;       /* that of the answer to check */
  gboolean keeps_steps;     /* an output of job_run() will show them */
  gboolean is_for_page;     /* it has an output that no terminal shows */

  /* Each is made when it is first needed. */
  Problem *problem;
  Renderer *result;
  gpointer state; /* what the result borrows */
  GDestroyNotify free_state;

  /* These decide which options have had no effect. Without any uses, the whole run is one. */
  Circumstances circumstances;
  OptionUses *uses;

  GHashTable *outputs; /* name → text */
  Strings *strings;
  GError *error;
};

/* The results belong to JOB. */
const Problem *job_problem (Job *job, GError **error);
Renderer *job_result (Job *job, GError **error);

/* The command that runs the method at INDEX in the catalogue. Past the last, its usage is NULL. */
Command method_command (gsize index);

/* The others that a user can name, in the order of the help, and then NULL. */
extern const Command *const other_commands[];

extern const Command check_command, test_command, grade_command, generate_command,
    worksheet_command, growth_command, play_command, match_command, analyze_command, gtp_command,
    train_command, convert_command, examples_command;

/* The text of a new tree file, from a job for generate. Free with g_free(). */
char *job_generate (Job *job, GError **error);

static inline Status
status_of (gboolean succeeded)
{
  return succeeded ? STATUS_DONE : STATUS_FAILED;
}
