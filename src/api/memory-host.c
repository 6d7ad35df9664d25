#include "api/memory-host.h"

static PathKind
inspect_path (Host *host, const char *path)
{
  gboolean exists = g_hash_table_contains (((MemoryHost *) host)->files, path);
  return (PathKind){ .exists = exists, .is_regular = exists };
}

static GBytes *
read_file (Host *host, const char *path, GError **error)
{
  GBytes *bytes = g_hash_table_lookup (((MemoryHost *) host)->files, path);
  return bytes ? g_bytes_ref (bytes)
               : fail_null (error, "the playground cannot open %s\nUse the command line.", path);
}

/* A page has one input, so where a message is from does not matter there. */
static void
keep_message (Host *host, const Message *message)
{
  g_string_append_printf (((MemoryHost *) host)->notes, "%s\n", message->text);
}

MemoryHost *
memory_host_new (const struct TextMeasurer *measurer)
{
  MemoryHost host
      = { { inspect_path, .read = read_file, .tell = keep_message, .measurer = measurer },
          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref),
          g_string_new (NULL) };
  return g_memdup2 (&host, sizeof host);
}

void
memory_host_free (MemoryHost *host)
{
  g_hash_table_unref (host->files);
  g_string_free (host->notes, TRUE);
  g_free (host);
}

void
memory_host_add (MemoryHost *host, const char *name, const char *bytes, gsize length)
{
  g_hash_table_insert (host->files, g_strdup (name), g_bytes_new (bytes, length));
}

const char *
memory_host_notes (const MemoryHost *host)
{
  return host->notes->str;
}
