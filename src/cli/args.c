#include "cli/args.h"

#include "base/number.h"
#include "base/suggest.h"

GPtrArray *
options_gather (const OptionGroup *const *groups)
{
  GPtrArray *options = g_ptr_array_new ();
  for (; *groups; groups++) {
    for (const Option *option = (*groups)->options; option->name; option++)
      g_ptr_array_add (options, (gpointer) option);
  }
  return options;
}

const Option *
options_find (const GPtrArray *options, const char *word)
{
  for (guint i = 0; word[0] == '-' && i < options->len; i++) {
    const Option *option = g_ptr_array_index (options, i);
    gsize length = strlen (option->name);
    if (option->letter && word[1] == option->letter && !word[2])
      return option;
    if (word[1] == '-' && strncmp (word + 2, option->name, length) == 0
        && strchr ("=", word[2 + length]))
      return option;
  }
  return NULL;
}

static gboolean
fail_unknown (const GPtrArray *options, const char *command, const char *word, GError **error)
{
  g_autofree const char **names = g_new0 (const char *, options->len + 2);
  names[options->len] = "help";
  for (guint i = 0; i < options->len; i++)
    names[i] = ((const Option *) g_ptr_array_index (options, i))->name;
  g_autofree char *flag = g_strndup (word, strcspn (word, "="));
  const char *nearest = suggest_nearest (flag + strspn (flag, "-"), names);
  if (nearest)
    return fail (error, "%s has no option %s\nDid you mean --%s?", command, flag, nearest);
  return fail (error, "%s has no option %s\nSee 'plytree %s --help'.", command, flag, command);
}

guint
option_arity (const Option *option)
{
  return !option->argument ? 0 : strchr (option->argument, ' ') ? 2 : 1;
}

static void
add_value (Args *args, const Option *option, const char *value)
{
  GPtrArray *values = g_hash_table_lookup (args->values, option->name);
  if (!values) {
    values = g_ptr_array_new ();
    g_hash_table_insert (args->values, (gpointer) option->name, values);
  }
  g_ptr_array_add (values, (gpointer) value);
}

/* Takes the option at *WORDS, and leaves *WORDS at the last of its arguments. */
static gboolean
take_option (Args *args, const Option *option, char ***words, GError **error)
{
  const char *attached = strchr (**words, '=');
  if (attached && !option->argument)
    return fail (error, "--%s takes no value", option->name);
  if (attached || !option->argument)
    add_value (args, option, attached ? attached + 1 : "");
  for (guint i = attached != NULL; i < option_arity (option); i++) {
    const char *value = *++*words;
    if (!value || g_str_equal (value, "-o")
        || (g_str_has_prefix (value, "--") && g_ascii_isalpha (value[2])))
      return fail (error, "--%s needs %s after it", option->name, option->argument);
    add_value (args, option, value);
  }
  return TRUE;
}

/* GOption is no help here: it has no options of two arguments, cannot say which word it failed on,
 * and takes a following flag for a missing value. */
Args *
args_parse (char **argv, const OptionGroup *const *groups, GError **error)
{
  g_autoptr (GPtrArray) options = options_gather (groups);
  g_autoptr (Args) args = g_new (Args, 1);
  *args = (Args){ argv[0],
                  g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                         (GDestroyNotify) g_ptr_array_unref),
                  g_ptr_array_new_with_free_func ((GDestroyNotify) source_free),
                  g_new0 (char *, g_strv_length (argv)), 0 };
  gboolean options_ended = FALSE;
  for (char **words = argv + 1; *words; words++) {
    const Option *option = options_find (options, *words);
    if (options_ended || (*words)[0] != '-' || !(*words)[1])
      args->operands[args->operand_count++] = *words;
    else if (g_str_equal (*words, "--"))
      options_ended = TRUE;
    else if (!(option ? take_option (args, option, &words, error)
                      : fail_unknown (options, argv[0], *words, error)))
      return NULL;
  }
  return g_steal_pointer (&args);
}

void
args_free (Args *args)
{
  g_hash_table_unref (args->values);
  g_ptr_array_unref (args->sources);
  g_free (args->operands);
  g_free (args);
}

guint
args_count (const Args *args, const char *name)
{
  const GPtrArray *values = g_hash_table_lookup (args->values, name);
  return values ? values->len : 0;
}

const char *
args_nth (const Args *args, const char *name, guint index)
{
  const GPtrArray *values = g_hash_table_lookup (args->values, name);
  return g_ptr_array_index (values, index);
}

gboolean
args_has (const Args *args, const char *name)
{
  return args_count (args, name) > 0;
}

const char *
args_value (const Args *args, const char *name)
{
  return args_has (args, name) ? args_nth (args, name, args_count (args, name) - 1) : NULL;
}

gboolean
args_decode (const Args *args, const char *label, const char *text, Span *span, GError **error)
{
  Source *source = source_from_bytes (label, text, strlen (text), error);
  if (!source)
    return FALSE;
  g_ptr_array_add (args->sources, source);
  *span = source_span (source);
  return TRUE;
}

gboolean
args_span (const Args *args, const char *name, Span *span, GError **error)
{
  if (!args_has (args, name))
    return TRUE;
  g_autofree char *label = g_strconcat ("--", name, NULL);
  return args_decode (args, label, args_value (args, name), span, error);
}

gboolean
args_choice (const Args *args, const char *name, const char *const *choices, guint *index,
             GError **error)
{
  Span span = { 0 };
  return args_span (args, name, &span, error)
         && (!span_is_given (span) || span_to_choice (span, "choice", choices, index, error));
}

gboolean
args_whole (const Args *args, const char *name, guint least, guint most, guint *number,
            GError **error)
{
  Span span = { 0 };
  return args_span (args, name, &span, error)
         && (!span_is_given (span) || span_to_count (span, "this", least, most, number, error));
}

gboolean
args_real (const Args *args, const char *name, double least, double most, double *number,
           GError **error)
{
  Span span = { 0 };
  return args_span (args, name, &span, error)
         && (!span_is_given (span) || number_parse_real (span, "this", least, most, number, error));
}

gboolean
args_seed (const Args *args, guint64 *seed, GError **error)
{
  enum { PICKED_SEEDS = 1000000 }; /* short enough to type again */
  if (!args_has (args, "seed")) {
    *seed = g_random_int_range (1, PICKED_SEEDS);
    return TRUE;
  }
  return g_ascii_string_to_unsigned (args_value (args, "seed"), 10, 0, G_MAXINT64, seed, NULL)
         || fail (error, "--seed takes a whole number from 0 up, not '%s'",
                  args_value (args, "seed"));
}
