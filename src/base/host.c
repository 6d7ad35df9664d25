#include "base/host.h"

Source *
host_read_source (Host *host, const char *path, Decoder decode, GError **error)
{
  g_autoptr (GBytes) bytes = host->read (host, path, error);
  return bytes ? decode (g_str_equal (path, "-") ? "<stdin>" : path, g_bytes_get_data (bytes, NULL),
                         g_bytes_get_size (bytes), error)
               : NULL;
}

gboolean
host_write_bytes (Host *host, const char *path, GBytes *bytes, GError **error)
{
  FILE *out = host->create (host, path, error);
  if (out)
    fwrite (g_bytes_get_data (bytes, NULL), 1, g_bytes_get_size (bytes), out);
  return out != NULL;
}

gboolean
host_write_text (Host *host, const char *path, const char *text, GError **error)
{
  FILE *out = host->create (host, path, error);
  if (out)
    fputs (text, out);
  return out != NULL;
}

void
host_tell (Host *host, Message head, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);
  head.text = text;
  host->tell (host, &head);
}

void
host_tell_all (Host *host, const Messages *messages)
{
  for (guint i = 0; i < messages->len; i++)
    host->tell (host, &g_array_index (messages, Message, i));
}
