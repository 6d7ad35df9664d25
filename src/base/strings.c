#include "base/strings.h"

Strings *
strings_new (void)
{
  return g_string_chunk_new (1024);
}

const char *
strings_take (Strings *strings, char *text)
{
  const char *kept = g_string_chunk_insert (strings, text);
  g_free (text);
  return kept;
}

const char *
strings_printf (Strings *strings, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  char *text = g_strdup_vprintf (format, args);
  va_end (args);
  return strings_take (strings, text);
}

const char *
strings_list (Strings *strings, const char *const *items, gsize count, const char *conjunction)
{
  GString *list = g_string_new (NULL);
  for (gsize i = 0; i < count; i++) {
    if (i > 0 && i + 1 == count)
      g_string_append_printf (list, " %s ", conjunction);
    else if (i > 0)
      g_string_append (list, ", ");
    g_string_append (list, items[i]);
  }
  return strings_take (strings, g_string_free (list, FALSE));
}

const char *
strings_count (Strings *strings, guint64 count)
{
  if (count < 1000)
    return strings_printf (strings, "%u", (guint) count);
  return strings_printf (strings, "%s,%03u", strings_count (strings, count / 1000),
                         (guint) (count % 1000));
}

const char *
strings_quantity (Strings *strings, guint64 count, const char *one, const char *many)
{
  return strings_printf (strings, "%s %s", strings_count (strings, count), count == 1 ? one : many);
}
