#include "course/folder/scheme.h"

#include "base/markup.h"
#include "base/number.h"

#define HEAD "assignment"
#define RESTORE "Run worksheet again to restore it."

/* A folder has the first format for as long as that is enough, so that any release can grade it. */
enum { FIRST_FORMAT = 1, EXTENDED_FORMAT = 2 };

static void
entry_clear (gpointer entry)
{
  g_strfreev ((GStrv) ((SchemeEntry *) entry)->quiz.choices);
}

Scheme *
scheme_new (void)
{
  Scheme scheme
      = { UNTITLED_ASSIGNMENT, .questions = g_array_new (FALSE, FALSE, sizeof (SchemeEntry)),
          .strings = strings_new () };
  g_array_set_clear_func (scheme.questions, entry_clear);
  return g_memdup2 (&scheme, sizeof scheme);
}

void
scheme_free (Scheme *scheme)
{
  g_array_unref (scheme->questions);
  g_strfreev (scheme->labels);
  g_string_chunk_free (scheme->strings);
  g_free (scheme);
}

static const char *
say_real (double number, Strings *strings)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  return g_string_chunk_insert (strings, g_ascii_formatd (text, sizeof text, "%.12g", number));
}

static SchemeEntry
entry_of (const AssignedQuestion *question, Strings *strings)
{
  const Quiz *quiz = &question->quiz;
  SchemeEntry entry
      = { question->points,
          question->method ? NULL : markup_plain (question->text, strings),
          markup_plain (question->solution, strings),
          question->tolerance > 0 ? say_tolerance (strings, question->tolerance) : NULL,
          *quiz,
          quiz->choices && quiz_letter (quiz, 0, strings),
          markup_has_marks (question->solution) ? question->solution : NULL };
  GStrv choices = quiz->choices ? g_new0 (char *, quiz->count + 1) : NULL;
  for (guint i = 0; choices && i < quiz->count; i++)
    choices[i] = g_strdup (markup_plain (quiz->choices[i], strings));
  entry.quiz.choices = (const char *const *) choices;
  return entry;
}

Scheme *
scheme_of_assignment (const Assignment *assignment)
{
  Scheme *scheme = scheme_new ();
  guint count = assignment->questions->len;
  scheme->title = markup_plain (assignment->title, scheme->strings);
  scheme->stationery = assignment->stationery;
  scheme->labels = assignment->numbers_parts ? g_new0 (char *, count + 1) : NULL;
  scheme->has_versions = assignment->versions != NULL;
  scheme->is_extended = scheme->labels || scheme->has_versions;
  for (guint i = 0; i < count; i++) {
    const AssignedQuestion *question = assignment_question (assignment, i);
    SchemeEntry entry = entry_of (question, scheme->strings);
    g_array_append_val (scheme->questions, entry);
    if (scheme->labels)
      scheme->labels[i] = g_strdup (assignment_label (assignment, i, scheme->strings));
    scheme->is_extended |= entry.solution || entry.tolerance || is_quiz (&entry.quiz)
                           || !assignment_problem (assignment, question->problem)->model;
  }
  return scheme;
}

static gboolean
gives_points (const Scheme *scheme)
{
  for (guint i = 0; i < scheme->questions->len; i++) {
    if (scheme_entry (scheme, i)->points != 1 || scheme_entry (scheme, i)->text)
      return TRUE;
  }
  return scheme->is_extended;
}

static void
write_text (GKeyFile *file, const char *group, const char *key, const char *text)
{
  if (text)
    g_key_file_set_string (file, group, key, text);
}

/* The right choices are given by their places, from 1. */
static void
write_choices (GKeyFile *file, const char *group, const SchemeEntry *entry)
{
  const Quiz *quiz = &entry->quiz;
  int right[MOST_CHOICES];
  gsize count = 0;
  for (guint i = 0; i < quiz->count; i++) {
    if (quiz->right >> i & 1)
      right[count++] = (int) i + 1;
  }
  g_key_file_set_string_list (file, group, "choices", quiz->choices, quiz->count);
  g_key_file_set_boolean (file, group, "lettered", entry->has_letters);
  g_key_file_set_boolean (file, group, "several", quiz->takes_several);
  g_key_file_set_integer_list (file, group, "right", right, count);
}

