#include "course/grade/grade.h"

#include "base/autograder.h"
#include "course/folder/folder.h"
#include "course/grade/collect.h"
#include "course/grade/gradescope.h"
#include "course/grade/marks-table.h"
#include "course/grade/question-finder.h"
#include "course/grade/statistics.h"
#include "course/returns/returns.h"
#include "formats/read/request.h"

/* The command's own options, and where the answers are. */
typedef struct {
  const char *answers;
  gboolean is_table;
  AttemptRule attempt;
  PartSet weighted;
  const char *gradescope; /* the path of its file, or NULL */
  const char *student;    /* who has handed in, whatever the answer says; or NULL */
  const char *feedback;   /* the folder or the zip for it, or NULL */
  const char *marks;      /* the table of a person's marks, or NULL */
  FillSpec fill;          /* its path is NULL if there is no gradebook to fill */
} GradeSpec;

static gboolean
read_fill (const Options *options, FillSpec *fill, GError **error)
{
  Span header = options->as;
  *fill = (FillSpec){ options->fill,
                      .out_of = IS_GIVEN (options->out_of) ? options->out_of.value : NAN };
  fill->header = span_is_empty (span_trim (header)) ? NULL : header.start;
  if (!fill->path)
    return (!span_is_given (header) && isnan (fill->out_of))
           || fail (error,
                    OPT ("%s") " goes "
                               "with " OPT ("fill") "\nAs in: --fill gradebook.csv --as 'Homework "
                                                    "2' -o upload.csv",
                    span_is_given (header) ? "as" : "out-of");
  return paths_have_extension (options->output, "csv")
         || fail (
             error,
             OPT ("fill") " leaves %s as it is, and writes a copy\nName that with -o upload.csv.",
             fill->path);
}

static gboolean
read_returns (const Options *options, GradeSpec *spec, GError **error)
{
  spec->feedback = options->feedback;
  spec->marks = options->marks;
  spec->student = options->student.start;
  if (spec->student && spec->is_table)
    return fail (error, OPT ("student") " is for one student's files, and %s is a table",
                 spec->answers);
  if (spec->feedback && !*spec->feedback)
    return fail (error, OPT ("feedback") " needs the name of a folder, or of a zip");
  if (spec->marks && !path_has_extension (spec->marks, "csv tsv"))
    return fail (
        error,
        OPT ("marks") " takes a .csv file, and not '%s'\nA spreadsheet saves one with Save As.",
        spec->marks);
  return read_fill (options, &spec->fill, error);
}

static gboolean
read_spec (const Request *request, GradeSpec *spec, GError **error)
{
  const Options *options = &request->options;
  if (request->operand_count == 0 || request->operand_count > 2)
    return fail (error,
                 "grade takes a tree and then the answers: a CSV, a folder or one file\nAs in: "
                 "plytree grade homework.tree class.csv -o grades.csv");
  const char *path = spec->answers = request->operands[request->operand_count - 1];
  /* What is no file at all may be standard input, which holds a table. */
  PathKind kind = request->host->inspect (request->host, path);
  spec->is_table = !kind.is_folder && (path_has_extension (path, "csv tsv") || !kind.exists);
  if (!spec->is_table && options->column.count > 0)
    return fail (error, OPT ("column") " is for a CSV, and %s is none", path);
  Rubric named = { 0 };
  if (!rubric_read_points (options->points, &named, error)
      || !autograder_check_options (options, error))
    return FALSE;
  spec->weighted = named.optional;
  spec->attempt = IS_GIVEN (options->attempt) ? options->attempt.index : ATTEMPT_EACH;
  spec->gradescope = options->gradescope;
  return read_returns (options, spec, error);
}

/* Moodle names the uploader in the folder that it puts the file in. */
static const char *
file_of_lone_answer (Strings *strings, const char *path)
{
  const char *file = strings_take (strings, g_utf8_make_valid (path, -1));
  return upload_read (strings, file).site == SITE_MOODLE
             ? file
             : strings_take (strings, g_path_get_basename (file));
}

