#include "course/returns/outbox.h"

#include "base/zip.h"
#include "course/roster/roster.h"

/* The last line of a PDF of feedback is a comment with this and then its student's stem. */
#define SIGNATURE "%plytree feedback for "

enum { LONGEST_LAST_LINE = 256 };

struct Outbox {
  Host *host;
  const char *path;
  GArray *entries;     /* of the zip; NULL for a folder */
  guint earlier;       /* how many of them, at the start, are from an earlier run */
  GPtrArray *siteless; /* the students in the zip who did not upload a file to a site */
  Strings *strings;
};

/* The stem of the student whose feedback PDF is; empty if it is none. */
static Span
find_addressee (GBytes *pdf)
{
  gsize size;
  const char *start = g_bytes_get_data (pdf, &size);
  if (size < LONGEST_LAST_LINE || start[size - 1] != '\n')
    return (Span){ 0 };
  Span line = { NULL, start + size - 1, start + size - 1 };
  while (line.start[-1] != '\n' && line.end - line.start < LONGEST_LAST_LINE - 2)
    line.start--;
  return span_take (&line, SIGNATURE) ? line : (Span){ 0 };
}

static GBytes *
read_to_replace (Host *host, const char *path, GError **error)
{
  host->watch (host, path);
  return host->read (host, path, error);
}

static gboolean
fail_not_feedback (const char *path, GError **error)
{
  return fail (error,
               "will not write %s: what is there now is not feedback from grade\n"
               "Give " OPT ("feedback") " another name, or move that file away.",
               path);
}

static GArray *
read_earlier_zip (Host *host, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = read_to_replace (host, path, error);
  if (!bytes)
    return NULL;
  g_autoptr (GArray) entries
      = g_bytes_get_size (bytes) > 0 ? zip_read (path, bytes, NULL) : zip_new ();
  gboolean is_feedback = entries != NULL;
  for (guint i = 0; is_feedback && i < entries->len; i++)
    is_feedback = !span_is_empty (find_addressee (g_array_index (entries, ZipEntry, i).bytes));
  if (!is_feedback)
    fail_not_feedback (path, error);
  return is_feedback ? g_steal_pointer (&entries) : NULL;
}

gboolean
file_is_feedback (Host *host, const char *path)
{
  if (path_has_extension (path, "zip")) {
    g_autoptr (GArray) entries = read_earlier_zip (host, path, NULL);
    return entries && entries->len > 0;
  }
  g_autoptr (GBytes) bytes = read_to_replace (host, path, NULL);
  return bytes && !span_is_empty (find_addressee (bytes));
}

Outbox *
outbox_open (Host *host, const char *path, GError **error)
{
  GArray *entries = NULL;
  if (path_has_extension (path, "zip")
      && !(entries = host_exists (host, path) ? read_earlier_zip (host, path, error) : zip_new ()))
    return NULL;
  Outbox *outbox = g_new (Outbox, 1);
  *outbox = (Outbox){ host,          path, entries, entries ? entries->len : 0, g_ptr_array_new (),
                      strings_new () };
  return outbox;
}

void
outbox_free (Outbox *outbox)
{
  g_clear_pointer (&outbox->entries, g_array_unref);
  g_ptr_array_unref (outbox->siteless);
  g_string_chunk_free (outbox->strings);
  g_free (outbox);
}

static GBytes *
sign (GBytes *pdf, const char *stem)
{
  GString *text = g_string_new_len (g_bytes_get_data (pdf, NULL), (gssize) g_bytes_get_size (pdf));
  g_string_append_printf (text, "%s%s\n", SIGNATURE, stem);
  return g_string_free_to_bytes (text);
}

/* A site attaches feedback to an upload, so it goes to the latest of those that count. */
static const char *
path_for_site (const StudentRecord *student)
{
  const Grade *latest = NULL;
  for (guint i = 0; i < student->counted->len; i++) {
    const Grade *grade = student->counted->pdata[i];
    if (grade->feedback_path && (!latest || grade->attempt >= latest->attempt))
      latest = grade;
  }
  return latest ? latest->feedback_path : NULL;
}

static void
drop_earlier (Outbox *outbox, const char *stem, const char *path)
{
  for (guint i = outbox->earlier; i-- > 0;) {
    const ZipEntry *entry = &g_array_index (outbox->entries, ZipEntry, i);
    if (span_is (find_addressee (entry->bytes), stem) || g_str_equal (entry->path, path)) {
      g_array_remove_index (outbox->entries, i);
      outbox->earlier--;
    }
  }
}

gboolean
outbox_add (Outbox *outbox, const StudentRecord *student, GBytes *pdf, GError **error)
{
  const char *stem = student_stem (outbox->strings, student->id);
  const char *name = strings_printf (outbox->strings, "%s.pdf", stem);
  g_autoptr (GBytes) signed_pdf = sign (pdf, stem);
  if (outbox->entries) {
    const char *for_site = path_for_site (student), *path = for_site ? for_site : name;
    if (!for_site)
      lines_add (outbox->siteless, student->id);
    drop_earlier (outbox, stem, path);
    zip_add (outbox->entries, path, g_steal_pointer (&signed_pdf));
    return TRUE;
  }
  Host *host = outbox->host;
  g_autofree char *path = g_build_filename (outbox->path, name, NULL);
  if (host_exists (host, path) && !file_is_feedback (host, path))
    return fail_not_feedback (path, error);
  return host_write_bytes (host, path, signed_pdf, error);
}

gboolean
outbox_finish (Outbox *outbox, Gradebook *gradebook, GError **error)
{
  if (!outbox->entries)
    return TRUE;
  if (outbox->earlier > 0)
    gradebook_note (
        gradebook, "%s keeps the feedback of %s from before.", outbox->path,
        strings_quantity (outbox->strings, outbox->earlier, "other student", "other students"));
  gradebook_note_some (
      gradebook,
      "A course site will not take back the feedback of those who uploaded no file to it:",
      outbox->siteless);
  FILE *out = outbox->host->create (outbox->host, outbox->path, error);
  return out && zip_write (outbox->entries, out, error);
}
