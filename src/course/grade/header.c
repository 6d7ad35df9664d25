#include "course/grade/header.h"

#include "course/grade/wording.h"
#include "course/roster/headings.h"
#include "mark/answer-sections.h"

enum { LONGEST_LETTERED_NAME = 3 };

static Span
without_closing_marks (Span header)
{
  while (!span_is_empty (header) && strchr (":?*", header.end[-1]))
    header = span_trim ((Span){ header.source, header.start, header.end - 1 });
  return header;
}

/* A form may ask for a heading, as in "What is your NetID?". */
static char *
heading_asked_for (Span header)
{
  span_take (&header, "please ");
  if (!span_take (&header, "what is "))
    span_take (&header, "enter ");
  span_take (&header, "your ");
  return span_dup (without_closing_marks (header));
}

static gboolean
ends_with (Span text, const char *ending)
{
  gssize length = (gssize) strlen (ending);
  return text.end - text.start >= length
         && span_is ((Span){ NULL, text.end - length, text.end }, ending);
}

/* What a form adds of its own: times, sections, row numbers, and its marks for each question. */
static gboolean
is_bookkeeping (Span header)
{
  static const char *const phrases[]
      = { "start time",  "completion time", "last modified time", "started on",  "time taken",
          "total score", "total points",    "n correct",          "n incorrect", "quiz feedback" };
  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++) {
    if (span_is (header, phrases[i]))
      return TRUE;
  }
  return span_is_among (header, "timestamp date time submitted started completed duration state "
                                "status score points grade total group # no no. nr row")
         || ends_with (header, "[score]") || ends_with (header, "[feedback]")
         || span_take (&header, "points - ") || span_take (&header, "feedback - ")
         || span_take (&header, "grade/") || span_take (&header, "section");
}

/* Takes "[2]", "Q2:", "2." or "2(b)" from the start of a header. Sets DOUBT if that does not tell
 * the question. */
static guint
take_question (Span *header, GStrv labels, const char **doubt)
{
  Span rest = *header;
  guint number = 0;
  gboolean is_square = span_take (&rest, "[");
  if (!is_square && !span_take (&rest, "question "))
    span_take (&rest, "q");
  if (answer_take_label (&rest, labels, &number)) {
    span_skip_separators (&rest, "].:)-_");
    *header = rest;
    *doubt = number == NO_QUESTION ? "there is no such question" : NULL;
    return number == NO_QUESTION ? 0 : number;
  }
  for (; span_peek (rest) < 0x80 && g_ascii_isdigit (span_peek (rest)) && number < 1000;
       rest.start++)
    number = 10 * number + *rest.start - '0';
  if (number == 0 || (!span_is_empty (rest) && !strchr ("].:)-_ ", *rest.start)))
    return UNNUMBERED;
  span_skip_separators (&rest, "].:)-_");
  *header = rest;
  *doubt = labels && !is_square ? NUMBER_IS_UNCLEAR : NULL;
  return number - 1;
}

/* That of QUESTION or, if there is no such question, of the first that has one; or NULL. */
static const ReferenceSet *
references_of (const Asked *asked, guint question)
{
  if (question < asked->count)
    return asked->questions[question].references;
  for (guint i = 0; i < asked->count; i++) {
    if (asked->questions[i].references)
      return asked->questions[i].references;
  }
  return NULL;
}

static const NameIndex *
names_of (const Asked *asked, guint question)
{
  return references_of (asked, question) ? references_of (asked, question)->names : NULL;
}