static gboolean
add_answers (Class *class, Host *host, const GradeSpec *spec, const ColumnRules *rules,
             const StudentIndex *students, GError **error)
{
  if (host_is_folder (host, spec->answers)) {
    g_autofree char *inner = spec->gradescope ? gradescope_find_folder (host, spec->answers) : NULL;
    return class_add_folder (class, host, inner ? inner : spec->answers, students,
                             !spec->gradescope, error);
  }
  if (path_has_extension (spec->answers, "zip"))
    return fail (error, "%s is a zip file\nUnzip it into a folder, and give that.", spec->answers);
  if (!spec->is_table) {
    class_add_file (class, host, spec->answers,
                    file_of_lone_answer (class->strings, spec->answers));
    class->is_one_student = TRUE;
    return TRUE;
  }
  g_autoptr (Source) source = host_read_source (host, spec->answers, source_from_bytes, error);
  return source && class_add_csv (class, source, rules, error);
}

/* An autograder has to report on whatever was uploaded, so there trouble is no failure. */
static gboolean
read_class (Class *class, const Request *request, const GradeSpec *spec,
            const QuestionFinder *finder, Gradebook *gradebook, GError **error)
{
  ColumnRules rules = finder_column_rules (finder);
  g_autoptr (GArray) named
      = columns_read_named (request->options.column, &rules.asked, class->strings, error);
  if (!named)
    return FALSE;
  rules.named = named;
  class->is_one_student = spec->gradescope || spec->student;
  g_autoptr (GError) failure = NULL;
  if (add_answers (class, request->host, spec, &rules, finder_students (finder), &failure))
    class_place (class, finder_students (finder), spec->student, gradebook);
  if (!failure && class->submissions->len == 0)
    fail (&failure, "%s holds no answers", spec->answers);
  if (failure && !spec->gradescope) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  if (failure)
    class_add_unreadable (class, file_of_lone_answer (class->strings, spec->answers),
                          error_say_with_place (class->strings, failure));
  return TRUE;
}

static void
add_column_readings (Gradebook *gradebook, const Class *class, const Asked *asked)
{
  Strings *strings = gradebook->strings;
  for (guint i = 0; i < class->columns->len; i++) {
    const Column *column = &g_array_index (class->columns, Column, i);
    ColumnReading reading
        = { g_string_chunk_insert (strings, column->header),
            g_string_chunk_insert (strings, column_meaning (column, asked, strings)),
            column->reason ? g_string_chunk_insert (strings, column->reason) : NULL,
            column->role == ROLE_UNKNOWN || column->role == ROLE_IGNORED };
    g_array_append_val (gradebook->columns, reading);
  }
}

static gboolean
has_column_for (const GArray *columns, guint question, Part part)
{
  for (guint i = 0; i < columns->len; i++) {
    const Column *column = &g_array_index (columns, Column, i);
    if (column->role == ROLE_ANSWER
        && (column->question == WHOLE_PAPER || column->question == question)
        && (column->part == PART_COUNT || column->part == part))
      return TRUE;
  }
  return FALSE;
}

static void
note_missing_columns (Gradebook *gradebook, const GArray *columns, const Asked *asked)
{
  g_autoptr (GPtrArray) missing = g_ptr_array_new ();
  for (guint i = 0; columns->len > 0 && i < asked->count; i++) {
    PartSet required = scheme_quiz (gradebook->scheme, i) ? PART_BIT (PART_COUNT)
                                                          : asked->questions[i].rubric.required;
    for (Part part = 0; part <= PART_COUNT; part++) {
      Column wanted = { .role = ROLE_ANSWER, .question = i, .part = part };
      if (required & PART_BIT (part) && !has_column_for (columns, i, part))
        g_ptr_array_add (missing, (gpointer) column_meaning (&wanted, asked, gradebook->strings));
    }
  }
  if (missing->len > 0)
    gradebook_note (
        gradebook, "No column holds %s, so everyone gets 0 there.",
        strings_list (gradebook->strings, (const char **) missing->pdata, missing->len, "or"));
}

static void
note_passed_over (Gradebook *gradebook, const GPtrArray *names, const char *why)
{
  if (names->len > 0)
    gradebook_note (
        gradebook, "Passed over, as %s: %s.", why,
        strings_list (gradebook->strings, (const char **) names->pdata, names->len, "and"));
}