static void
write_entry (GKeyFile *file, const Scheme *scheme, guint index)
{
  const SchemeEntry *entry = scheme_entry (scheme, index);
  const char *group = strings_printf (scheme->strings, "question %u", index + 1);
  write_text (file, group, "points", say_real (entry->points, scheme->strings));
  write_text (file, group, is_quiz (&entry->quiz) ? "quiz" : "by-hand", entry->text);
  if (entry->quiz.choices)
    write_choices (file, group, entry);
  write_text (file, group, "number", entry->quiz.number);
  write_text (file, group, "tolerance", entry->tolerance);
  write_text (file, group, "solution", entry->solution);
  /* The marks are control characters, which a text file should not hold. */
  g_autofree char *escaped
      = entry->marked_up ? g_uri_escape_string (entry->marked_up,
                                                G_URI_RESERVED_CHARS_ALLOWED_IN_PATH " \\^{}", TRUE)
                         : NULL;
  write_text (file, group, "marked-up", escaped);
}

gboolean
scheme_write (const Scheme *scheme, Host *host, const char *path, gboolean lacks_points,
              GError **error)
{
  gboolean lists_points = !lacks_points || gives_points (scheme);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_key_file_set_integer (file, HEAD, "format",
                          scheme->is_extended ? EXTENDED_FORMAT : FIRST_FORMAT);
  g_key_file_set_string (file, HEAD, "title", scheme->title);
  g_key_file_set_string (file, HEAD, "paper", PAPER_SIZE_NAMES[scheme->stationery.size]);
  g_key_file_set_string (file, HEAD, "theme", theme_names[scheme->stationery.theme]);
  if (scheme->has_versions)
    g_key_file_set_boolean (file, HEAD, "versions", TRUE);
  if (scheme->labels)
    g_key_file_set_string_list (file, HEAD, "labels", (const char *const *) scheme->labels,
                                scheme->questions->len);
  for (guint i = 0; lists_points && i < scheme->questions->len; i++)
    write_entry (file, scheme, i);
  g_autofree char *text = g_key_file_to_data (file, NULL, NULL);
  return host_write_text (host, path, text, error);
}

/* NULL if there is none. */
static const char *
read_text (const Scheme *scheme, GKeyFile *file, const char *group, const char *key)
{
  char *text = g_key_file_get_string (file, group, key, NULL);
  return text ? strings_take (scheme->strings, text) : NULL;
}

/* Returns whether they make sense. */
static gboolean
read_choices (GKeyFile *file, const char *group, SchemeEntry *entry)
{
  Quiz *quiz = &entry->quiz;
  gsize choices = 0, count = 0;
  g_autoptr (GError) failure = NULL;
  g_autofree int *right = g_key_file_get_integer_list (file, group, "right", &count, &failure);
  quiz->choices
      = (const char *const *) g_key_file_get_string_list (file, group, "choices", &choices, NULL);
  quiz->count = choices;
  quiz->takes_several = g_key_file_get_boolean (file, group, "several", NULL);
  entry->has_letters = g_key_file_get_boolean (file, group, "lettered", NULL);
  if (failure || choices == 0 || choices > MOST_CHOICES)
    return FALSE;
  for (gsize i = 0; i < count; i++) {
    if (right[i] < 1 || (gsize) right[i] > choices)
      return FALSE;
    quiz->right |= 1U << (right[i] - 1);
  }
  return quiz->takes_several || count == 1;
}

static gboolean
is_number (const char *text)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  return number_parse (span_of (text), pool, &(Value){ 0 }, NULL);
}

