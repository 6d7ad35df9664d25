/* A command's options: declared once in tables, which serve for parsing and for --help. */
#pragma once

#include "base/scan.h"

typedef struct {
  const char *name;
  /* NULL for a switch. Two words make it take two arguments. The shells complete "this|that" to
   * those words, and FILE or DIR to a path. */
  const char *argument;
  const char *help; /* NULL hides it */
  char letter;      /* a short form, or 0 */
} Option;

typedef struct {
  const char *title;
  const Option *options; /* up to one without a name */
} OptionGroup;

/* Every Option of GROUPS, which ends with NULL. */
GPtrArray *options_gather (const OptionGroup *const *groups);

/* The option that WORD, as in "--depth", "--depth=3" or "-o", names; or NULL. */
const Option *options_find (const GPtrArray *options, const char *word);

/* How many arguments it takes. */
guint option_arity (const Option *option);

typedef struct {
  const char *command;
  GHashTable *values; /* name → GPtrArray of strings, in the order given */
  GPtrArray *sources; /* behind the spans that were handed out */
  char **operands;
  guint operand_count;
} Args;

/* ARGV starts with the command's name. GROUPS ends with NULL. */
Args *args_parse (char **argv, const OptionGroup *const *groups, GError **error);
void args_free (Args *args);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Args, args_free)

gboolean args_has (const Args *args, const char *name);

/* The last value given, as bytes; or NULL. */
const char *args_value (const Args *args, const char *name);

/* How many values were given, and each of them. */
guint args_count (const Args *args, const char *name);
const char *args_nth (const Args *args, const char *name, guint index);

/* Each of these leaves its result alone if the option was not given. */
gboolean args_span (const Args *args, const char *name, Span *span, GError **error);
gboolean args_choice (const Args *args, const char *name, const char *const *choices, guint *index,
                      GError **error);
gboolean args_whole (const Args *args, const char *name, guint least, guint most, guint *number,
                     GError **error);
gboolean args_real (const Args *args, const char *name, double least, double most, double *number,
                    GError **error);

/* The value of --seed, or else one that is picked at random. */
gboolean args_seed (const Args *args, guint64 *seed, GError **error);

/* TEXT from the command line as a span that lasts as long as ARGS; errors in it start with LABEL.
 */
gboolean args_decode (const Args *args, const char *label, const char *text, Span *span,
                      GError **error);
