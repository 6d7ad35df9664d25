#include "course/roster/headings.h"

enum { SHORTEST_HEADING = 3, LONGEST_HEADING = 40 };

#define WHOLE_WORD(words) "(?i)(?<![a-z])(" words ")(?![a-z])"

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, 0, 0);
}

/* A student's tree depends on their id, so this list and its order must stay as they are: a roster
 * that is read today has to give the same ids next term. */
static const char *const usual_headings[]
    = { "student id",    "student_id",   "id",        "sid",   "student number",
        "student",       "username",     "login",     "email", "e-mail",
        "email address", "student name", "full name", "name" };

#define ID_WORDS                                                                                   \
  "(net|sunet|user|student|login|campus|[uspe])?ids?|uin|uniqname|logins?|user(name)?s?|e?mails?|" \
  "emailaddress|identifier|account|matric[a-z]*|matrikel[a-z]*|"                                   \
  "(student|roll|candidate|registration)[ _]?(no|number|#)"

guint
find_usual_id_column (const CsvRow *row)
{
  guint column = NO_COLUMN;
  for (gsize rank = 0; column == NO_COLUMN && rank < G_N_ELEMENTS (usual_headings); rank++)
    column = csv_find_cell (row, usual_headings[rank]);
  return column;
}

/* Canvas ends an assignment's heading with its number in brackets. */
gboolean
heading_is_impersonal (const char *heading)
{
  return matches (WHOLE_WORD ("grades?|scores?|points?|marks?|total|section|group|team|course|"
                              "class|password|notes?|comments?") "|\\(\\d+\\)$",
                  heading);
}

/* "ID" counts at the end of a word only after a small letter, which tells NetID from David. An id
 * or an address is no heading, even if it has one of the words in it. */
static gboolean
heading_is_id (const char *heading)
{
  return !matches ("[0-9@]", heading) && !heading_is_impersonal (heading)
         && matches ("[a-z]I[Dd]s?$|" WHOLE_WORD (ID_WORDS), heading);
}

/* Among the questions of a form, "Your partner's e-mail" must not pass for the student's own. So a
 * heading of several words may have none but these. */
guint
heading_rank (const char *heading)
{
  for (gsize rank = 0; rank < G_N_ELEMENTS (usual_headings); rank++) {
    if (span_is (span_of (heading), usual_headings[rank]))
      return rank;
  }
  if (strlen (heading) < SHORTEST_HEADING || strlen (heading) > LONGEST_HEADING)
    return NO_RANK;
  gboolean is_plain
      = !strchr (heading, ' ')
        || matches ("(?i)^((" ID_WORDS "|sis|net|student|e|address|number|name)[ .-]*)+$", heading);
  return is_plain && heading_is_id (heading) ? G_N_ELEMENTS (usual_headings) : NO_RANK;
}

guint
find_likely_id_column (const CsvRow *row)
{
  for (guint column = 0; column < row->count; column++) {
    if (heading_is_id (row->cells[column]))
      return column;
  }
  /* Part of a name is too little to go by, unless there is nothing else. */
  return row->count == 1
                 && matches (WHOLE_WORD ("(sur|first|last|full)?names?|students|roster") "\\W*$",
                             row->cells[0])
             ? 0
             : NO_COLUMN;
}

gboolean
heading_is_name (const char *heading)
{
  g_autofree char *lower = g_ascii_strdown (heading, -1);
  return (g_str_has_suffix (lower, "name") && !strstr (lower, "user"))
         || g_str_equal (lower, "student");
}

static gboolean
is_name_with (const char *heading, const char *qualifiers)
{
  Span text = span_of (heading);
  if (text.end - text.start < 4 || !span_is (span_of (text.end - 4), "name"))
    return FALSE;
  text.end -= 4;
  text.end -= !span_is_empty (text) && strchr (" _", text.end[-1]);
  return span_is_among (text, qualifiers);
}

gboolean
heading_is_given_name (const char *heading)
{
  return is_name_with (heading, "first given fore");
}

gboolean
heading_is_surname (const char *heading)
{
  return is_name_with (heading, "last family sur");
}

/* An e-mail, a login or a long number. A grade is shorter, or has a decimal point. */
static gboolean
looks_like_id (const char *cell)
{
  return matches ("^(\\S+@\\S+|\\pL[\\pL\\d._-]{2,}|\\d[\\pL\\d]{4,})$", cell);
}

gboolean
column_identifies (const char *heading, const GPtrArray *rows, guint column)
{
  if (heading_is_name (heading))
    return TRUE;
  if (!*heading || heading_is_impersonal (heading))
    return FALSE;
  gboolean is_id = heading_is_id (heading);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < rows->len; i++) {
    const char *cell = csv_cell (g_ptr_array_index (rows, i), column);
    if (*cell && !g_hash_table_add (seen, (gpointer) cell) && !is_id)
      return FALSE;
    if (*cell && !is_id && !looks_like_id (cell))
      return FALSE;
  }
  /* One cell cannot show that a column differs from student to student. */
  return g_hash_table_size (seen) >= (is_id ? 1 : 2);
}

guint
count_student_headings (const CsvRow *row, gconstpointer unused G_GNUC_UNUSED)
{
  guint count = 0;
  for (guint column = 0; column < row->count; column++)
    count += heading_is_name (row->cells[column]) || heading_is_id (row->cells[column]);
  return count;
}
