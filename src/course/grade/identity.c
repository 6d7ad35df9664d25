#include "course/grade/identity.h"

#include "course/roster/headings.h"
#include "course/roster/roster.h"

enum { SHORTEST_NUMERIC_ID = 4, MOST_WORDS = 12 };

/* In OWNERS and BEARERS, a key that several students share leads to NULL. */
struct StudentIndex {
  GHashTable *ids;     /* the key of an id → the id */
  GHashTable *owners;  /* the key of any identifier → its student's id */
  GHashTable *bearers; /* the letters of a name, from any of its words on → its student's id */
  GHashTable *names;   /* an id → the name in the roster */
  GPtrArray *headers;
  Strings *strings;
};

static GHashTable *
key_table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

StudentIndex *
student_index_new (void)
{
  StudentIndex *index = g_new (StudentIndex, 1);
  *index = (StudentIndex){ key_table_new (),   key_table_new (),
                           key_table_new (),   g_hash_table_new (NULL, NULL),
                           g_ptr_array_new (), strings_new () };
  return index;
}

void
student_index_free (StudentIndex *index)
{
  g_hash_table_unref (index->ids);
  g_hash_table_unref (index->owners);
  g_hash_table_unref (index->bearers);
  g_hash_table_unref (index->names);
  g_ptr_array_unref (index->headers);
  g_string_chunk_free (index->strings);
  g_free (index);
}

/* "oneilann" for "O'Neil, Ann". Course sites drop spaces and apostrophes from the names of files.
 */
static char *
letters_of (const char *name)
{
  g_autofree char *key = student_key (name);
  GString *letters = g_string_new (NULL);
  for (const char *at = key; *at; at = g_utf8_next_char (at)) {
    if (is_name_character (g_utf8_get_char (at)))
      g_string_append_unichar (letters, g_utf8_get_char (at));
  }
  return g_string_free (letters, FALSE);
}

static gboolean
has_all_words (const char *name, const char *words)
{
  g_autofree char *letters = letters_of (name);
  g_auto (GStrv) list = g_strsplit_set (words, " ,", MOST_WORDS);
  for (char **word = list; *word; word++) {
    g_autofree char *wanted = letters_of (*word);
    if (!strstr (letters, wanted))
      return FALSE;
  }
  return TRUE;
}

gboolean
names_could_agree (const char *name, const char *other)
{
  return has_all_words (name, other) || has_all_words (other, name);
}

/* Takes KEY over. */
static void
add_key (GHashTable *table, char *key, const char *id)
{
  gpointer owner;
  gboolean is_shared = g_hash_table_lookup_extended (table, key, NULL, &owner) && owner != id;
  g_hash_table_insert (table, key, is_shared ? NULL : (gpointer) id);
}

/* Some lists put the surname first, and any of a name's words may be where that starts. */
static void
add_name (StudentIndex *index, const char *name, const char *id)
{
  const char *split = name;
  for (guint i = 0; split && i < MOST_WORDS; i++, split = strchr (split + 1, ' ')) {
    g_autofree char *turned = g_strdup_printf ("%s%.*s", split, (int) (split - name), name);
    add_key (index->bearers, letters_of (turned), id);
  }
}

/* A spreadsheet drops the zeros at the start of a number. */
static void
add_identifier (StudentIndex *index, const char *identifier, const char *id)
{
  add_key (index->owners, student_key (identifier), id);
  const char *digits = identifier + strspn (identifier, "0");
  if (*digits && !digits[strspn (digits, "0123456789")])
    add_key (index->owners, g_strdup (digits), id);
  else if (strchr (identifier, ' '))
    add_name (index, identifier, id);
}

static const char *
find_id (const StudentIndex *index, const char *id)
{
  g_autofree char *key = student_key (id);
  return g_hash_table_lookup (index->ids, key);
}

const char *
student_index_add (StudentIndex *index, const char *id)
{
  const char *known = find_id (index, id);
  if (known)
    return known;
  char *copy = g_string_chunk_insert (index->strings, id);
  g_hash_table_insert (index->ids, student_key (id), copy);
  add_identifier (index, id, copy);
  add_key (index->owners, student_key (student_stem (index->strings, id)), copy);
  return copy;
}

