#include "course/grade/columns.h"

#include "base/suggest.h"

enum { LONGEST_LINE = 70, SHORTEST_CANVAS_ID = 3, LAST_RANK = 1000 };

typedef struct {
  const ColumnRules *rules;
  Strings *strings;
  const CsvRow *row;
  gboolean is_canvas, is_moodle, is_microsoft;
} HeaderRow;

const char *
say_on_one_line (Strings *strings, const char *text)
{
  GString *line = g_string_new (NULL);
  Span rest = span_trim (span_of (text));
  for (guint length = 0; !span_is_empty (rest) && length < LONGEST_LINE; length++) {
    gunichar c = span_take_char (&rest);
    g_string_append_unichar (line, g_unichar_iscntrl (c) ? ' ' : c);
  }
  g_string_append (line, span_is_empty (rest) ? "" : "…");
  return strings_take (strings, g_string_free (line, FALSE));
}

/* A header may hold "=", and a part cannot. */
static gboolean
read_named (Span text, const Asked *asked, Strings *strings, Column *column, GError **error)
{
  const char *equals = g_strrstr_len (text.start, text.end - text.start, "=");
  if (!equals)
    return fail_at (
        text, error,
        OPT ("column") " takes HEADER=PART\nAs in " OPT ("column 'Response 1=value'") ".");
  Span part = span_trim ((Span){ text.source, equals + 1, text.end });
  *column = header_read_exact (part, asked, strings);
  column->header
      = strings_take (strings, span_dup (span_trim ((Span){ NULL, text.start, equals })));
  column->is_named = TRUE;
  if (column->role != ROLE_UNKNOWN)
    return TRUE;
  SpanBrief given = span_brief (part);
  const char *nearest = suggest_nearest (given.text, part_names);
  return fail_at (part, error, "'%s' is no part of an answer, and no node\n%s", given.text,
                  nearest ? strings_printf (strings, "Did you mean '%s'?", nearest)
                          : "Write it as in value, [2] pruned, B, student or ignore.");
}

GArray *
columns_read_named (Texts texts, const Asked *asked, Strings *strings, GError **error)
{
  g_autoptr (GArray) named = g_array_new (FALSE, FALSE, sizeof (Column));
  for (guint i = 0; i < texts.count; i++) {
    Column column;
    if (!read_named (texts.items[i], asked, strings, &column, error))
      return NULL;
    g_array_append_val (named, column);
  }
  return g_steal_pointer (&named);
}

static gboolean
is_numbered (const char *header, const char *word)
{
  Span rest = span_of (header);
  return span_take (&rest, word) && g_ascii_isdigit (*rest.start)
         && !rest.start[strspn (rest.start, "0123456789.")];
}

static HeaderRow
header_row_of (const CsvRow *row, const ColumnRules *rules, Strings *strings)
{
  HeaderRow header = { rules, strings, .row = row };
  for (guint i = 0; i < row->count; i++) {
    Span cell = span_of (row->cells[i]);
    header.is_canvas |= span_is (cell, "n correct");
    header.is_moodle |= is_numbered (row->cells[i], "response ");
    header.is_microsoft |= span_is (cell, "start time") || span_is (cell, "completion time");
  }
  return header;
}

/* Canvas puts its own number for a question before the text, as in "880105: [3] values". */
static const char *
without_canvas_id (const HeaderRow *header, guint index)
{
  const char *text = header->row->cells[index];
  gsize digits = strspn (text, "0123456789");
  gboolean has_id = digits >= (header->is_canvas ? 1 : SHORTEST_CANVAS_ID) && text[digits] == ':';
  return has_id ? span_trim (span_of (text + digits + 1)).start : text;
}

/* Canvas heads a question's points with what it is worth, Moodle has the text of the question under
 * "Question 1", and Microsoft Forms numbers its rows under "ID". */
