/* What a user asks for, from any front end: a command, and values for its options, by name. Each
 * stage reads its own options once, into a typed structure such as SearchSpec or OutputSpec. The
 * request notices what is read, so that a value that had no effect gets a note. */
#pragma once

#include "base/host.h"
#include "base/options.h"
#include "base/scan.h"

/* What has become of a value. */
typedef struct {
  gboolean is_read, is_used;
  const char *why_aside; /* or NULL */
} OptionFate;

typedef struct {
  const Option *option;
  char *text;       /* "" for a switch */
  OptionFate *fate; /* shared with the value's copies */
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

/* Takes back every value of the option NAME. */
void request_unset (Request *request, const char *name);

/* Adds the values that FROM has for the options of GROUP, in the order of the group. To read a
 * copy is to read the original. */
void request_copy (Request *request, const Request *from, const OptionGroup *group);

/* This reads a switch, but not the value of any other option. */
gboolean request_has (const Request *request, const char *name);

/* The first of the options of GROUP that was given, or NULL. */
const char *request_first_of (const Request *request, const OptionGroup *group);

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
gboolean request_seed (const Request *request, guint64 *seed, GError **error);

/* The command line turns --to FORMAT into one more output, with this and ".FORMAT" for its path. */
#define STANDARD_OUTPUT "<stdout>"

static inline gboolean
path_is_printed (const char *path)
{
  return g_str_has_prefix (path, STANDARD_OUTPUT ".");
}

/* For options that must be read and checked before it is known whether they matter. Once set aside,
 * they have had no effect unless some stage uses them, earlier or later. NAMES has spaces between
 * its names. WHY is a static text that ends the note, such as "without a picture". */
void request_set_aside (const Request *request, const char *names, const char *why);
void request_use (const Request *request, const char *names);

/* What is to be said after NAME if that option has had no effect, as in "has no effect here"; else
 * NULL. */
const char *request_say_unused (const Request *request, const char *name, Strings *strings);

/* Tells the host of the values that nothing has read, or that were set aside and not used. */
void request_note_unused (const Request *request);
