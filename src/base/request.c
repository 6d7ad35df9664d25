#include "base/request.h"

#include "base/number.h"

static void
value_clear (gpointer value)
{
  g_free (((OptionValue *) value)->text);
}

Request *
request_new (const Usage *usage, Host *host)
{
  Request request = { usage,
                      host,
                      g_array_new (FALSE, FALSE, sizeof (OptionValue)),
                      g_ptr_array_new_with_free_func ((GDestroyNotify) source_free),
                      g_new0 (char *, 1),
                      0 };
  g_array_set_clear_func (request.values, value_clear);
  return g_memdup2 (&request, sizeof request);
}

void
request_free (Request *request)
{
  g_array_unref (request->values);
  g_ptr_array_unref (request->sources);
  g_strfreev (request->operands);
  g_free (request);
}

gboolean
request_set (Request *request, const char *name, const char *value, GError **error)
{
  const Option *option = usage_find_option (request->usage, name, error);
  if (!option)
    return FALSE;
  if (value && !option->argument)
    return fail (error, "--%s takes no value", option->name);
  if (!value && option->argument)
    return fail (error, "--%s needs %s after it", option->name, option->argument);
  g_array_append_vals (request->values, &(OptionValue){ option, g_strdup (value ? value : "") }, 1);
  return TRUE;
}

void
request_copy (Request *request, const Request *from, const OptionGroup *group)
{
  for (const Option *option = group->options; option->name; option++) {
    for (guint i = 0; i < request_count (from, option->name); i++)
      request_set (request, option->name,
                   option->argument ? request_nth (from, option->name, i) : NULL, NULL);
  }
}

guint
request_count (const Request *request, const char *name)
{
  guint count = 0;
  for (guint i = 0; i < request->values->len; i++)
    count += g_str_equal (g_array_index (request->values, OptionValue, i).option->name, name);
  return count;
}

const char *
request_nth (const Request *request, const char *name, guint index)
{
  for (guint i = 0; i < request->values->len; i++) {
    const OptionValue *value = &g_array_index (request->values, OptionValue, i);
    if (g_str_equal (value->option->name, name) && index-- == 0)
      return value->text;
  }
  return NULL;
}

gboolean
request_has (const Request *request, const char *name)
{
  return request_count (request, name) > 0;
}

const char *
request_first_of (const Request *request, const OptionGroup *group)
{
  const Option *option = group->options;
  while (option->name && !request_has (request, option->name))
    option++;
  return option->name;
}

const char *
request_value (const Request *request, const char *name)
{
  return request_nth (request, name, request_count (request, name) - 1);
}

gboolean
request_nth_span (const Request *request, const char *name, guint index, Span *span, GError **error)
{
  const char *text = request_nth (request, name, index);
  if (!text)
    return TRUE;
  g_autofree char *label = g_strconcat ("--", name, NULL);
  Source *source = source_from_bytes (label, text, strlen (text), error);
  if (!source)
    return FALSE;
  g_ptr_array_add (request->sources, source);
  *span = source_span (source);
  return TRUE;
}

gboolean
request_span (const Request *request, const char *name, Span *span, GError **error)
{
  return request_nth_span (request, name, request_count (request, name) - 1, span, error);
}

gboolean
request_choice (const Request *request, const char *name, const char *const *choices, guint *index,
                GError **error)
{
  Span span = { 0 };
  return request_span (request, name, &span, error)
         && (!span_is_given (span) || span_to_choice (span, "choice", choices, index, error));
}

gboolean
request_whole (const Request *request, const char *name, guint least, guint most, guint *number,
               GError **error)
{
  Span span = { 0 };
  return request_span (request, name, &span, error)
         && (!span_is_given (span) || span_to_count (span, "this", least, most, number, error));
}

gboolean
request_real (const Request *request, const char *name, double least, double most, double *number,
              GError **error)
{
  Span span = { 0 };
  return request_span (request, name, &span, error)
         && (!span_is_given (span) || number_parse_real (span, "this", least, most, number, error));
}

gboolean
request_seed (const Request *request, guint64 *seed, GError **error)
{
  enum { PICKED_SEEDS = 1000000 }; /* short enough to type again */
  if (!request_has (request, "seed")) {
    *seed = g_random_int_range (1, PICKED_SEEDS);
    return TRUE;
  }
  return g_ascii_string_to_unsigned (request_value (request, "seed"), 10, 0, G_MAXINT64, seed, NULL)
         || fail (error, "--seed takes a whole number from 0 up, not '%s'",
                  request_value (request, "seed"));
}
