#include "course/grade/submission.h"

#include "base/csv.h"
#include "base/suggest.h"

#define NO_COLUMN G_MAXUINT

typedef struct {
  guint student, surname, tree;
  GArray *columns; /* guint: those that hold answers */
  GArray *pieces;  /* for each of those, a Piece without its source */
} Layout;

static void
piece_clear (gpointer piece)
{
  g_clear_pointer (&((Piece *) piece)->source, source_free);
}

static void
submission_clear (gpointer submission)
{
  g_array_unref (((Submission *) submission)->pieces);
}

Class *
class_new (void)
{
  Class *class = g_new (Class, 1);
  *class = (Class){ g_array_new (FALSE, FALSE, sizeof (Submission)), g_ptr_array_new (),
                    strings_new (), FALSE };
  g_array_set_clear_func (class->submissions, submission_clear);
  return class;
}

void
class_free (Class *class)
{
  g_array_unref (class->submissions);
  g_ptr_array_unref (class->ignored);
  g_string_chunk_free (class->strings);
  g_free (class);
}

static Submission *
add_submission (Class *class, const char *student)
{
  Submission submission
      = { .student = strings_take (class->strings, g_utf8_make_valid (student, -1)),
          .pieces = g_array_new (FALSE, FALSE, sizeof (Piece)) };
  g_array_set_clear_func (submission.pieces, piece_clear);
  return &g_array_index (g_array_append_val (class->submissions, submission), Submission,
                         class->submissions->len - 1);
}

void
class_add_file (Class *class, Host *host, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GError) error = NULL;
  Piece piece = { WHOLE_PAPER, PART_COUNT,
                  .source = host_read_source (host, path, source_from_bytes, &error) };
  char *extension = strrchr (name, '.');
  if (extension && extension != name)
    *extension = '\0';
  Submission *submission = add_submission (class, name);
  if (piece.source)
    g_array_append_val (submission->pieces, piece);
  else
    submission->error = strings_take (class->strings, g_utf8_make_valid (error->message, -1));
}

gboolean
header_names_student (const char *header, guint *rank)
{
  static const char *const headers[]
      = { "student id",    "student_id",   "id",        "sid",   "student number",
          "student",       "username",     "login",     "email", "e-mail",
          "email address", "student name", "full name", "name" };
  for (*rank = 0; *rank < G_N_ELEMENTS (headers); ++*rank) {
    if (span_is (span_of (header), headers[*rank]))
      return TRUE;
  }
  return FALSE;
}

/* Takes "[2]", "Q2:" or "2." from the start of a header; the first question if there is none. */
static guint
take_question (Span *header)
{
  Span rest = *header;
  guint number = 0;
  if (!span_take (&rest, "[") && !span_take (&rest, "question "))
    span_take (&rest, "q");
  for (; g_ascii_isdigit (span_peek (rest)) && number < 1000; rest.start++)
    number = 10 * number + *rest.start - '0';
  if (number == 0 || (!span_is_empty (rest) && !strchr ("].:)-_ ", *rest.start)))
    return 0;
  span_skip_separators (&rest, "].:)-_");
  *header = rest;
  return number - 1;
}

