/* The one door to the engine: a command, its options and a Host go in. Out come either named texts,
 * for a page, or all that the command prints and writes, for a terminal.
 *
 * A job keeps its first error, after which it does nothing. Numbers are written the same in any
 * locale. This header is internal, and is not installed. */
#pragma once

#include "api/terminal.h"
#include "base/host.h"
#include "base/options.h"
#include "render/typesetter.h"

typedef struct Job Job;

typedef enum { STATUS_DONE, STATUS_NO, STATUS_FAILED } Status;

/* The commands of this build that a user can name, and then NULL. Free the list with g_free(). */
const Usage **job_commands (void);

/* The system's fonts, for a host that has none of its own. */
const TextMeasurer *job_system_fonts (void);

/* COMMAND is one of those, or the playground's "edit" or "move". HOST must outlive the job. */
Job *job_new (const char *command, Host *host);
void job_free (Job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

/* Options have their names from the manual, without the dashes. A switch has the VALUE "" or
 * "true", as in a link. An option that takes two values, or may be repeated, is set once for each.
 */
void job_set (Job *job, const char *name, const char *value);

/* Adds the options and operands of a command line. */
void job_set_words (Job *job, char **words);

/* Does all that the command does on the command line. */
Status job_perform (Job *job, const Terminal *terminal);

/* Without operands, job_run() finds its inputs under these names, if the host has them. */
#define TREE_FILE "tree"
#define ANSWER_FILE "answer"

/* Makes the outputs in NAMES, which has spaces between them, until one fails. A name is a file's
 * extension, such as "txt", "json" or "svg", or one of those in page/outputs.h. A failure makes
 * "error", which is job_error() as JSON. A job is run, or performed, once. */
void job_run (Job *job, const char *names);

/* MESSAGE with its options spelled by their labels, as a page shows them. The result belongs to
 * JOB. */
const char *job_spell (Job *job, const char *message);

/* NULL if it was not made. */
const char *job_output (const Job *job, const char *name);

/* NULL if there is none. error_parts() gives its line, column, message and hint. */
const GError *job_error (const Job *job);
