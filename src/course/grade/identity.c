#include "course/grade/identity.h"

#include "course/roster/roster.h"

enum { SHORTEST_NUMERIC_ID = 4 };

struct StudentIndex {
  GHashTable *ids; /* the key of an id → the id */
  GHashTable
      *owners; /* the key of any identifier → its student's id, or NULL if several share it */
  GHashTable *names; /* an id → the name in the roster */
  GPtrArray *headers;
  Strings *strings;
};

StudentIndex *
student_index_new (void)
{
  StudentIndex *index = g_new (StudentIndex, 1);
  *index = (StudentIndex){ g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                           g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                           g_hash_table_new (NULL, NULL), g_ptr_array_new (), strings_new () };
  return index;
}

void
student_index_free (StudentIndex *index)
{
  g_hash_table_unref (index->ids);
  g_hash_table_unref (index->owners);
  g_hash_table_unref (index->names);
  g_ptr_array_unref (index->headers);
  g_string_chunk_free (index->strings);
  g_free (index);
}

static const char *
look_up (GHashTable *table, const char *identifier)
{
  g_autofree char *key = student_key (identifier);
  return g_hash_table_lookup (table, key);
}

/* "Ann Lee" for "Lee, Ann": a gradebook sorts by surname, and a quiz does not. */
static const char *
in_spoken_order (const StudentIndex *index, const char *name)
{
  const char *comma = strstr (name, ", ");
  return comma ? strings_printf (index->strings, "%s %.*s", comma + 2, (int) (comma - name), name)
               : name;
}

static void
add_identifier (StudentIndex *index, const char *identifier, const char *id)
{
  char *key = student_key (in_spoken_order (index, identifier));
  gpointer owner;
  gboolean is_shared
      = g_hash_table_lookup_extended (index->owners, key, NULL, &owner) && owner != id;
  g_hash_table_insert (index->owners, key, is_shared ? NULL : (gpointer) id);
}

const char *
student_index_add (StudentIndex *index, const char *id)
{
  const char *known = look_up (index->ids, id);
  if (known)
    return known;
  char *copy = g_string_chunk_insert (index->strings, id);
  g_hash_table_insert (index->ids, student_key (id), copy);
  add_identifier (index, id, copy);
  add_identifier (index, student_stem (index->strings, id), copy);
  return copy;
}

/* In a column that is not known to hold ids, such a number is a score or counts the rows. */
static gboolean
is_small_number (const char *cell)
{
  return !cell[strspn (cell, "0123456789.,%-")]
         && strspn (cell, "0123456789") < SHORTEST_NUMERIC_ID;
}

/* "leeann" for "Lee, Ann": Canvas starts a file's name with that. */
static void
add_squeezed_name (StudentIndex *index, const char *surname, const char *given, const char *id)
{
  g_autofree char *name = g_strconcat (surname, given, NULL);
  g_autoptr (GString) letters = g_string_new (NULL);
  for (const char *at = name; *at; at = g_utf8_next_char (at)) {
    if (g_unichar_isalnum (g_utf8_get_char (at)))
      g_string_append_unichar (letters, g_utf8_get_char (at));
  }
  add_identifier (index, letters->str, id);
}

static void
add_roster_row (StudentIndex *index, const CsvRow *header, const CsvRow *row,
                const ColumnRole *roles)
{
  const char *id = look_up (index->ids, csv_cell (row, 0)), *given = "", *surname = "";
  if (!id)
    return;
  g_hash_table_insert (index->names, (gpointer) id,
                       (gpointer) student_name (index->strings, header, row, 0));
  for (guint i = 1; i < header->count; i++) {
    const char *cell = csv_cell (row, i);
    if (roles[i] == ROLE_STUDENT && strstr (cell, ", "))
      add_squeezed_name (index, cell, "", id);
    if (roles[i] == ROLE_GIVEN_NAME)
      given = cell;
    else if (roles[i] == ROLE_SURNAME)
      surname = cell;
    if (*cell && roles[i] != ROLE_IGNORED && (roles[i] == ROLE_STUDENT || !is_small_number (cell)))
      add_identifier (index, cell, id);
  }
  if (!*given || !*surname)
    return;
  add_identifier (index, strings_printf (index->strings, "%s %s", given, surname), id);
  add_squeezed_name (index, surname, given, id);
}

gboolean
student_index_read_roster (StudentIndex *index, const Source *source, GError **error)
{
  g_autoptr (GArray) rows = csv_read (source, error);
  if (!rows)
    return FALSE;
  if (rows->len == 0)
    return fail (error, "%s is empty", source->name);
  const CsvRow *header = &g_array_index (rows, CsvRow, 0);
  g_autofree ColumnRole *roles = g_new (ColumnRole, header->count);
  for (guint i = 0; i < header->count; i++) {
    roles[i] = header_read (span_of (header->cells[i]), &(Asked){ 0 }, index->strings).role;
    if (roles[i] != ROLE_IGNORED && *header->cells[i])
      g_ptr_array_add (index->headers, g_string_chunk_insert (index->strings, header->cells[i]));
  }
  for (guint i = 1; i < rows->len; i++)
    add_roster_row (index, header, &g_array_index (rows, CsvRow, i), roles);
  return TRUE;
}

const GPtrArray *
student_index_headers (const StudentIndex *index)
{
  return index->headers;
}

const char *
student_index_name (const StudentIndex *index, const char *id)
{
  const char *name = g_hash_table_lookup (index->names, id);
  return name && *name ? name : NULL;
}

static const char *
owner_of (const StudentIndex *index, const char *identifier)
{
  return look_up (index->owners, in_spoken_order (index, identifier));
}

/* An id stands for its student even if another student has the same text in some other column. */
const char *
student_index_find (const StudentIndex *index, const char *identifier)
{
  const char *id = look_up (index->ids, identifier);
  return id ? id : owner_of (index, identifier);
}

static gpointer
fail_unknown (const StudentIndex *index, const Submission *submission, GError **error)
{
  g_autofree char *key = student_key (in_spoken_order (index, submission->student));
  return fail_null (
      error, "%s%s",
      g_hash_table_contains (index->owners, key)
          ? "this could be any of several students in the roster"
          : "this student is not in the manifest",
      submission->file
          ? "\nName the file after the student's id, or start it with a line 'student: ID'."
          : "");
}

const char *
student_index_match (const StudentIndex *index, const Submission *submission, GError **error)
{
  const char *found = NULL, *evidence = NULL;
  for (guint i = 0; i < submission->identifiers->len; i++) {
    const char *identifier = g_ptr_array_index (submission->identifiers, i);
    const char *id = owner_of (index, identifier);
    if (id && found && id != found)
      return fail_null (error,
                        "this row names two students: '%s' is %s, and '%s' is %s\nChoose the "
                        "column to go by with --column 'HEADER=student'.",
                        evidence, found, identifier, id);
    if (id) {
      found = id;
      evidence = identifier;
    }
  }
  if (!found)
    found = student_index_find (index, submission->student);
  if (!found && submission->file_name)
    found = student_index_find (index, submission->file_name);
  return found ? found : fail_unknown (index, submission, error);
}
