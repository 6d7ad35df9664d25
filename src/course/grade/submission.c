#include "course/grade/submission.h"

#include "course/grade/marks-table.h"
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
                    g_array_new (FALSE, FALSE, sizeof (Column)),
                    g_ptr_array_new (),
                    g_ptr_array_new (),
                    strings_new (),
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
  g_ptr_array_unref (class->nameless);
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

static const char *
keep_valid (Class *class, const char *text)
{
  return strings_take (class->strings, g_utf8_make_valid (text, -1));
}

static Submission *
add_file_submission (Class *class, const char *file)
{
  Submission *submission = add_submission (class);
  submission->file = keep_valid (class, file);
  submission->upload = upload_read (class->strings, submission->file);
  g_autofree char *name = g_path_get_basename (submission->file);
  char *extension = strrchr (name, '.');
  if (extension && extension != name)
    *extension = '\0';
  submission->student = g_string_chunk_insert (class->strings, name);
  return submission;
}

void
class_add_unreadable (Class *class, const char *file, const char *reason)
{
  add_file_submission (class, file)->error = keep_valid (class, reason);
}

static Source *
read_answer_file (Host *host, const char *path, const Upload *upload, GError **error)
{
  if (upload->is_typed)
    return fail_null (error, "this was typed into the course site, and is not read\nSave its text "
                             "beside it, under the same name with .txt.");
  if (path_has_extension (path, "pdf doc docx odt pages rtf htm html png jpg jpeg heic zip"))
    return fail_null (error,
                      "a %s file cannot be marked\nHand in plain text, such as the .txt file that "
                      "an answer page saves.",
                      strrchr (path, '.'));
  return host_read_source (host, path, answer_source_from_bytes, error);
}

void
class_add_file (Class *class, Host *host, const char *path, const char *file)
{
  g_autoptr (GError) error = NULL;
  Submission *submission = add_file_submission (class, file);
  host->protect (host, path, IS_HANDED_IN);
  Piece piece = { WHOLE_PAPER, .part = PART_COUNT,
                  .source = read_answer_file (host, path, &submission->upload, &error) };
  if (!piece.source) {
    submission->error = keep_valid (class, error_say_with_place (class->strings, error));
    return;
  }
  g_array_append_val (submission->pieces, piece);
  Span signature = answer_student (source_span (piece.source));
  if (!span_is_empty (signature))
    submission->student = submission->signature
        = strings_take (class->strings, span_dup (signature));
}

void
class_pass_over (Class *class, const char *file)
{
  lines_add (class->ignored, keep_valid (class, file));
}