static void
add_notes (Gradebook *gradebook, const Class *class, gboolean requires_nothing)
{
  note_passed_over (gradebook, class->ignored, "holding no answers");
  note_passed_over (gradebook, class->nameless, "being in a subfolder and naming no student");
  const GArray *pieces = class_at (class, 0)->pieces;
  if (requires_nothing && pieces->len == 1 && g_array_index (pieces, Piece, 0).part == PART_COUNT)
    gradebook_note (
        gradebook, "Each answer is marked on what it states; --require makes a missing part cost.");
}

static void
note_standings (Gradebook *gradebook)
{
  g_autoptr (GPtrArray) unplaced = list_standing (gradebook, STANDING_UNPLACED);
  g_autoptr (GPtrArray) missing = list_standing (gradebook, STANDING_MISSING);
  g_autoptr (GPtrArray) late = g_ptr_array_new ();
  g_autoptr (GPtrArray) blank = g_ptr_array_new ();
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (gradebook, i);
    if (grade->is_late && grade->adjustments->len == 0)
      lines_add (late, grade->student);
    if (grade->is_blank)
      lines_add (blank, grade->file ? grade->file : grade->student);
  }
  gradebook_note_some (gradebook, "No student could be found for", unplaced);
  gradebook_note_some (gradebook, "Nothing was handed in by", missing);
  gradebook_note_some (gradebook, "Handed in, but blank:", blank);
  gradebook_note_some (gradebook, "Late, and marked in full:", late);
}

static void
note_by_hand (Gradebook *gradebook)
{
  const Scheme *scheme = gradebook->scheme;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  for (guint i = 0; i < scheme->questions->len; i++) {
    if (scheme_is_by_hand (scheme, i))
      lines_add (names,
                 strings_printf (
                     gradebook->strings, "%s (%s)", scheme_label (scheme, i, gradebook->strings),
                     say_points (gradebook->strings, scheme_entry (scheme, i)->points)));
  }
  if (names->len > 0)
    gradebook_note (
        gradebook, "For a person to mark with --marks, and not in the points: %s.",
        strings_list (gradebook->strings, (const char **) names->pdata, names->len, "and"));
}

static gboolean
add_gradescope (Gradebook *gradebook, const Request *request, GError **error)
{
  FILE *out = request->host->create (request->host, request->options.gradescope, error);
  if (out)
    gradescope_write (gradebook_at (gradebook, 0), &request->options, out);
  return out != NULL;
}

/* A whole class without a score points to a mistake in the set-up, unless their files are scans for
 * a person to mark. */
static gboolean
check_any_marked (const Gradebook *gradebook, GError **error)
{
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (gradebook, i);
    if (grade->has_score
        || (gradebook->has_marks && grade->file && grade->standing == STANDING_HANDED_IN))
      return TRUE;
  }
  g_autoptr (GString) hint = g_string_new (NULL);
  for (guint i = 0; i < gradebook->columns->len; i++) {
    const ColumnReading *column = &g_array_index (gradebook->columns, ColumnReading, i);
    if (!column->is_ignored)
      g_string_append_printf (hint, "\nThe column '%s' was read as '%s'.",
                              say_on_one_line (gradebook->strings, column->header),
                              column->meaning);
  }
  g_string_append (hint, gradebook->columns->len > 0 ? "\n" COLUMN_HINT : "");
  const Grade *first = gradebook_at (gradebook, 0);
  return fail (error, "nobody could be marked\n%s: %s%s", first->student, first->error, hint->str);
}

/* Settles which grades count, and starts the files that go back to the students and to their site.
 */
static gboolean
hand_back (Gradebook *gradebook, const GradeSpec *spec, const StudentIndex *students,
           const Request *request, GError **error)
{
  Host *host = request->host;
  attempts_choose (gradebook, spec->attempt, spec->is_table);
  if (spec->gradescope)
    (spec->is_table ? gradescope_refuse_rows : gradescope_choose_upload) (gradebook);
  g_autoptr (ClassList) class = class_list_new (gradebook, students);
  if (spec->marks && !marks_apply (gradebook, class, host, spec->marks, error))
    return FALSE;
  note_standings (gradebook);
  if (!spec->marks)
    note_by_hand (gradebook);
  return (spec->gradescope ? add_gradescope (gradebook, request, error)
                           : check_any_marked (gradebook, error))
         && (!spec->fill.path || gradebook_fill (gradebook, class, &spec->fill, host, error))
         && (!spec->feedback || feedback_print (gradebook, class, spec->feedback, host, error));
}

