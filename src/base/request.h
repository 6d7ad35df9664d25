/* What a user asks for, from any front end: a command, its operands and its options. A value is
 * parsed and checked as it is set, and code reads it from its field in Options. */
#pragma once

#include "base/host.h"
#include "base/options.h"
#include "base/scan.h"

typedef struct {
  const Option *option;
  char *text; /* "" for a switch */

} OptionValue;

typedef struct Request {
  const Usage *usage;
  Host *host;
  Options options;
  GArray *values;     /* OptionValue, in the order given */
  GPtrArray *sources; /* behind the spans that were handed out */
  GPtrArray *memory;  /* all else that the options borrow */
  char **operands;    /* then NULL */
  guint operand_count;
} Request;

/* HOST must outlive the request. */
Request *request_new (const Usage *usage, Host *host);
void request_free (Request *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, request_free)

/* Adds a value, or NULL for a switch. An option of two values is set twice. Fails if the command
 * has no such option. */
gboolean request_set (Request *request, const char *name, const char *value, GError **error);

/* How many values OPTION was given. */
guint request_count_values (const Request *request, const Option *option);

gboolean request_has (const Request *request, const char *name);

/* How many values were given, and each of them, undecoded. */
guint request_count (const Request *request, const char *name);
const char *request_nth (const Request *request, const char *name, guint index);

/* The last of them, which is the one that counts; or NULL. */
const char *request_value (const Request *request, const char *name);

/* Each of these leaves its result alone if the option was not given. Spans last as long as the
 * request. */
gboolean request_nth_span (const Request *request, const char *name, guint index, Span *span,
                           GError **error);
gboolean request_span (const Request *request, const char *name, Span *span, GError **error);
gboolean request_choice (const Request *request, const char *name, const char *const *choices,
                         guint *index, GError **error);
gboolean request_whole (const Request *request, const char *name, guint least, guint most,
                        guint *number, GError **error);
gboolean request_real (const Request *request, const char *name, double least, double most,
                       double *number, GError **error);

/* The value of --seed, or else one that is picked at random. */
guint64 options_seed (const Options *options, Host *host);

/* The command line turns --to FORMAT into one more output, with this and ".FORMAT" for its path. */
#define STANDARD_OUTPUT "<stdout>"

static inline gboolean
path_is_printed (const char *path)
{
  return g_str_has_prefix (path, STANDARD_OUTPUT ".");
}

/* What is to be said after the name of OPTION if its value has had no effect in any of USES, as in
 * "has no effect here"; else NULL. */
const char *request_say_idle (const Request *request, const Option *option, const OptionUses *uses,
                              Strings *strings);

/* Tells the host of each such option. */
void request_warn_idle (const Request *request, const OptionUses *uses);
