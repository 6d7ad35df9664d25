#include "mark/answer-sections.h"

#include "mark/answer-file.h"
#include "mark/answer-scan.h"

enum { MOST_DIGITS = 4 };

/* "[2]" and "Q2" are seldom anything but a heading, while "2." may be a number or an item of a
 * list. Either is more surely one if it stands alone, or before the label of a blank. */
enum { SURE_BY_PLACE = 1, SURE_BY_FORM = 2 };

typedef struct {
  guint number;    /* 0 if the line is no heading, and NO_QUESTION if it is that of none */
  guint certainty; /* the sum of the above that hold */
  Span line, rest;
  gboolean is_unclear; /* it has a bare number, on a sheet with lettered parts */
} Heading;

typedef struct {
  const Outline *outline;
  guint *certainties; /* by question: that of its surest heading */
  guint8 *is_begun;   /* by question */
  GArray *sections;
  gboolean has_sure_forms; /* its first heading has one, and so must all that have only a number */
} Splitter;

static guint
take_number (Span *rest)
{
  guint number = 0;
  *rest = span_trim (*rest);
  for (guint i = 0;
       i < MOST_DIGITS && span_peek (*rest) < 0x80 && g_ascii_isdigit (span_peek (*rest)); i++)
    number = 10 * number + span_take_char (rest) - '0';
  return number;
}

static guint
find_label (GStrv labels, guint problem, char letter)
{
  g_autofree char *label = g_strdup_printf ("%u(%c)", problem, letter);
  for (guint i = 0; labels[i]; i++) {
    if (g_str_equal (labels[i], label))
      return i;
  }
  return NO_QUESTION;
}

gboolean
answer_take_label (Span *rest, GStrv labels, guint *question)
{
  Span after = *rest;
  guint problem = take_number (&after);
  /* "3 (B)" is a value and a move. */
  gboolean is_spaced = span_take (&after, " ("),
           is_bracketed = is_spaced || span_take (&after, "(");
  gunichar letter = span_take_char (&after);
  if (!labels || problem == 0 || letter >= 0x80
      || !(is_spaced ? g_ascii_islower (letter) : g_ascii_isalpha (letter))
      || (is_bracketed ? !span_take (&after, ")") : g_unichar_isalnum (span_peek (after))))
    return FALSE;
  *question = find_label (labels, problem, g_ascii_tolower ((char) letter));
  *rest = after;
  return TRUE;
}

/* Takes what closes the number of a heading. That may be nothing if it IS_WORDED, as "Q2" is. */
static gboolean
take_closer (Span *rest, gboolean is_square, gboolean is_worded)
{
  if (is_square) {
    *rest = span_trim (*rest);
    return span_take (rest, "]");
  }
  gboolean is_closed
      = span_take (rest, ".") || span_take (rest, ")") || (is_worded && span_take (rest, ":"));
  return (is_closed || is_worded)
         && (span_is_empty (*rest) || g_unichar_isspace (span_peek (*rest)));
}

/* The number in a LINE such as "Problem 2" or "Problem 2: Pruning"; or 0. */
static guint
read_problem_title (Span line, GStrv labels)
{
  line = span_trim (line);
  guint number = labels && span_take (&line, "problem") ? take_number (&line) : 0;
  return span_is_empty (line) || span_take (&line, ":") ? number : 0;
}

/* Below the title of a PROBLEM, "(b)" is enough, as it is on the sheet. */
static Heading
read_part_heading (Span line, GStrv labels, guint problem)
{
  Span rest = line;
  gunichar letter = problem > 0 && span_take (&rest, "(") ? span_take_char (&rest) : 0;
  if (letter < 'a' || letter > 'z' || !span_take (&rest, ")"))
    return (Heading){ 0 };
  guint question = find_label (labels, problem, (char) letter);
  span_take (&rest, ":");
  return (Heading){ question == NO_QUESTION ? question : question + 1,
                    SURE_BY_FORM + (span_is_empty (span_trim (rest)) ? SURE_BY_PLACE : 0), line,
                    rest, FALSE };
}

/* PROBLEM keeps the number of the last title, from one LINE to the next. */
static Heading
read_heading (Span line, GStrv labels, guint *problem)
{
  Span rest = line = span_trim (line);
  guint titled = read_problem_title (line, labels);
  if (titled)
    *problem = titled;
  Heading part = read_part_heading (line, labels, *problem);
  if (part.number)
    return part;
  gboolean is_square = span_take (&rest, "["),
           is_worded = !is_square && (span_take (&rest, "question") || span_take (&rest, "q"));
  if (!is_square && !is_worded)
    span_take (&rest, "(");
  guint question = 0;
  gboolean is_label = answer_take_label (&rest, labels, &question);
  gboolean is_sure = is_square || is_worded || (is_label && rest.start[-1] == ')');
  guint number = !is_label                 ? take_number (&rest)
                 : question == NO_QUESTION ? question
                                           : question + 1;
  if (number == 0 || !take_closer (&rest, is_square, is_worded || is_label))
    return (Heading){ 0 };
  span_take (&rest, ":");
  Span after = rest, label = span_trim (span_take_until (&after, ':'));
  gboolean stands_clear = span_is_empty (label) || part_called (label) != PART_COUNT;
  return (Heading){ number, (is_sure ? SURE_BY_FORM : 0) + (stands_clear ? SURE_BY_PLACE : 0), line,
                    rest, labels && !is_label && !is_square };
}

static gboolean
starts_with_node (Span line, const NameIndex *names)
{
  g_autofree char *word = span_dup (answer_take_token (&line));
  return *word && name_index_find (names, word) != NO_NODE;
}