static gboolean
is_added_by_site (const HeaderRow *header, guint index)
{
  const char *text = header->row->cells[index];
  gboolean follows_canvas_question
      = index > 0 && without_canvas_id (header, index - 1) != header->row->cells[index - 1];
  return (follows_canvas_question && is_numbered (text, ""))
         || (header->is_moodle && is_numbered (text, "question "))
         || (header->is_microsoft && index == 0 && span_is (span_of (text), "id"));
}

/* Letter case and the kind of white space make no difference. */
static gboolean
is_same_header (const char *a, const char *b)
{
  Span left = span_trim (span_of (a)), right = span_trim (span_of (b));
  while (!span_is_empty (left)
         && g_unichar_tolower (span_peek (left)) == g_unichar_tolower (span_peek (right))) {
    span_take_char (&left);
    span_take_char (&right);
    span_skip_space (&left);
    span_skip_space (&right);
  }
  return span_is_empty (left) && span_is_empty (right);
}

static gboolean
names_column (const Column *named, const HeaderRow *header, guint index)
{
  return is_same_header (named->header, header->row->cells[index])
         || is_same_header (named->header, without_canvas_id (header, index));
}

static gboolean
is_in_roster (const GPtrArray *roster_headers, const char *text)
{
  for (guint i = 0; roster_headers && i < roster_headers->len; i++) {
    if (is_same_header (g_ptr_array_index (roster_headers, i), text))
      return TRUE;
  }
  return FALSE;
}

static Column
read_column (const HeaderRow *header, guint index)
{
  const ColumnRules *rules = header->rules;
  for (guint i = rules->named ? rules->named->len : 0; i > 0; i--) {
    if (names_column (&g_array_index (rules->named, Column, i - 1), header, index))
      return g_array_index (rules->named, Column, i - 1);
  }
  if (is_added_by_site (header, index))
    return (Column){ .role = ROLE_IGNORED };
  const char *text = without_canvas_id (header, index);
  Column column = header_read (span_of (text), &rules->asked, header->strings);
  if (column.role == ROLE_UNKNOWN && is_in_roster (rules->roster_headers, text))
    return (Column){ .role = ROLE_STUDENT, .rank = LAST_RANK };
  if (column.role == ROLE_UNKNOWN
      && (text != header->row->cells[index] || is_numbered (text, "response ")))
    return (Column){ .role = ROLE_IGNORED, .reason = "it names no part" };
  return column;
}

typedef struct {
  const ColumnRules *rules;
  const CsvRow *first;
} HeaderSearch;

/* A row of answers can hold nodes, numbers and the word "pruned". So each part counts once. Nodes
 * and numbers count once together, and not at all below a row that is as wide. */
static guint
count_headings (const CsvRow *row, gconstpointer data)
{
  const HeaderSearch *search = data;
  g_autoptr (Strings) strings = strings_new ();
  HeaderRow header = header_row_of (row, search->rules, strings);
  gboolean is_wider = row == search->first || row->count > row[-1].count;
  PartSet parts = 0;
  guint count = 0;
  for (guint i = 0; i < row->count; i++) {
    Column column = read_column (&header, i);
    Part part = column.label ? PART_COUNT : column.part;
    if (column.is_named || column.role == ROLE_STUDENT || column.role == ROLE_SURNAME)
      count++;
    else if (column.role == ROLE_ANSWER && (part != PART_COUNT || is_wider))
      parts |= PART_BIT (part);
  }
  return count + __builtin_popcount (parts);
}

static gboolean
check_named_exist (const HeaderRow *header, const Source *source, GError **error)
{
  const GArray *named = header->rules->named;
  for (guint i = 0; named && i < named->len; i++) {
    const Column *column = &g_array_index (named, Column, i);
    gboolean exists = FALSE;
    for (guint index = 0; index < header->row->count; index++)
      exists |= names_column (column, header, index);
    if (exists)
      continue;
    g_autofree char *fix = suggest_fix (column->header, (const char *const *) header->row->cells);
    return fail (error, "%s has no column '%s'\n%s", source->name,
                 say_on_one_line (header->strings, column->header), fix);
  }
  return TRUE;
}

/* A column without a number belongs to the first question if that asks for its part, and else to
 * the only one that does. */
