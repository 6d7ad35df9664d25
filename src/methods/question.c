#include "methods/question.h"

#define MOST_POINTS 1e6

/* The name of the method at INDEX among those that can be marked. */
static const char *
marked_method_name (gsize index)
{
  for (gsize i = 0; method_at (i); i++) {
    if (method_at (i)->parts && index-- == 0)
      return method_at (i)->usage.name;
  }
  return NULL;
}

const OptionGroup marking_options
    = { "Marking",
        OPTIONS ({ "search", FIELD (search), "METHOD",
                   .help = "what was simulated: {} (by the tree)", .choice = marked_method_name },
                 { "require", FIELD (require), "PARTS",
                   .help = "a missing part is a mistake, as in pruned,values", .form = FORM_LIST,
                   .key = "parts" },
                 { "points", FIELD (points), "WEIGHTS",
                   .help = "what parts are worth, as in pruned=4,values=2 (1 each)",
                   .idle_if = ON_TEMPLATE }) };

const Usage question_usage = { "check", .groups = GROUPS (QUESTION_GROUPS) };

static gboolean
check_conventions_apply (const Request *request, const Method *method, GError **error)
{
  g_autoptr (GPtrArray) foreign = g_ptr_array_new ();
  all_conventions.expand (foreign);
  for (const OptionGroup *const *own = method->conventions; *own; own++)
    g_ptr_array_remove (foreign, (gpointer) *own);
  for (guint i = 0; i < foreign->len; i++) {
    const char *given = request_first_of (request, foreign->pdata[i]);
    if (given)
      return fail (error, OPT ("%s") " does not apply to %s", given, method->usage.name);
  }
  return TRUE;
}

static const Method *
read_method (const Request *request, const Tree *tree, GError **error)
{
  g_autofree const char **names = choices_list (marked_method_name);
  guint index = 0;
  if (!request_choice (request, "search", names, &index, error))
    return NULL;
  const Method *method = request_has (request, "search") ? method_called (names[index])
                                                         : method_usual_for (request, tree);
  return check_conventions_apply (request, method, error) ? method : NULL;
}

static gboolean
read_required (const Request *request, Question *question, GError **error)
{
  Span required = { 0 };
  if (!request_span (request, "require", &required, error))
    return FALSE;
  if (span_is_given (required))
    question->rubric.optional = 0;
  for (guint part; span_skip_separators (&required, ",");) {
    Span name = span_take_word (&required, ",");
    if (!span_to_choice (name, "part", part_names, &part, error))
      return FALSE;
    if (!(question->method->parts & PART_BIT (part)))
      return fail_at (name, error, "an answer for %s has no part '%s'",
                      question->method->usage.name, part_names[part]);
    question->rubric.required |= PART_BIT (part);
  }
  return TRUE;
}

gboolean
rubric_read_points (const Request *request, Rubric *rubric, GError **error)
{
  Span weights = { 0 };
  guint part;
  if (!request_span (request, "points", &weights, error))
    return FALSE;
  g_autoptr (ValuePool) pool = value_pool_new ();
  while (span_skip_separators (&weights, ",")) {
    Span number = span_take_until (&weights, ',');
    Value points;
    if (!span_to_choice (span_trim (span_take_until (&number, '=')), "part", part_names, &part,
                         error)
        || !number_parse (span_trim (number), pool, &points, error))
      return FALSE;
    rubric->points[part] = value_to_double (points);
    rubric->optional |= PART_BIT (part);
    if (rubric->points[part] < 0 || rubric->points[part] > MOST_POINTS)
      return fail_at (number, error, "points run from 0 to a million");
  }
  return TRUE;
}

/* An answer cannot always be told from another if one word stands for two moves. */
static void
note_shared_word (const Request *request, const Problem *problem)
{
  g_autoptr (Strings) strings = strings_new ();
  NodeId sharers[2];
  const char *word = problem_shared_word (problem, ROOT, sharers, strings);
  if (!word)
    return;
  const char *first = tree_name (problem->tree, sharers[0]);
  host_note (request->host,
             "'%s' stands for both %s and %s, so an answer '%s' %s.\nRename a node or a move.",
             word, first, tree_name (problem->tree, sharers[1]), word,
             g_str_equal (word, first) ? "is read as the node, and not as the move"
                                       : "cannot be read");
}

gboolean
question_read (const Request *request, const Problem *problem, Question *question, GError **error)
{
  MethodCall call = { read_method (request, problem->tree, error), problem, request, FALSE };
  const Method *method = call.method ? method_for_call (&call, error) : NULL;
  *question = (Question){ method, .rubric = rubric_default () };
  note_shared_word (request, problem);
  if (method && method->set_question (&call, question, error)
      && read_required (request, question, error)
      && rubric_read_points (request, &question->rubric, error))
    return TRUE;
  question_clear (question);
  return FALSE;
}

void
question_clear (Question *question)
{
  g_clear_pointer (&question->exercise, exercise_free);
}

GArray *
question_list_new (void)
{
  GArray *questions = g_array_new (FALSE, FALSE, sizeof (Question));
  g_array_set_clear_func (questions, (GDestroyNotify) question_clear);
  return questions;
}

const char *
question_say (const Words *words, const Question *question, const char *wording)
{
  const Method *method = question->method;
  const char *premise = method->say_premise ? method->say_premise (words, question) : NULL;
  const char *prompt = wording ? wording : method->say_prompt (words, question);
  return premise ? say (words, "%s %s", premise, prompt) : prompt;
}

GArray *
question_blanks (const Words *words, const Question *question)
{
  GArray *blanks = g_array_new (FALSE, FALSE, sizeof (Blank));
  question->method->add_blanks (blanks, words, question);
  return blanks;
}

Source *
question_type_key (const Question *question)
{
  g_auto (Words) words = words_new (question->exercise->problem);
  g_autoptr (GArray) blanks = question_blanks (&words, question);
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < blanks->len; i++) {
    const Blank *blank = &g_array_index (blanks, Blank, i);
    if (blank->answer)
      g_string_append_printf (text, "%s %s\n", blank->label, blank->answer);
  }
  return source_from_bytes ("key", text->str, text->len, NULL);
}

Source *
question_type_easier (const Question *question)
{
  Question easier = *question;
  easier.key
      = question->method->run_easier ? question->method->run_easier (question) : (Result){ 0 };
  if (!easier.key.subject)
    return NULL;
  Source *text = question_type_key (&easier);
  easier.key.type->free (easier.key.subject);
  return text;
}