static gboolean
is_node_header (const char *header, const NameIndex *names)
{
  if (names)
    return name_index_find (names, header) != NO_NODE;
  return strlen (header) <= 3 && strspn (header, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == strlen (header)
         && *header;
}

/* The one part that HEADER speaks of, as in "Which nodes are pruned? (4 pts)"; or PART_COUNT. */
static Part
part_mentioned (Span header)
{
  static const char marks[] = "?!.,;:*[]()";
  Part found
      = part_called (span_trim (span_take_until (&(Span){ NULL, header.start, header.end }, '(')));
  if (found != PART_COUNT)
    return found;
  PartSet mentioned = 0;
  while (span_skip_separators (&header, marks)) {
    Span word = span_take_word (&header, marks);
    /* "Value of B" is not the root's, and a form's own "[Score]" column is no answer. */
    if ((span_is (word, "of") && mentioned && !span_take (&header, " the"))
        || span_is (word, "score") || span_is (word, "feedback"))
      return PART_COUNT;
    if (span_is_empty (word))
      span_take_char (&header);
    if (part_called (word) != PART_COUNT)
      mentioned |= PART_BIT (found = part_called (word));
  }
  return mentioned == PART_BIT (found) ? found : PART_COUNT;
}

/* FALSE if the column holds no answers. */
static gboolean
read_header (Class *class, const char *text, const NameIndex *names, Piece *piece)
{
  Span header = span_of (text);
  *piece = (Piece){ .question = take_question (&header) };
  while (!span_is_empty (header) && strchr (":?*", header.end[-1]))
    header.end--;
  header = span_trim (header);
  piece->part = span_take (&(Span){ NULL, header.start, header.end }, "value(")
                    ? PART_COUNT
                    : part_mentioned (header);
  if (span_is (header, "answer") && header.start == text)
    piece->question = WHOLE_PAPER;
  if (piece->part != PART_COUNT || span_is (header, "answer")
      || (span_is_empty (header) && header.start != text))
    return TRUE;

  const char *label = piece->label = strings_take (class->strings, span_dup (header));
  piece->part = span_take (&header, "p(") || g_str_equal (label, "p") ? PART_PROBABILITIES
                : span_take (&header, "uct(")                         ? PART_SCORES
                                                                      : PART_VALUES;
  if (piece->part == PART_VALUES)
    piece->label = name_quoted (class->strings, label);
  return piece->part != PART_VALUES || is_node_header (label, names);
}

static gboolean
is_header_row (const CsvRow *row, const NameIndex *names)
{
  g_autoptr (Class) scratch = class_new ();
  for (guint column = 0; column < row->count; column++) {
    Piece piece;
    gboolean is_plain = part_called (span_of (row->cells[column])) != PART_COUNT;
    if (read_header (scratch, row->cells[column], names, &piece) && (row->count > 1 || is_plain))
      return TRUE;
  }
  return FALSE;
}

static guint
count_parts (const CsvRow *row)
{
  guint count = 0;
  for (guint column = 0; column < row->count; column++)
    count += part_called (span_of (row->cells[column])) != PART_COUNT;
  return count;
}

/* Microsoft Forms numbers its rows under "ID". */
static gboolean
is_row_counter (const CsvRow *row, guint column)
{
  return g_ascii_strcasecmp (row->cells[column], "id") == 0
         && g_ascii_strcasecmp (csv_cell (row, column + 1), "start time") == 0;
}

static gboolean
read_layout (Class *class, const Source *source, const CsvRow *row, const NameIndex *names,
             Layout *layout, GError **error)
{
  guint best_rank = G_MAXUINT, rank;
  for (guint column = 0; column < row->count; column++) {
    const char *header = row->cells[column];
    Piece piece;
    if (g_ascii_strcasecmp (header, "last name") == 0
        || g_ascii_strcasecmp (header, "surname") == 0) {
      layout->surname = column;
    } else if (header_names_student (header, &rank) && !is_row_counter (row, column)) {
      if (rank < best_rank)
        layout->student = column;
      best_rank = MIN (best_rank, rank);
    } else if (g_ascii_strcasecmp (header, "tree") == 0) {
      layout->tree = column;
    } else if (read_header (class, header, names, &piece)) {
      g_array_append_val (layout->columns, column);
      g_array_append_val (layout->pieces, piece);
    } else if (*header) {
      const char *nearest = strlen (header) > 4 ? suggest_nearest (header, part_names) : NULL;
      if (nearest && suggest_distance (header, nearest) == 1
          && g_ascii_strcasecmp (header, "score") != 0)
        return fail (error, "%s:%u: the column '%s' is no part of an answer\nDid you mean '%s'?",
                     source->name, row->line, header, nearest);
      if (layout->student == NO_COLUMN && g_ascii_strcasecmp (header, "timestamp") != 0)
        layout->student = column;
      else
        g_ptr_array_add (class->ignored, g_string_chunk_insert (class->strings, header));
    }
  }
  if (best_rank != G_MAXUINT)
    layout->surname = NO_COLUMN;
  return layout->columns->len > 0
         || fail (error,
                  "%s:%u: no column is a part of an answer\nHead the columns as in: student, "
                  "value, best, pruned.",
                  source->name, row->line);
}

static void
add_row (Class *class, const Source *source, const CsvRow *header, const CsvRow *row,
         const Layout *layout)
{
  const char *student = csv_cell (row, layout->student), *tree = csv_cell (row, layout->tree);
  if (*csv_cell (row, layout->surname))
    student = strings_printf (class->strings, "%s%s%s", student, *student ? " " : "",
                              csv_cell (row, layout->surname));
  Submission *submission = add_submission (
      class, *student ? student : strings_printf (class->strings, "line %u", row->line));
  submission->tree = *tree ? g_string_chunk_insert (class->strings, tree) : NULL;
  if (row->count > g_strv_length (header->cells))
    submission->error = strings_printf (class->strings,
                                        "%s:%u: this row has more cells than the header; a cell "
                                        "that holds the delimiter needs quotes",
                                        source->name, row->line);
  for (guint i = 0; i < layout->columns->len; i++) {
    guint column = g_array_index (layout->columns, guint, i);
    Piece piece = g_array_index (layout->pieces, Piece, i);
    g_autofree char *name
        = g_strdup_printf ("column '%s'", span_brief (span_of (header->cells[column])).text);
    g_autofree char *text = piece.label
                                ? g_strdup_printf ("%s = %s", piece.label, csv_cell (row, column))
                                : g_strdup (csv_cell (row, column));
    piece.source = source_from_bytes (name, text, strlen (text), NULL);
    g_array_append_val (submission->pieces, piece);
  }
}

gboolean
class_add_csv (Class *class, const Source *source, const NameIndex *names, GError **error)
{
  g_autoptr (GArray) rows = csv_read (source, error);
  if (!rows)
    return FALSE;
  if (rows->len == 0)
    return fail (error, "%s is empty", source->name);
  const CsvRow *header = (const CsvRow *) rows->data, *end = header + rows->len;
  /* A row that only groups the columns may stand above the one that names them. */
  while (header < end
         && (!is_header_row (header, names)
             || (header + 1 < end && count_parts (header + 1) > MAX (count_parts (header), 1))))
    header++;
  if (header == end)
    return fail (error,
                 "%s has no header that names a part of an answer\nHead the columns as in: "
                 "student, value, best, pruned.",
                 source->name);

  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  Layout layout = { NO_COLUMN, NO_COLUMN, NO_COLUMN, columns, pieces };
  if (!read_layout (class, source, header, names, &layout, error))
    return FALSE;
  for (const CsvRow *row = header + 1; row < end; row++) {
    Span student = span_of (csv_cell (row, layout.student));
    if (span_is (student, "total") || span_is (student, "average") || span_is (student, "mean"))
      g_ptr_array_add (class->ignored,
                       (gpointer) strings_printf (class->strings, "line %u", row->line));
    else
      add_row (class, source, header, row, &layout);
  }
  return TRUE;
}