static gboolean
mark_class (Gradebook *gradebook, const Request *request, const GradeSpec *spec,
            QuestionFinder *finder, GError **error)
{
  g_autoptr (Class) class = class_new ();
  if (!read_class (class, request, spec, finder, gradebook, error)
      || !finder_mark (finder, class, gradebook, error))
    return FALSE;
  ColumnRules rules = finder_column_rules (finder);
  add_column_readings (gradebook, class, &rules.asked);
  note_missing_columns (gradebook, class->columns, &rules.asked);
  add_notes (gradebook, class, !finder_require_parts (finder));
  if (spec->gradescope && !spec->is_table && !finder_require_parts (finder))
    gradebook_note (
        gradebook,
        "Without --require, Gradescope's total is for every part that an answer could state.");
  return hand_back (gradebook, spec, finder_students (finder), request, error);
}

Gradebook *
grade_class (const Request *request, GError **error)
{
  GradeSpec spec = { 0 };
  if (!read_spec (request, &spec, error))
    return NULL;
  for (guint i = 0; i < request->options.output.count; i++)
    folder_guard (request->host, request->options.output.items[i]);
  if (spec.gradescope)
    folder_guard (request->host, spec.gradescope);
  g_autoptr (Gradebook) gradebook = gradebook_new ();
  gradebook->weighted = spec.weighted;
  gradebook->has_marks = spec.marks != NULL;
  gradebook->keeps_replies = spec.feedback != NULL;
  g_autoptr (QuestionFinder) finder
      = finder_open (request, request->operand_count == 2 ? request->operands[0] : NULL,
                     spec.answers, gradebook->scheme, error);
  gboolean is_marked = finder && mark_class (gradebook, request, &spec, finder, error);
  gradebook_drop_replies (gradebook);
  if (is_marked)
    gradebook->circumstances = finder_circumstances (finder);
  for (guint i = 0; is_marked && i < request->options.output.count; i++)
    marks_table_guard (request->host, request->options.output.items[i]);
  return is_marked ? g_steal_pointer (&gradebook) : NULL;
}

static const OptionGroup own_options = {
  NULL,
  OPTIONS ({ "column", FIELD (column), "HEADER=PART",
             .help = "what a column holds: value, [2] pruned, B, student or ignore; repeatable" },
           { "attempt", FIELD (attempt),
             .help = "which of a student's submissions counts (a row for each)",
             .choices = attempt_names },
           { "marks", FIELD (marks), "FILE.csv",
             .help = "a person's marks; grade adds a row for each answer that needs one" },
           { "feedback", FIELD (feedback), "DIR|FILE.zip",
             .help = "write a PDF for each student; Canvas and Moodle take the zip back" },
           { "fill", FIELD (fill), "BOOK.csv",
             .help = "make the .csv of -o this gradebook, with the points in it" },
           { "as", FIELD (as), "HEADER", .help = "the column that --fill writes, or adds" },
           { "out-of", FIELD (out_of), "N",
             .help = "make --fill scale the points to a maximum of N", .least = 0.01, .most = 1e6 },
           { "student", FIELD (student), "ID",
             .help = "whose answer it is, whatever its name or its first line says" })
};

const Usage grade_usage
    = { "grade",
        "mark a class's answers",
        "INPUT ANSWERS",
        "plytree grade trees/deep-cutoff.tree trees/answers/class.csv --points pruned=4 -o "
        "grades.csv\n"
        "plytree examples -o trees && plytree grade trees/deep-cutoff.tree trees/answers --require "
        "value,pruned",
        .groups = GROUPS (&output_options, &own_options, &autograder_options, QUESTION_GROUPS,
                          &tree_options, &position_options),
        .idle = "title" };