static guint
question_asking_for (const Asked *asked, Part part)
{
  guint found = 0, count = 0;
  for (guint i = 0; i < asked->count; i++) {
    if (asked->questions[i].rubric.required & PART_BIT (part) && count++ == 0)
      found = i;
  }
  return count > 1 && found > 0 ? UNNUMBERED : found;
}

/* Settles the question of a column of answers. Returns why it fits none, or NULL. */
static const char *
place_answer (Column *column, const Asked *asked, Strings *strings)
{
  if (column->question == WHOLE_PAPER)
    return NULL;
  /* A form numbers its boxes even if they are all about one tree. */
  if (asked->count <= 1)
    column->question = 0;
  else if (column->question == UNNUMBERED)
    column->question = question_asking_for (asked, column->part);
  if (asked->count == 0)
    return NULL;
  if (column->question == UNNUMBERED)
    return strings_printf (strings, "several questions ask for %s", part_names[column->part]);
  if (column->question >= asked->count)
    return strings_printf (strings, "there is no question %u", column->question + 1);
  const Question *question = &asked->questions[column->question];
  if (column->part == PART_COUNT)
    return NULL;
  const char *number
      = asked->scheme ? scheme_number (asked->scheme, column->question, strings) : "1";
  if (!question->references)
    return strings_printf (strings,
                           asked->scheme && scheme_quiz (asked->scheme, column->question)
                               ? "question %s has no parts"
                               : "a person marks question %s",
                           number);
  if (!(question->references->parts & PART_BIT (column->part)))
    return strings_printf (strings, "an answer for %s has no part '%s'",
                           question->method->usage.name, part_names[column->part]);
  /* A column makes its part required, and a form's own numbers need not be those of the sheet. */
  PartSet on_sheet = asked->is_from_manifest ? question->rubric.required : 0;
  if (on_sheet && !(on_sheet & PART_BIT (column->part)))
    return strings_printf (strings, "question %s does not ask for %s", number,
                           part_names[column->part]);
  return NULL;
}

/* A slip in a header would otherwise drop the part from everyone's score. */
static const char *
misspelt_part (const char *header)
{
  const char *nearest = strlen (header) > 4 ? suggest_nearest (header, part_names) : NULL;
  return nearest && suggest_distance (header, nearest) == 1 ? nearest : NULL;
}

static gboolean
add_column (GArray *columns, const HeaderRow *header, ErrorParts place, GError **error)
{
  const Asked *asked = &header->rules->asked;
  Strings *strings = header->strings;
  Column column = read_column (header, columns->len);
  column.header = g_string_chunk_insert (strings, header->row->cells[columns->len]);
  const char *meant = column.role == ROLE_UNKNOWN ? misspelt_part (column.header) : NULL;
  if (meant)
    return fail_in (place, "",
                    strings_printf (strings,
                                    "the column '%s' is no part of an answer\nDid you mean '%s'?",
                                    column.header, meant),
                    error);
  if (column.role == ROLE_ANSWER && !column.reason)
    column.reason = place_answer (&column, asked, strings);
  else if (column.role == ROLE_TREE && asked->is_from_manifest)
    column.reason = "the manifest gives each student's tree";
  if (column.reason && column.is_named)
    return fail (error, OPT ("column") " does not fit '%s': %s",
                 say_on_one_line (strings, column.header), column.reason);
  if (column.reason)
    column.role = ROLE_IGNORED;
  g_array_append_val (columns, column);
  return TRUE;
}

static gboolean
is_about_student (const Column *column)
{
  return column->role == ROLE_STUDENT || column->role == ROLE_GIVEN_NAME
         || column->role == ROLE_SURNAME;
}

/* Columns of whole lines add up to one answer, so any number of them may stand together. */
static gboolean
hold_the_same (const Column *a, const Column *b)
{
  if (is_about_student (a) || is_about_student (b))
    return is_about_student (a) && is_about_student (b);
  if (a->role != b->role || a->role == ROLE_UNKNOWN || a->role == ROLE_IGNORED)
    return FALSE;
  return a->role != ROLE_ANSWER
         || (a->part != PART_COUNT && a->part == b->part && a->question == b->question
             && g_strcmp0 (a->label, b->label) == 0);
}