void
class_drop_nameless (Class *class, const char *file)
{
  g_array_set_size (class->submissions, class->submissions->len - 1);
  g_ptr_array_add (class->nameless, (gpointer) keep_valid (class, file));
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

static void
read_identifiers (const ColumnLayout *layout, const CsvRow *row, Strings *strings,
                  GPtrArray *identifiers)
{
  guint best_rank = G_MAXUINT;
  for (guint i = 0; i < layout->columns->len; i++) {
    const Column *column = &g_array_index (layout->columns, Column, i);
    /* Microsoft Forms has "anonymous" for the e-mail of anyone who was not signed in. */
    if (column->role != ROLE_STUDENT || !*csv_cell (row, i)
        || g_str_equal (csv_cell (row, i), "anonymous"))
      continue;
    char *identifier = g_string_chunk_insert (strings, csv_cell (row, i));
    g_ptr_array_insert (identifiers, column->rank < best_rank ? 0 : -1, identifier);
    best_rank = MIN (best_rank, column->rank);
  }
  const char *given = cell_with_role (layout, row, ROLE_GIVEN_NAME);
  const char *surname = cell_with_role (layout, row, ROLE_SURNAME);
  if (*given || *surname)
    lines_add (identifiers,
               strings_printf (strings, "%s%s%s", given, *given && *surname ? " " : "", surname));
  g_ptr_array_add (identifiers, NULL);
}

static gboolean
is_summary (const char *student)
{
  Span name = span_of (student);
  return span_is_among (name, "total average mean") || span_is (name, "overall average")
         || span_is (name, "group average") || span_is (name, "points possible");
}

static Source *
source_of_cell (const Column *column, const char *cell, GError **error)
{
  g_autofree char *name
      = g_strdup_printf ("column '%s'", span_brief (span_of (column->header)).text);
  g_autofree char *text = column->label
                              ? g_strdup_printf ("%s%s %s", column->label,
                                                 column->part == PART_CASES ? ":" : " =", cell)
                              : g_strdup (cell);
  return answer_source_from_bytes (name, text, strlen (text), error);
}

/* A row in which nothing is filled in is no submission: blank tables and forms are full of them. */
static void
read_cells (Submission *submission, const ColumnLayout *layout, const CsvRow *row, Strings *strings)
{
  const char *tree = cell_with_role (layout, row, ROLE_TREE);
  submission->tree = *tree ? g_string_chunk_insert (strings, tree) : NULL;
  const char *version = cell_with_role (layout, row, ROLE_VERSION);
  submission->version = *version ? g_string_chunk_insert (strings, version) : NULL;
  submission->upload.attempt
      = g_ascii_strtoull (cell_with_role (layout, row, ROLE_ATTEMPT), NULL, 10);
  gboolean is_empty = TRUE;
  for (guint i = 0; i < layout->columns->len; i++) {
    const Column *column = &g_array_index (layout->columns, Column, i);
    if (column->role != ROLE_ANSWER)
      continue;
    const char *cell = csv_cell (row, i);
    cell = layout->dash_is_blank && g_str_equal (cell, "-") ? "" : cell;
    is_empty &= span_is_empty (span_trim (span_of (cell)));
    g_autoptr (GError) error = NULL;
    Piece piece
        = { column->question, column->part, column->label, source_of_cell (column, cell, &error) };
    if (piece.source)
      g_array_append_val (submission->pieces, piece);
    else
      submission->error = error_say_with_place (strings, error);
  }
  if (is_empty) {
    submission->standing = STANDING_MISSING;
    submission->error = NOTHING_HANDED_IN;
  }
}

static void
add_row (Class *class, const Source *source, const ColumnLayout *layout, const CsvRow *row)
{
  Submission *submission = add_submission (class);
  const char *line = strings_printf (class->strings, "line %u", row->line);
  read_identifiers (layout, row, class->strings, submission->identifiers);
  const char *student = submission->identifiers->pdata[0];
  if (student && is_summary (student)) {
    g_ptr_array_add (class->ignored, (gpointer) line);
    g_array_set_size (class->submissions, class->submissions->len - 1);
    return;
  }
  submission->student = student ? student : line;
  read_cells (submission, layout, row, class->strings);
  if (row->count <= g_strv_length (layout->header->cells))
    return;
  submission->standing = STANDING_HANDED_IN;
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

/* What grade writes has the students and the parts for its headers too, but points in its cells. */
static gboolean
check_holds_no_points (const Source *source, const GArray *rows, GError **error)
{
  const CsvRow *first = &g_array_index (rows, CsvRow, 0);
  if (csv_has_cell (first, "first_mistake"))
    return fail (
        error, "%s holds grades, and not answers\nGive the file that the students' answers are in.",
        source->name);
  if (marks_table_is (rows))
    return fail (
        error, "%s holds marks, and not answers\nGive it as " OPT ("marks") ", after the answers.",
        source->name);
  return TRUE;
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
  if (!check_holds_no_points (source, rows, error)
      || !columns_lay_out (&layout, source, rows, rules, class->strings, error))
    return FALSE;
  list_ignored_columns (class);
  for (const CsvRow *row = layout.header + 1; row < &g_array_index (rows, CsvRow, rows->len); row++)
    add_row (class, source, &layout, row);
  return TRUE;
}
