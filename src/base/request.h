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

/* The value of --seed, or else one that is picked at random. */
guint64 options_seed (const Options *options, Host *host);

/* The command line turns --to FORMAT into one more output, with this and ".FORMAT" for its path. */
#define STANDARD_OUTPUT "<stdout>"

static inline gboolean
path_is_printed (const char *path)
{
  return g_str_has_prefix (path, STANDARD_OUTPUT ".");
}

/* Whether any of PATHS ends in one of EXTENSIONS, as for path_has_extension(). */
gboolean paths_have_extension (Paths paths, const char *extensions);

/* What is to be said after the name of OPTION if its value has had no effect in any of USES, as in
 * "has no effect here"; else NULL. */
const char *request_say_idle (const Request *request, const Option *option, const OptionUses *uses,
                              Strings *strings);

/* Tells the host of each such option. */
void request_warn_idle (const Request *request, const OptionUses *uses);
