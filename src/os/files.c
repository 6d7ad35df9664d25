#include "os/files.h"

#include "base/limits.h"

#include <errno.h>

GBytes *
stream_read_all (const char *name, FILE *stream, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  char block[BUFSIZ];
  gsize length;
  while ((length = fread (block, 1, sizeof block, stream)) > 0) {
    if (bytes->len + length > LIMIT_FILE_BYTES)
      return fail_null (error,
                        "%s is larger than the limit of %d MB\nSplit it; for a tree, brackets are "
                        "the shortest spelling.",
                        name, LIMIT_FILE_BYTES >> 20);
    g_string_append_len (bytes, block, (gssize) length);
  }
  if (ferror (stream))
    return fail_null (error, "cannot read %s: %s", name, g_strerror (errno));
  return g_string_free_to_bytes (g_steal_pointer (&bytes));
}

GBytes *
file_read_all (const char *path, GError **error)
{
  FILE *stream = fopen (path, "rb");
  if (!stream)
    return fail_null (error, "cannot read %s: %s", path, g_strerror (errno));
  GBytes *bytes = stream_read_all (path, stream, error);
  fclose (stream);
  return bytes;
}