static gboolean
read_key (const Scheme *scheme, GKeyFile *file, const char *group, SchemeEntry *entry)
{
  const char *quiz = read_text (scheme, file, group, "quiz");
  entry->tolerance = read_text (scheme, file, group, "tolerance");
  if (entry->tolerance && !is_number (entry->tolerance))
    return FALSE;
  if (!quiz)
    return TRUE;
  entry->text = quiz;
  entry->quiz.number = read_text (scheme, file, group, "number");
  return entry->quiz.number ? is_number (entry->quiz.number) : read_choices (file, group, entry);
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
                          read_text (scheme, file, group, "by-hand"),
                          .solution = read_text (scheme, file, group, "solution") };
    g_autofree char *marked_up
        = g_uri_unescape_string (read_text (scheme, file, group, "marked-up"), NULL);
    if (marked_up && g_utf8_validate (marked_up, -1, NULL))
      entry.marked_up = g_string_chunk_insert (scheme->strings, marked_up);
    if (failure || !isfinite (entry.points) || entry.points < 0)
      return fail (error, "%s: the points of %s are not a number from 0 up", name, group);
    gboolean has_key = read_key (scheme, file, group, &entry);
    g_array_append_val (scheme->questions, entry);
    if (!has_key)
      return fail (error, "%s: the answer to %s is damaged\n" RESTORE, name, group);
  }
}

gboolean
scheme_read (Scheme *scheme, const Source *source, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  int format = g_key_file_load_from_data (file, source->text, source->length, G_KEY_FILE_NONE, NULL)
                   ? g_key_file_get_integer (file, HEAD, "format", NULL)
                   : 0;
  if (format != FIRST_FORMAT && format != EXTENDED_FORMAT)
    return fail (error, "%s is not a worksheet's scheme of format %d or %d\n%s", source->name,
                 FIRST_FORMAT, EXTENDED_FORMAT,
                 format > EXTENDED_FORMAT ? "Use the release of plytree that wrote it." : RESTORE);
  const char *title = read_text (scheme, file, HEAD, "title");
  scheme->title = title ? title : scheme->title;
  if (g_strcmp0 (read_text (scheme, file, HEAD, "paper"), PAPER_SIZE_NAMES[PAPER_LETTER]) == 0)
    scheme->stationery.size = PAPER_LETTER;
  if (g_strcmp0 (read_text (scheme, file, HEAD, "theme"), theme_names[THEME_PRINT]) == 0)
    scheme->stationery.theme = THEME_PRINT;
  scheme->is_extended = format == EXTENDED_FORMAT;
  scheme->has_versions = g_key_file_get_boolean (file, HEAD, "versions", NULL);
  scheme->labels = g_key_file_get_string_list (file, HEAD, "labels", NULL, NULL);
  return read_questions (scheme, file, source->name, error)
         && (!scheme->labels || g_strv_length (scheme->labels) == scheme->questions->len
             || fail (error, "%s has not one label for each question\n" RESTORE, source->name));
}

const char *
scheme_number (const Scheme *scheme, guint index, Strings *strings)
{
  return scheme->labels && index < scheme->questions->len
             ? scheme->labels[index]
             : strings_printf (strings, "%u", index + 1);
}

const char *
scheme_label (const Scheme *scheme, guint index, Strings *strings)
{
  return strings_printf (strings, scheme->labels ? "%s" : "[%s]",
                         scheme_number (scheme, index, strings));
}

const char *
say_choices (const Quiz *quiz, guint picks, Strings *strings)
{
  const char *text = NULL;
  for (guint i = 0; i < quiz->count; i++) {
    if (picks >> i & 1)
      text = text ? strings_printf (strings, "%s; %s", text, quiz->choices[i]) : quiz->choices[i];
  }
  return text ? text : "none";
}

const char *
say_quiz (const SchemeEntry *entry, Strings *strings)
{
  const Quiz *quiz = &entry->quiz;
  return quiz->choices ? strings_printf (strings, "%s (%s of: %s)", entry->text,
                                         quiz->takes_several ? "any" : "one",
                                         say_choices (quiz, G_MAXUINT, strings))
                       : entry->text;
}

const char *
say_quiz_key (const SchemeEntry *entry, Strings *strings)
{
  const Quiz *quiz = &entry->quiz;
  return quiz->choices      ? say_choices (quiz, quiz->right, strings)
         : entry->tolerance ? strings_printf (strings, "%s ± %s", quiz->number, entry->tolerance)
                            : quiz->number;
}
