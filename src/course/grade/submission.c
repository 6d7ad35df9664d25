#include "course/grade/submission.h"

#include "mark/answer-file.h"

static void
piece_clear (gpointer piece)
{
  g_clear_pointer (&((Piece *) piece)->source, source_free);
}

static void
submission_clear (gpointer submission)
{
  g_ptr_array_unref (((Submission *) submission)->identifiers);
  g_array_unref (((Submission *) submission)->pieces);
}

Class *
class_new (void)
{
  Class *class = g_new (Class, 1);
  *class = (Class){ g_array_new (FALSE, FALSE, sizeof (Submission)),
                    g_array_new (FALSE, FALSE, sizeof (Column)), g_ptr_array_new (), strings_new (),
                    FALSE };
  g_array_set_clear_func (class->submissions, submission_clear);
  return class;
}

void
class_free (Class *class)
{
  g_array_unref (class->submissions);
  g_array_unref (class->columns);
  g_ptr_array_unref (class->ignored);
  g_string_chunk_free (class->strings);
  g_free (class);
}

static Submission *
add_submission (Class *class)
{
  Submission submission
      = { .identifiers = g_ptr_array_new (), .pieces = g_array_new (FALSE, FALSE, sizeof (Piece)) };
  g_array_set_clear_func (submission.pieces, piece_clear);
  return &g_array_index (g_array_append_val (class->submissions, submission), Submission,
                         class->submissions->len - 1);
}

/* STUDENT, which is taken over, is the one that the file names, or NULL. */
static Submission *
add_file_submission (Class *class, const char *path, char *student)
{
  g_autofree char *name = g_path_get_basename (path);
  Submission *submission = add_submission (class);
  submission->file = strings_take (class->strings, g_utf8_make_valid (name, -1));
  char *extension = strrchr (name, '.');
  if (extension && extension != name)
    *extension = '\0';
  const char *stem = strings_take (class->strings, g_utf8_make_valid (name, -1));
  submission->student = student ? strings_take (class->strings, student) : stem;
  submission->file_name = student ? stem : NULL;
  g_ptr_array_add (submission->identifiers, (gpointer) submission->student);
  return submission;
}

Submission *
class_add_unreadable (Class *class, const char *path, const char *reason)
{
  Submission *submission = add_file_submission (class, path, NULL);
  submission->error = strings_take (class->strings, g_utf8_make_valid (reason, -1));
  return submission;
}

Submission *
class_add_file (Class *class, Host *host, const char *path)
{
  g_autoptr (GError) error = NULL;
  Piece piece = { WHOLE_PAPER, .part = PART_COUNT };
  if (path_has_extension (path, "pdf doc docx odt pages rtf htm html png jpg jpeg heic zip"))
    fail (&error,
          "a %s file cannot be marked\nHand in plain text, such as the .txt file that an answer "
          "page saves.",
          strrchr (path, '.'));
  else
    piece.source = host_read_source (host, path, answer_source_from_bytes, &error);
  if (!piece.source)
    return class_add_unreadable (class, path, error->message);
  Span student = answer_student (source_span (piece.source));
  Submission *submission
      = add_file_submission (class, path, span_is_empty (student) ? NULL : span_dup (student));
  g_array_append_val (submission->pieces, piece);
  return submission;
}

void
submission_assign (Submission *submission, const char *student)
{
  submission->student = student;
  g_ptr_array_set_size (submission->identifiers, 0);
  g_ptr_array_add (submission->identifiers, (gpointer) student);
}

static const char *
cell_with_role (const ColumnLayout *layout, const CsvRow *row, ColumnRole role)
{
  for (guint i = 0; i < layout->columns->len; i++) {
    if (g_array_index (layout->columns, Column, i).role == role)
      return csv_cell (row, i);
  }
  return "";
}

