#include "base/request.h"

#include "base/random.h"

static void
value_clear (gpointer value)
{
  g_free (((OptionValue *) value)->text);
}

static OptionValue *
value_at (const Request *request, guint index)
{
  return &g_array_index (request->values, OptionValue, index);
}

Request *
request_new (const Usage *usage, Host *host)
{
  Request *request = g_new (Request, 1);
  *request = (Request){ usage,
                        host,
                        .values = g_array_new (FALSE, FALSE, sizeof (OptionValue)),
                        .sources = g_ptr_array_new_with_free_func ((GDestroyNotify) source_free),
                        .memory = g_ptr_array_new_with_free_func (g_free),
                        .operands = g_new0 (char *, 1) };
  g_array_set_clear_func (request->values, value_clear);
  g_autoptr (GPtrArray) options = usage_options (usage);
  for (guint i = 0; i < options->len; i++) {
    if (((const Option *) options->pdata[i])->usual)
      option_store_usual (options->pdata[i], &request->options);
  }
  return request;
}

void
request_free (Request *request)
{
  g_array_unref (request->values);
  g_ptr_array_unref (request->sources);
  g_ptr_array_unref (request->memory);
  g_strfreev (request->operands);
  g_free (request);
}

/* Makes TEXT a span of a source that is named after OPTION, so that errors can point into it. */
static gboolean
decode (Request *request, const Option *option, Span *text, GError **error)
{
  if (option->type == OPTION_SWITCH || option->type == OPTION_STRING
      || option->type == OPTION_PATHS)
    return TRUE;
  g_autofree char *name = g_strdup_printf (OPT ("%s"), option->name);
  Source *source = source_from_bytes (name, text->start, strlen (text->start), error);
  if (!source)
    return FALSE;
  g_ptr_array_add (request->sources, source);
  *text = source_span (source);
  return TRUE;
}

gboolean
request_set (Request *request, const char *name, const char *value, GError **error)
{
  const Option *option = usage_find_option (request->usage, name, error);
  g_autoptr (Strings) strings = strings_new ();
  if (!option)
    return FALSE;
  if (value && option->type == OPTION_SWITCH)
    return fail (error, OPT ("%s") " takes no value", option->name);
  if (!value && option->type != OPTION_SWITCH)
    return fail (error, OPT ("%s") " needs %s after it", option->name,
                 option_argument (option, strings));
  if (option->if_twice && option_text (option, &request->options, 0))
    return fail (error, OPT ("%s") " is given twice%s", option->name, option->if_twice);
  OptionValue added = { option, g_strdup (value ? value : "") };
  g_array_append_val (request->values, added);
  Span text = span_of (added.text);
  return decode (request, option, &text, error)
         && option_store (option, text, &request->options, request->memory, error);
}

static guint
count_values (const Request *request, const Option *option)
{
  guint count = 0;
  for (guint i = 0; i < request->values->len; i++)
    count += value_at (request, i)->option == option;
  return count;
}

guint64
options_seed (const Options *options, Host *host)
{
  enum { PICKED_SEEDS = 1000000 }; /* short enough to type again */
  if (IS_GIVEN (options->seed))
    return options->seed.value;
  /* The clock is the one source of chance that a browser's engine has too. */
  Random random = random_new (g_get_real_time ());
  guint64 seed = 1 + random_below (&random, PICKED_SEEDS - 1);
  if (span_is_given (options->to)) /* and so the text that would report it is left out */
    host_tell (host, (Message){ .source = "plytree" }, "seed %" G_GUINT64_FORMAT, seed);
  return seed;
}

gboolean
paths_have_extension (Paths paths, const char *extensions)
{
  for (guint i = 0; i < paths.count; i++) {
    if (path_has_extension (paths.items[i], extensions))
      return TRUE;
  }
  return FALSE;
}

/* The texts are compared as pointers. That tells a value which a question has inherited from an
 * equal one that was given to the question itself. */
static gboolean
is_idle (const Option *option, const char *text, const OptionUses *uses, Circumstances *reasons)
{
  for (guint i = 0; i < uses->len; i++) {
    const OptionUse *use = &g_array_index (uses, OptionUse, i);
    if (option_text (option, &use->options, 0) != text)
      continue;
    if (!(use->circumstances & option->idle_if))
      return FALSE;
    *reasons |= use->circumstances & option->idle_if;
  }
  return TRUE;
}

const char *
request_say_idle (const Request *request, const Option *option, const OptionUses *uses,
                  Strings *strings)
{
  guint count = count_values (request, option);
  Circumstances reasons = 0;
  if (count == 0)
    return NULL;
  if (usage_is_idle (request->usage, option))
    return strings_printf (strings, "has no effect on %s", request->usage->name);
  if (is_idle (option, option_text (option, &request->options, 0), uses, &reasons))
    return strings_printf (strings, "has no effect %s", circumstances_say (reasons));
  return count > MAX (option_arity (option), 1) && !option_is_repeatable (option)
             ? "is given more than once, and only the last counts"
             : NULL;
}

void
request_warn_idle (const Request *request, const OptionUses *uses)
{
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GPtrArray) options = usage_options (request->usage);
  for (guint i = 0; i < options->len; i++) {
    const Option *option = options->pdata[i];
    const char *note = request_say_idle (request, option, uses, strings);
    if (note)
      host_warn (request->host, OPT ("%s") " %s", option->name, note);
  }
}
