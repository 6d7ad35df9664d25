/* One piece of work that the page gives to the engine: a command with options and files in, and
 * named texts out. engine.js calls these functions. */
#pragma once

#include "api/plytree.h"
#include "api/renderer.h"
#include "play/report/analysis.h"

/* The files that a job may have. */
#define TREE_FILE "tree"
#define ANSWER_FILE "answer"

typedef struct {
  Host host;
  GHashTable *files;   /* name → GBytes */
  GHashTable *outputs; /* name → text */
  GString *notes;
  GError *error; /* the first, which ends the job */
  PlyRequest *request;

  /* Each is made when an output first needs it. */
  PlyProblem *problem;
  PlyResult *result;
  Analysis analysis;
} Job;

/* COMMAND is one of ply_command(), or else analyze or edit. */
Job *job_new (const char *command, const TextMeasurer *measurer);
void job_free (Job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

/* As ply_request_set(), but a switch has the VALUE "" or "true", as in a link. */
void job_set (Job *job, const char *name, const char *value);

/* Copies BYTES. */
void job_add_file (Job *job, const char *name, const char *bytes, gsize length);

/* Makes the outputs in NAMES, which has spaces between them, until one fails. A name is a format of
 * ply_render(), or one of those in outputs.h. It also makes "notes" and, after a failure, "error".
 */
void job_run (Job *job, const char *names);

/* NULL if it was not made. */
const char *job_output (const Job *job, const char *name);

/* For the outputs. */
const char *job_tree_path (const Job *job); /* NULL if the options give the position */
PlyProblem *job_problem (Job *job, GError **error);
PlyResult *job_result (Job *job, GError **error);