/* "4a" is a heading even after "2(b)", if it stands clear and cannot be the answer that SECTION is
 * still waiting for. */
static gboolean
is_clear_label (const Outline *outline, Heading heading, const AnswerSection *section)
{
  return outline->labels && !heading.is_unclear && heading.certainty & SURE_BY_PLACE
         && !(section && span_is_empty (span_trim (section->text)));
}

/* Whether HEADING ends the open SECTION, which may be NULL. Free text may cite
 * and number things as it likes, so there only a question's surest heading counts, and only once.
 * Elsewhere the same holds for the doubtful forms. */
static gboolean
starts_section (const Splitter *splitter, Heading heading, const AnswerSection *section)
{
  guint open = section ? section->question : NO_QUESTION;
  const Outline *outline = splitter->outline;
  const NameIndex *names = outline->names[open == NO_QUESTION ? 0 : open];
  gboolean is_free = open != NO_QUESTION && !names && !(outline->is_quiz && outline->is_quiz[open]);
  if (heading.number == 0 || (names && starts_with_node (heading.line, names)))
    return FALSE;
  if (!(heading.certainty & SURE_BY_FORM) && splitter->has_sure_forms
      && !is_clear_label (outline, heading, section))
    return FALSE;
  if (heading.certainty & SURE_BY_FORM && !is_free)
    return TRUE;
  if (heading.is_unclear)
    return open == NO_QUESTION;
  guint question = heading.number - 1;
  return question < outline->count && !splitter->is_begun[question]
         && heading.certainty == splitter->certainties[question]
         && (open == NO_QUESTION || question > open || heading.certainty & SURE_BY_PLACE);
}

static AnswerSection *
add_section (const Splitter *splitter, guint question, Span text)
{
  g_array_append_vals (splitter->sections, &(AnswerSection){ question, text, NULL }, 1);
  return &g_array_index (splitter->sections, AnswerSection, splitter->sections->len - 1);
}

static AnswerSection *
open_section (Splitter *splitter, Heading heading)
{
  const Outline *outline = splitter->outline;
  if (!memchr (splitter->is_begun, TRUE, outline->count))
    splitter->has_sure_forms = (heading.certainty & SURE_BY_FORM) != 0;
  guint question
      = heading.number <= outline->count && !heading.is_unclear ? heading.number - 1 : NO_QUESTION;
  AnswerSection *section = add_section (splitter, question, heading.rest);
  if (heading.is_unclear)
    fail_at (section->text = heading.line, &section->fault, NUMBER_IS_UNCLEAR);
  else if (heading.number == NO_QUESTION)
    fail_at (section->text = heading.line, &section->fault, "there is no such question");
  else if (question == NO_QUESTION)
    fail_at (heading.line, &section->fault, "there is no question %u", heading.number);
  else if (splitter->is_begun[question] && outline->labels)
    fail_at (heading.line, &section->fault, "question %s is answered twice",
             outline->labels[question]);
  else if (splitter->is_begun[question])
    fail_at (heading.line, &section->fault, "question %u is answered twice", heading.number);
  else
    splitter->is_begun[question] = TRUE;
  return section;
}

/* Above the first heading may stand comments, the student's name and the version. Returns NULL
 * for such a LINE. */
static AnswerSection *
open_without_heading (const Splitter *splitter, Span line)
{
  const Outline *outline = splitter->outline;
  if (!span_skip_separators (&line, "")
      || (outline->has_versions && span_is_given (answer_version (line)))
      || span_is_among (span_trim (span_take_until (&(Span){ NULL, line.start, line.end }, ':')),
                        "name student"))
    return NULL;
  AnswerSection *section = add_section (splitter, outline->count > 1 ? NO_QUESTION : 0, line);
  if (outline->count > 1)
    fail_at (line, &section->fault,
             "this belongs to no question\nStart each question's answer with its number, as in %s.",
             outline->labels ? outline->labels[0] : "[1]");
  return section;
}

static void
section_clear (gpointer section)
{
  g_clear_error (&((AnswerSection *) section)->fault);
}

Span
answer_preface (Span text, GStrv labels)
{
  Span rest = span_inside_fence (text), preface = { rest.source, rest.start, rest.start };
  guint problem = 0;
  while (!span_is_empty (rest)
         && read_heading (span_take_until (&rest, '\n'), labels, &problem).number == 0)
    preface.end = rest.start;
  return preface;
}

GArray *
answer_sections (Span text, const Outline *outline)
{
  guint count = outline->count;
  g_autofree guint *certainties = g_new0 (guint, count);
  g_autofree guint8 *is_begun = g_new0 (guint8, count);
  Splitter splitter = { outline, certainties, is_begun,
                        g_array_new (FALSE, FALSE, sizeof (AnswerSection)), FALSE };
  g_array_set_clear_func (splitter.sections, section_clear);
  guint problem = 0;
  for (Span rest = span_inside_fence (text); !span_is_empty (rest);) {
    Heading heading = read_heading (span_take_until (&rest, '\n'), outline->labels, &problem);
    if (heading.number > 0 && !heading.is_unclear && heading.number <= count)
      certainties[heading.number - 1] = MAX (certainties[heading.number - 1], heading.certainty);
  }
  AnswerSection *open = NULL;
  problem = 0;
  for (Span rest = span_inside_fence (text); !span_is_empty (rest);) {
    Span line = span_take_until (&rest, '\n');
    Heading heading = read_heading (line, outline->labels, &problem);
    if (read_problem_title (line, outline->labels))
      open = NULL;
    else if (starts_section (&splitter, heading, open))
      open = open_section (&splitter, heading);
    else if (open)
      open->text.end = line.end;
    else
      open = open_without_heading (&splitter, line);
  }
  return splitter.sections;
}