/* In a column that is not known to hold ids, such a number is a score or counts the rows. */
static gboolean
is_small_number (const char *cell)
{
  return !cell[strspn (cell, "0123456789.,%-")]
         && strspn (cell, "0123456789") < SHORTEST_NUMERIC_ID;
}

static void
add_roster_column (StudentIndex *index, const GArray *rows, guint column)
{
  const CsvRow *header = &g_array_index (rows, CsvRow, 0);
  const char *heading = header->cells[column];
  if (!*heading || heading_is_impersonal (heading))
    return;
  g_ptr_array_add (index->headers, g_string_chunk_insert (index->strings, heading));
  gboolean holds_ids = heading_rank (heading) != NO_RANK;
  for (const CsvRow *row = header + 1; row < csv_end (rows); row++) {
    const char *id = find_id (index, csv_cell (row, 0)), *cell = csv_cell (row, column);
    if (id && *cell && (holds_ids || !is_small_number (cell)))
      add_identifier (index, cell, id);
  }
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
  for (guint column = 0; column < header->count; column++)
    add_roster_column (index, rows, column);
  for (const CsvRow *row = header + 1; row < csv_end (rows); row++) {
    const char *id = find_id (index, csv_cell (row, 0));
    const char *joined = student_joined_name (index->strings, header, row);
    if (id && joined)
      add_name (index, joined, id);
    if (id)
      g_hash_table_insert (index->names, (gpointer) id,
                           (gpointer) student_name (index->strings, header, row, 0));
  }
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

/* Returns whether anyone has IDENTIFIER. OWNER is then their id, or NULL if they are several. */
static gboolean
look_up (const StudentIndex *index, const char *identifier, const char **owner)
{
  g_autofree char *key = student_key (identifier);
  g_autofree char *letters = letters_of (identifier);
  gpointer exact = NULL, named = NULL;
  gboolean is_exact = g_hash_table_lookup_extended (index->owners, key, NULL, &exact);
  gboolean is_name
      = *letters && g_hash_table_lookup_extended (index->bearers, letters, NULL, &named);
  *owner = !is_name ? exact : !is_exact || exact == named ? named : NULL;
  return is_exact || is_name;
}

static const char *
owner_of (const StudentIndex *index, const char *identifier)
{
  const char *owner;
  look_up (index, identifier, &owner);
  return owner;
}

gboolean
student_index_is_shared (const StudentIndex *index, const char *identifier)
{
  const char *owner;
  return look_up (index, identifier, &owner) && !owner;
}

/* An id stands for its student even if another student has the same text in some other column. */
const char *
student_index_find (const StudentIndex *index, const char *identifier)
{
  const char *id = find_id (index, identifier);
  return id ? id : owner_of (index, identifier);
}

const char *
student_index_match (const StudentIndex *index, const char *const *identifiers, GError **error)
{
  const char *found = NULL, *evidence = NULL;
  for (const char *const *identifier = identifiers; *identifier; identifier++) {
    const char *id = owner_of (index, *identifier);
    if (id && found && id != found)
      return fail_null (error, "this names two students: '%s' is %s, and '%s' is %s", evidence,
                        found, *identifier, id);
    if (id) {
      found = id;
      evidence = *identifier;
    }
  }
  return found || !*identifiers ? found : find_id (index, *identifiers);
}

const char *
student_index_match_path (const StudentIndex *index, const Upload *upload, GError **error)
{
  if (upload->site != SITE_NONE)
    return student_index_match (index, (const char *[]){ upload->account, upload->uploader, NULL },
                                error);
  if (!upload->folders)
    return student_index_find (index, upload->own_name);
  g_auto (GStrv) folders = g_strsplit (upload->folders, "/", -1);
  return student_index_match (index, (const char *const *) folders, error);
}

/* Canvas's export has its own number under "ID", beside the school's. */
gboolean
student_index_is_from_canvas (const StudentIndex *index)
{
  gboolean has_id = FALSE, has_sis = FALSE;
  for (guint i = 0; i < index->headers->len; i++) {
    has_id |= g_str_equal (index->headers->pdata[i], "ID");
    has_sis |= g_str_has_prefix (index->headers->pdata[i], "SIS ");
  }
  return has_id && has_sis;
}