/* What --column gives to one column, no other holds by its header. */
static void
prefer_named (GArray *columns)
{
  Column *all = (Column *) (void *) columns->data;
  for (guint i = 0; i < columns->len; i++) {
    for (guint j = 0; all[i].is_named && j < columns->len; j++) {
      if (!all[j].is_named && hold_the_same (&all[i], &all[j]))
        all[j].role = ROLE_IGNORED;
    }
  }
}

static gboolean
check_no_rivals (const GArray *columns, const HeaderRow *header, ErrorParts place, GError **error)
{
  const Column *all = (const Column *) (void *) columns->data;
  Strings *strings = header->strings;
  for (const Column *a = all; a < all + columns->len; a++) {
    gboolean can_share = is_about_student (a) || a->role == ROLE_UNKNOWN || a->role == ROLE_IGNORED
                         || (a->is_named && !a->label && part_is_per_node (a->part));
    for (const Column *b = all; !can_share && b < a; b++) {
      if (!hold_the_same (a, b))
        continue;
      const char *text = strings_printf (
          strings, "the columns '%s' and '%s' are both read as '%s'\n%s",
          say_on_one_line (strings, b->header), say_on_one_line (strings, a->header),
          column_meaning (a, &header->rules->asked, strings),
          is_same_header (a->header, b->header)
              ? "Give one of them another header."
              : "Leave one out with " OPT ("column 'HEADER=ignore'") ", or give it another part.");
      return fail_in (place, "", text, error);
    }
  }
  return TRUE;
}

static Column *
first_with_role (const GArray *columns, ColumnRole role)
{
  for (guint i = 0; i < columns->len; i++) {
    Column *column = &g_array_index (columns, Column, i);
    if (column->role == role && *column->header)
      return column;
  }
  return NULL;
}

/* Failing a header that says so, the students are in the first column that is nothing else. */
static void
assume_student (const GArray *columns)
{
  Column *first = first_with_role (columns, ROLE_UNKNOWN);
  if (first && !first_with_role (columns, ROLE_STUDENT)
      && !first_with_role (columns, ROLE_GIVEN_NAME))
    first->role = first_with_role (columns, ROLE_SURNAME) ? ROLE_GIVEN_NAME : ROLE_STUDENT;
}

static gboolean
check_has_answers (const GArray *columns, Strings *strings, ErrorParts place, GError **error)
{
  if (first_with_role (columns, ROLE_ANSWER))
    return TRUE;
  const char *example = "Head the columns as in: student, value, best, pruned.";
  for (guint i = columns->len; i > 0; i--) {
    const Column *column = &g_array_index (columns, Column, i - 1);
    if (column->reason)
      example = strings_printf (strings, "'%s' is passed over: %s.",
                                say_on_one_line (strings, column->header), column->reason);
  }
  return fail_in (
      place, "",
      strings_printf (strings, "no column is a part of an answer\n%s\n%s", example, COLUMN_HINT),
      error);
}

gboolean
columns_lay_out (ColumnLayout *layout, const Source *source, const GArray *rows,
                 const ColumnRules *rules, Strings *strings, GError **error)
{
  HeaderSearch search = { rules, &g_array_index (rows, CsvRow, 0) };
  const CsvRow *found = csv_find_header (rows, count_headings, &search);
  HeaderRow header = header_row_of (found ? found : search.first, rules, strings);
  ErrorParts place = { source->name, .line = header.row->line };
  layout->header = header.row;
  layout->dash_is_blank = header.is_moodle;
  if (!check_named_exist (&header, source, error))
    return FALSE;
  while (layout->columns->len < header.row->count) {
    if (!add_column (layout->columns, &header, place, error))
      return FALSE;
  }
  prefer_named (layout->columns);
  assume_student (layout->columns);
  return check_no_rivals (layout->columns, &header, place, error)
         && check_has_answers (layout->columns, strings, place, error);
}