/* Adds what ROW says of its student to IDENTIFIERS, and returns the best of them, or NULL. */
static const char *
read_identifiers (const ColumnLayout *layout, const CsvRow *row, Strings *strings,
                  GPtrArray *identifiers)
{
  const char *best = NULL;
  guint best_rank = G_MAXUINT;
  for (guint i = 0; i < layout->columns->len; i++) {
    const Column *column = &g_array_index (layout->columns, Column, i);
    /* Microsoft Forms has "anonymous" for the e-mail of anyone who was not signed in. */
    if (column->role != ROLE_STUDENT || !*csv_cell (row, i)
        || g_str_equal (csv_cell (row, i), "anonymous"))
      continue;
    char *identifier = g_string_chunk_insert (strings, csv_cell (row, i));
    g_ptr_array_add (identifiers, identifier);
    best = column->rank < best_rank ? identifier : best;
    best_rank = MIN (best_rank, column->rank);
  }
  const char *given = cell_with_role (layout, row, ROLE_GIVEN_NAME);
  const char *surname = cell_with_role (layout, row, ROLE_SURNAME);
  if (!*given && !*surname)
    return best;
  const char *name
      = strings_printf (strings, "%s%s%s", given, *given && *surname ? " " : "", surname);
  g_ptr_array_add (identifiers, (gpointer) name);
  return best ? best : name;
}

static gboolean
is_summary (const char *student)
{
  Span name = span_of (student);
  return span_is_among (name, "total average mean") || span_is (name, "overall average")
         || span_is (name, "group average") || span_is (name, "points possible");
}

static Piece
piece_of_cell (const Column *column, const char *cell)
{
  g_autofree char *name
      = g_strdup_printf ("column '%s'", span_brief (span_of (column->header)).text);
  g_autofree char *text = column->label
                              ? g_strdup_printf ("%s%s %s", column->label,
                                                 column->part == PART_CASES ? ":" : " =", cell)
                              : g_strdup (cell);
  return (Piece){ column->question, column->part, column->label,
                  source_from_bytes (name, text, strlen (text), NULL) };
}

static void
read_cells (Submission *submission, const ColumnLayout *layout, const CsvRow *row, Strings *strings)
{
  const char *tree = cell_with_role (layout, row, ROLE_TREE);
  submission->tree = *tree ? g_string_chunk_insert (strings, tree) : NULL;
  submission->attempt = g_ascii_strtoull (cell_with_role (layout, row, ROLE_ATTEMPT), NULL, 10);
  for (guint i = 0; i < layout->columns->len; i++) {
    const Column *column = &g_array_index (layout->columns, Column, i);
    if (column->role != ROLE_ANSWER)
      continue;
    const char *cell = csv_cell (row, i);
    Piece piece
        = piece_of_cell (column, layout->dash_is_blank && g_str_equal (cell, "-") ? "" : cell);
    g_array_append_val (submission->pieces, piece);
  }
}

static void
add_row (Class *class, const Source *source, const ColumnLayout *layout, const CsvRow *row)
{
  Submission *submission = add_submission (class);
  const char *line = strings_printf (class->strings, "line %u", row->line);
  const char *student = read_identifiers (layout, row, class->strings, submission->identifiers);
  if (student && is_summary (student)) {
    g_ptr_array_add (class->ignored, (gpointer) line);
    g_array_set_size (class->submissions, class->submissions->len - 1);
    return;
  }
  submission->student = student ? student : line;
  read_cells (submission, layout, row, class->strings);
  if (row->count > g_strv_length (layout->header->cells))
    submission->error = strings_printf (class->strings,
                                        "%s:%u: this row has more cells than the header; a cell "
                                        "that holds the delimiter needs quotes",
                                        source->name, row->line);
}

/* A column that is passed over for a reason is reported with that reason instead. */
static void
list_ignored_columns (Class *class)
{
  for (guint i = 0; i < class->columns->len; i++) {
    const Column *column = &g_array_index (class->columns, Column, i);
    if ((column->role == ROLE_UNKNOWN || column->role == ROLE_IGNORED) && !column->reason
        && *column->header)
      g_ptr_array_add (class->ignored, (gpointer) say_on_one_line (class->strings, column->header));
  }
}

gboolean
class_add_csv (Class *class, const Source *source, const ColumnRules *rules, GError **error)
{
  g_autoptr (GArray) rows = csv_read (source, error);
  if (!rows)
    return FALSE;
  if (rows->len == 0)
    return fail (error, "%s is empty", source->name);
  ColumnLayout layout = { .columns = class->columns };
  if (!columns_lay_out (&layout, source, rows, rules, class->strings, error))
    return FALSE;
  list_ignored_columns (class);
  for (const CsvRow *row = layout.header + 1; row < &g_array_index (rows, CsvRow, rows->len); row++)
    add_row (class, source, &layout, row);
  return TRUE;
}
