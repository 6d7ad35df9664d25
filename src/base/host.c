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
host_note (Host *host, const char *format, ...)
{
  g_autoptr (GString) line = g_string_new (NULL);
  va_list args;
  va_start (args, format);
  g_string_vprintf (line, format, args);
  va_end (args);
  host->note (host, g_string_append_c (line, '\n')->str);
}
