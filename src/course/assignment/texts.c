#include "course/assignment/texts.h"

#include "base/markup.h"

#include <math.h>

/* Below this, the usual tolerance would be over a twentieth of the answer. */
#define SMALLEST_ROUNDED 0.1

/* Moves FAILURE, which has its place in TEXT, to where that stands in FIELD. */
static void
place_in_field (GError *failure, Field field, const char *text, GError **error)
{
  ErrorParts parts = error_parts (failure);
  fail_at (field_place_within (field, text, text_offset (text, parts.line, parts.column)), error,
           "%s%s%s", parts.message, parts.hint ? "\n" : "", parts.hint ? parts.hint : "");
  g_error_free (failure);
}

static void
warn_of_markup (TextReader *reader, Field field)
{
  reader->has_warned = TRUE;
  messages_add (
      reader->warnings,
      (Message){ MESSAGE_WARNING, field.file->source->name,
                 .line = field.value->start_mark.line + 1 },
      "this seems to be Markdown or mathematics, and is printed as it is typed\nTo have it "
      "set, start the file with 'format: 2'.");
}

/* "What is the # of leaves?" is "What is the" to YAML, but a comment may also be meant. */
static void
warn_of_comment (TextReader *reader, Field field)
{
  const char *end = field_place (field).end;
  if (field.value->data.scalar.style == YAML_PLAIN_SCALAR_STYLE && end[strspn (end, " \t")] == '#'
      && span_is_among (span_of (field_name (field)), "text solution instructions"))
    messages_add (
        reader->warnings,
        (Message){ MESSAGE_WARNING, field.file->source->name,
                   .line = field.value->end_mark.line + 1 },
        "the # starts a comment, so the text ends before it\nPut quotes around the text.");
}

/* Between double quotes, YAML reads \times as a tab and "imes". */
static gboolean
check_backslashes (Field field, const char *text, GError **error)
{
  Span typed = field_place (field);
  if (field.value->data.scalar.style != YAML_DOUBLE_QUOTED_SCALAR_STYLE || !strchr (text, '$'))
    return TRUE;
  for (const char *at = typed.start; at < typed.end; at += *at == '\\' ? 2 : 1) {
    if (*at == '\\' && g_ascii_isalpha (at[1]) && g_ascii_isalpha (at[2]))
      return fail_at ((Span){ typed.source, at, at }, error,
                      "YAML takes this backslash for an escape\nPut a text with a formula in "
                      "single quotes, or below a '|'.");
  }
  return TRUE;
}

gboolean
read_text (TextReader *reader, Field field, const char **text, GError **error)
{
  Assignment *assignment = reader->assignment;
  if (!field_text (field, FALSE, assignment->strings, text, error))
    return FALSE;
  if (field.value)
    warn_of_comment (reader, field);
  if (field.value && !reader->is_markdown && !reader->has_warned && markup_is_suspected (*text))
    warn_of_markup (reader, field);
  if (!field.value || !reader->is_markdown)
    return TRUE;
  if (!check_backslashes (field, *text, error))
    return FALSE;

  Source typed = { "text", (char *) *text, .length = strlen (*text) };
  GError *unsettable = NULL, *failure = NULL;
  *text = markup_read (source_span (&typed), assignment->strings, &unsettable, &failure);
  if (unsettable)
    place_in_field (unsettable, field, typed.text,
                    assignment->unsettable ? NULL : &assignment->unsettable);
  if (failure)
    place_in_field (failure, field, typed.text, error);
  return *text != NULL;
}

/* The index of the first item of LIST that is typed as ITEM is; or the count. */
static guint
find_item (Field list, Field item, Strings *strings)
{
  const char *wanted = "", *text = "";
  guint index = 0;
  field_text (item, FALSE, strings, &wanted, NULL);
  while (index < field_count (list)
         && field_text (field_at (list, index), FALSE, strings, &text, NULL)
         && !g_str_equal (text, wanted))
    index++;
  return index;
}

/* To YAML, [512, 1,024] has three items. Where no comma has a space, as in [1,2,3], that is meant.
 */
static gboolean
splits_number (Field list, Field item)
{
  const char *end = field_place (item).end;
  gboolean has_spaces = FALSE;
  for (guint i = 0; i < field_count (list); i++)
    has_spaces |= g_str_has_prefix (field_place (field_at (list, i)).end, ", ");
  return has_spaces && *end == ',' && g_ascii_isdigit (end[-1]) && g_ascii_isdigit (end[1]);
}