/* Another student's variant may have a node that the one at hand lacks. */
static gboolean
is_node_name (const char *name, const Asked *asked, guint question)
{
  const NameIndex *names = names_of (asked, question);
  gsize capitals = strspn (name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  gboolean is_lettered = capitals > 0 && !name[capitals];
  if (!names)
    return is_lettered && capitals <= LONGEST_LETTERED_NAME;
  return name_index_find (names, name) != NO_NODE
         || (asked->is_from_manifest && is_lettered && capitals == 1);
}

/* "H pruned" or "C best", in a question about an unknown leaf. */
static gboolean
is_topic (Span text, const Asked *asked, guint question)
{
  if (!references_of (asked, question) || !references_of (asked, question)->unknown)
    return FALSE;
  g_autofree char *name = span_dup (span_take_word (&text, ""));
  return is_node_name (name, asked, question) && span_is_among (span_trim (text), "pruned best");
}

/* "B", "p", "p(G)", "uct(B)" or "H pruned". */
static gboolean
read_node_label (Span text, const Asked *asked, Strings *strings, Column *column)
{
  const char *label = strings_take (strings, span_dup (text));
  if (span_take (&text, "p(") || g_str_equal (label, "p"))
    column->part = PART_PROBABILITIES;
  else if (span_take (&text, "uct("))
    column->part = PART_SCORES;
  else if (is_topic (text, asked, column->question))
    column->part = PART_CASES;
  else if (is_node_name (label, asked, column->question))
    column->part = PART_VALUES;
  else
    return FALSE;
  column->label = column->part == PART_VALUES ? name_quoted (strings, label) : label;
  return TRUE;
}

/* Reads a question's number, a part's name or a node's. It leaves TEXT without the number. */
static Column
read_exact_answer (Span *text, const Asked *asked, Strings *strings)
{
  Column column = { .role = ROLE_ANSWER };
  column.question
      = take_question (text, asked->scheme ? asked->scheme->labels : NULL, &column.reason);
  gboolean is_numbered = column.question != UNNUMBERED;
  *text = without_closing_marks (*text);
  column.part = part_called (*text);
  if (span_is (*text, "answer"))
    column.question = is_numbered ? column.question : WHOLE_PAPER;
  else if (span_is_empty (*text)
               ? !is_numbered
               : column.part == PART_COUNT && !read_node_label (*text, asked, strings, &column))
    column.role = ROLE_UNKNOWN;
  return column;
}

static Column
read_answer (Span text, const Asked *asked, Strings *strings)
{
  Column column = read_exact_answer (&text, asked, strings);
  if (column.role == ROLE_ANSWER)
    return column;
  column.part = wording_read (text, names_of (asked, column.question));
  if (column.part != PART_COUNT) {
    column.role = ROLE_ANSWER;
  } else if (wording_mentions (text) != PART_COUNT) {
    column.role = ROLE_IGNORED;
    column.reason
        = strings_printf (strings, "no known phrase; if it asks for %s, say so with --column",
                          part_names[wording_mentions (text)]);
  }
  return column;
}

static gboolean
names_version (Span header, const Asked *asked)
{
  return asked->scheme && asked->scheme->has_versions && span_is (header, "version");
}

Column
header_read (Span header, const Asked *asked, Strings *strings)
{
  g_autofree char *heading = heading_asked_for (header);
  guint rank = heading_rank (heading);
  if (rank != NO_RANK)
    return (Column){ .role = ROLE_STUDENT, .rank = rank };
  ColumnRole role = heading_is_given_name (heading)            ? ROLE_GIVEN_NAME
                    : heading_is_surname (heading)             ? ROLE_SURNAME
                    : span_is (header, "attempt")              ? ROLE_ATTEMPT
                    : span_is (header, "tree")                 ? ROLE_TREE
                    : names_version (span_of (heading), asked) ? ROLE_VERSION
                                                               : ROLE_UNKNOWN;
  if (role != ROLE_UNKNOWN)
    return (Column){ .role = role };
  Column column = read_answer (header, asked, strings);
  /* A node may be called "no" or "total". */
  return !column.label && is_bookkeeping (header) ? (Column){ .role = ROLE_IGNORED } : column;
}

Column
header_read_exact (Span text, const Asked *asked, Strings *strings)
{
  ColumnRole role = span_is (text, "student")     ? ROLE_STUDENT
                    : span_is (text, "ignore")    ? ROLE_IGNORED
                    : span_is (text, "attempt")   ? ROLE_ATTEMPT
                    : span_is (text, "tree")      ? ROLE_TREE
                    : names_version (text, asked) ? ROLE_VERSION
                                                  : ROLE_UNKNOWN;
  return role == ROLE_UNKNOWN ? read_exact_answer (&text, asked, strings)
                              : (Column){ .role = role };
}

const char *
column_meaning (const Column *column, const Asked *asked, Strings *strings)
{
  static const char *const meanings[]
      = { [ROLE_UNKNOWN] = "ignore",     [ROLE_IGNORED] = "ignore",  [ROLE_STUDENT] = "student",
          [ROLE_GIVEN_NAME] = "student", [ROLE_SURNAME] = "student", [ROLE_ATTEMPT] = "attempt",
          [ROLE_TREE] = "tree",          [ROLE_VERSION] = "version" };
  if (column->role != ROLE_ANSWER)
    return meanings[column->role];
  const char *name = column->label                ? column->label
                     : column->part == PART_COUNT ? "answer"
                                                  : part_names[column->part];
  return asked->count > 1 && column->question < UNNUMBERED ? strings_printf (
             strings, "%s %s", scheme_label (asked->scheme, column->question, strings), name)
                                                           : name;
}
