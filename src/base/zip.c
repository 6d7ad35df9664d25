#include "base/zip.h"

#include "base/limits.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

static void
entry_clear (gpointer data)
{
  ZipEntry *entry = data;
  g_free (entry->path);
  g_bytes_unref (entry->bytes);
}

GArray *
zip_new (void)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (ZipEntry));
  g_array_set_clear_func (entries, entry_clear);
  return entries;
}

void
zip_add (GArray *entries, const char *path, GBytes *bytes)
{
  g_array_append_vals (entries, &(ZipEntry){ g_strdup (path), bytes }, 1);
}

/* libarchive takes names to be in the locale's encoding. Returns the locale to go back to. */
static locale_t
enter_utf8 (void)
{
  return uselocale (newlocale (LC_CTYPE_MASK, "C.UTF-8", (locale_t) 0));
}

static void
leave_utf8 (locale_t usual)
{
  locale_t utf8 = uselocale (usual);
  if (utf8 != usual)
    freelocale (utf8);
}

static gboolean
read_entries (struct archive *archive, GArray *entries)
{
  struct archive_entry *entry;
  la_int64_t room = LIMIT_FILE_BYTES;
  int status;
  while ((status = archive_read_next_header (archive, &entry)) == ARCHIVE_OK) {
    la_int64_t size = archive_entry_size (entry);
    if (size < 0 || (room -= size) < 0 || !archive_entry_pathname (entry))
      return FALSE;
    char *data = g_malloc (size + 1);
    zip_add (entries, archive_entry_pathname (entry), g_bytes_new_take (data, size));
    if (archive_read_data (archive, data, size) != size)
      return FALSE;
  }
  return status == ARCHIVE_EOF;
}

GArray *
zip_read (const char *name, GBytes *bytes, GError **error)
{
  locale_t usual = enter_utf8 ();
  g_autoptr (GArray) entries = zip_new ();
  struct archive *archive = archive_read_new ();
  archive_read_support_format_zip_seekable (archive);
  gboolean is_read
      = archive_read_open_memory (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
            == ARCHIVE_OK
        && read_entries (archive, entries);
  archive_read_free (archive);
  leave_utf8 (usual);
  return is_read ? g_steal_pointer (&entries)
                 : fail_null (error, "cannot read %s as a zip file", name);
}

static gboolean
write_entry (struct archive *archive, const ZipEntry *file)
{
  gsize size;
  const void *data = g_bytes_get_data (file->bytes, &size);
  struct archive_entry *entry = archive_entry_new ();
  archive_entry_set_pathname (entry, file->path);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_size (entry, (la_int64_t) size);
  gboolean is_written = archive_write_header (archive, entry) == ARCHIVE_OK
                        && archive_write_data (archive, data, size) == (la_ssize_t) size;
  archive_entry_free (entry);
  return is_written;
}

gboolean
zip_write (const GArray *entries, FILE *out, GError **error)
{
  locale_t usual = enter_utf8 ();
  struct archive *archive = archive_write_new ();
  archive_write_set_format_zip (archive);
  archive_write_set_bytes_in_last_block (archive, 1);
  gboolean is_written = archive_write_open_FILE (archive, out) == ARCHIVE_OK;
  for (guint i = 0; is_written && i < entries->len; i++)
    is_written = write_entry (archive, &g_array_index (entries, ZipEntry, i));
  if (!is_written || archive_write_close (archive) != ARCHIVE_OK)
    is_written = fail (error, "cannot write a zip file: %s", g_strerror (archive_errno (archive)));
  archive_write_free (archive);
  leave_utf8 (usual);
  return is_written;
}