/* What is amiss with the choice ITEM of LIST, which reads as TEXT; or NULL. */
static const char *
find_fault (Field list, Field item, guint index, const char *text, Strings *strings)
{
  int open = 0;
  for (const char *at = text; *at; at++)
    open += (*at == '(') - (*at == ')');
  if (!*text)
    return "is empty";
  if (splits_number (list, item))
    return "ends at a comma between two digits\nPut one number in quotes, or a space between two.";
  if (find_item (list, item, strings) < index)
    return "is given twice";
  if (strstr (text, MARK_ITEM))
    return "would be a list\nWrite \\ before the sign or the full stop, and the choice in single "
           "quotes.";
  if (open > 0 && *field_place (list).start == '['
      && item.value->data.scalar.style == YAML_PLAIN_SCALAR_STYLE)
    return "ends at a comma, inside its brackets\nPut it in quotes.";
  return NULL;
}

static gboolean
read_choices (TextReader *reader, Field list, Quiz *quiz, GError **error)
{
  quiz->count = field_count (list);
  if (!field_is (list, YAML_SEQUENCE_NODE) || quiz->count < 2 || quiz->count > MOST_CHOICES)
    return fail_at (field_place (list), error,
                    "'choices' takes a list of 2 to %d texts\nWrite it as in [yes, no].",
                    MOST_CHOICES);
  const char **choices = assignment_new_list (reader->assignment, quiz->count);
  quiz->choices = choices;
  for (guint i = 0; i < quiz->count; i++) {
    Field item = field_at (list, i);
    if (!read_text (reader, item, &choices[i], error))
      return FALSE;
    const char *fault = find_fault (list, item, i, choices[i], reader->assignment->strings);
    if (fault)
      return fail_at (field_place (item), error, "this choice %s", fault);
  }
  return TRUE;
}

static gboolean
read_right_choices (Field answer, Field choices, Quiz *quiz, Strings *strings, GError **error)
{
  quiz->takes_several = field_is (answer, YAML_SEQUENCE_NODE);
  for (guint i = 0; i < (quiz->takes_several ? field_count (answer) : 1); i++) {
    Field item = quiz->takes_several ? field_at (answer, i) : answer;
    guint index = find_item (choices, item, strings);
    if (index == quiz->count)
      return fail_at (field_place (item), error,
                      "this is none of the choices\nWrite the answer as it stands among them.");
    quiz->right |= 1U << index;
  }
  if (!quiz->right)
    quiz->right = quiz_own_none (quiz);
  return TRUE;
}

/* Sets the tolerance of QUESTION, unless one IS_GIVEN, for the answer KEY at PLACE. The sheet asks
 * for two decimals, so a question that needs more says so. */
static gboolean
settle_tolerance (AssignedQuestion *question, gboolean is_given, Value key, Span place,
                  Strings *strings, GError **error)
{
  double number = value_to_double (key);
  if (!is_given && !value_is_integer (key)) {
    question->tolerance = USUAL_TOLERANCE;
    return fabs (number) >= SMALLEST_ROUNDED
           || fail_at (place, error,
                       "two decimals are too few for so small an answer\nGive a 'tolerance', by "
                       "which a number may be off.");
  }
  if (question->tolerance > 0 && question->tolerance < USUAL_TOLERANCE)
    question->text = strings_printf (strings, "%s Give it to within %s.", question->text,
                                     say_tolerance (strings, question->tolerance));
  else if (question->tolerance == 0 && !value_is_integer (key))
    question->text = strings_printf (strings, "%s Give it exactly.", question->text);
  return TRUE;
}

static gboolean
read_number (Field field, AssignedQuestion *question, Strings *strings, GError **error)
{
  Field answer = field_get (field, "answer");
  const char **number = &question->quiz.number;
  if (!field_is (answer, YAML_SCALAR_NODE) || !field_text (answer, FALSE, strings, number, NULL)
      || !number_is (span_of (*number)))
    return fail_at (field_place (answer), error,
                    "an answer without 'choices' is a number\nAdd 'choices', such as [true, "
                    "false]; or, for a person to mark, call it the 'solution'.");
  g_autoptr (ValuePool) pool = value_pool_new ();
  Source source = source_decoded (*number, field_place (answer));
  Value key;
  if (!number_parse (source_span (&source), pool, &key, error))
    return FALSE;
  if (!value_is_finite (key))
    return fail_at (field_place (answer), error,
                    "the answer must be finite\nOffer 'choices' instead.");
  return settle_tolerance (question, field_get (field, "tolerance").value != NULL, key,
                           field_place (answer), strings, error);
}

gboolean
read_quiz (TextReader *reader, Field field, AssignedQuestion *question, GError **error)
{
  Field choices = field_get (field, "choices"), answer = field_get (field, "answer");
  Strings *strings = reader->assignment->strings;
  if (!choices.value)
    return !answer.value || read_number (field, question, strings, error);
  if (!answer.value)
    return fail_at (field_key_place (choices), error,
                    "these choices have no 'answer'\nGive the right one, or a list of them.");
  return read_choices (reader, choices, &question->quiz, error)
         && read_right_choices (answer, choices, &question->quiz, strings, error);
}
