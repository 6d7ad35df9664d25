#include "course/folder/scheme.h"

#define HEAD "assignment"

enum { FORMAT = 1 };

static gboolean
gives_points (const Assignment *assignment)
{
  for (guint i = 0; i < assignment->questions->len; i++) {
    if (assignment_question (assignment, i)->points != 1
        || !assignment_question (assignment, i)->method)
      return TRUE;
  }
  return FALSE;
}

static gboolean
has_points (Host *host, const char *path)
{
  g_autoptr (Source) source
      = host_exists (host, path) ? host_read_source (host, path, source_from_bytes, NULL) : NULL;
  return source && strstr (source->text, "[question 1]");
}

gboolean
scheme_write (const Assignment *assignment, const char *path, gboolean is_stored, GError **error)
{
  gboolean lists_points
      = !is_stored || gives_points (assignment) || has_points (assignment->host, path);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_key_file_set_integer (file, HEAD, "format", FORMAT);
  g_key_file_set_string (file, HEAD, "title", assignment->title);
  g_key_file_set_string (file, HEAD, "paper", PAPER_SIZE_NAMES[assignment->stationery.size]);
  g_key_file_set_string (file, HEAD, "theme", theme_names[assignment->stationery.theme]);
  for (guint i = 0; lists_points && i < assignment->questions->len; i++) {
    const AssignedQuestion *question = assignment_question (assignment, i);
    g_autofree char *group = g_strdup_printf ("question %u", i + 1);
    char points[G_ASCII_DTOSTR_BUF_SIZE];
    g_key_file_set_value (file, group, "points",
                          g_ascii_formatd (points, sizeof points, "%.12g", question->points));
    if (!question->method)
      g_key_file_set_string (file, group, "by-hand", question->text);
  }
  g_autofree char *text = g_key_file_to_data (file, NULL, NULL);
  return host_write_text (assignment->host, path, text, error);
}

Scheme *
scheme_new (void)
{
  Scheme scheme
      = { UNTITLED_ASSIGNMENT, .questions = g_array_new (FALSE, FALSE, sizeof (SchemeEntry)),
          .strings = strings_new () };
  return g_memdup2 (&scheme, sizeof scheme);
}

/* NULL if there is none. */
static const char *
read_text (const Scheme *scheme, GKeyFile *file, const char *group, const char *key)
{
  char *text = g_key_file_get_string (file, group, key, NULL);
  return text ? strings_take (scheme->strings, text) : NULL;
}

static gboolean
read_questions (Scheme *scheme, GKeyFile *file, const char *name, GError **error)
{
  for (guint number = 1;; number++) {
    g_autoptr (GError) failure = NULL;
    const char *group = strings_printf (scheme->strings, "question %u", number);
    if (!g_key_file_has_group (file, group))
      return TRUE;
    SchemeEntry entry = { g_key_file_get_double (file, group, "points", &failure),
                          read_text (scheme, file, group, "by-hand") };
    if (failure || !isfinite (entry.points) || entry.points < 0)
      return fail (error, "%s: the points of %s are not a number from 0 up", name, group);
    g_array_append_val (scheme->questions, entry);
  }
}

gboolean
scheme_read (Scheme *scheme, const Source *source, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  if (!g_key_file_load_from_data (file, source->text, source->length, G_KEY_FILE_NONE, NULL)
      || g_key_file_get_integer (file, HEAD, "format", NULL) != FORMAT)
    return fail (error,
                 "%s is not a worksheet's scheme of format %d\nRun worksheet again to restore it.",
                 source->name, FORMAT);
  const char *title = read_text (scheme, file, HEAD, "title");
  scheme->title = title ? title : scheme->title;
  if (g_strcmp0 (read_text (scheme, file, HEAD, "paper"), PAPER_SIZE_NAMES[PAPER_LETTER]) == 0)
    scheme->stationery.size = PAPER_LETTER;
  if (g_strcmp0 (read_text (scheme, file, HEAD, "theme"), theme_names[THEME_PRINT]) == 0)
    scheme->stationery.theme = THEME_PRINT;
  return read_questions (scheme, file, source->name, error);
}

void
scheme_free (Scheme *scheme)
{
  g_array_unref (scheme->questions);
  g_string_chunk_free (scheme->strings);
  g_free (scheme);
}
