#include "methods/question.h"

#include "base/request-line.h"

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
                   .help = "a missing part is a mistake, as in pruned,values", .form = FORM_LIST },
                 { "points", FIELD (points), "WEIGHTS",
                   .help = "what parts are worth, as in pruned=4,values=2 (1 each)",
                   .idle_if = ON_TEMPLATE }) };

static gboolean
check_conventions_apply (const Options *options, const Method *method, GError **error)
{
  g_autoptr (GPtrArray) foreign = g_ptr_array_new ();
  all_conventions.expand (foreign);
  for (const OptionGroup *const *own = method->conventions; *own; own++)
    g_ptr_array_remove (foreign, (gpointer) *own);
  for (guint i = 0; i < foreign->len; i++) {
    const Option *given = options_first_given (options, foreign->pdata[i]);
    if (given)
      return fail (error, OPT ("%s") " does not apply to %s", given->name, method->usage.name);
  }
  return TRUE;
}

static gboolean
read_required (Span required, Question *question, GError **error)
{
  if (span_is_given (required))
    question->rubric.optional = 0;
  for (guint part; span_skip_separators (&required, ",");) {
    Span name = span_take_word (&required, ",");
    if (!span_to_choice (name, "part", part_names, &part, error))
      return FALSE;
    if (!(question->references->parts & PART_BIT (part)))
      return fail_at (name, error, "an answer for %s has no part '%s'",
                      question->method->usage.name, part_names[part]);
    question->rubric.required |= PART_BIT (part);
  }
  return TRUE;
}

gboolean
rubric_read_points (Span weights, Rubric *rubric, GError **error)
{
  guint part;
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
note_shared_word (Host *host, const Problem *problem)
{
  g_autoptr (Strings) strings = strings_new ();
  NodeId sharers[2];
  const char *word = problem_shared_word (problem, ROOT, sharers, strings);
  if (!word)
    return;
  const char *first = tree_name (problem->tree, sharers[0]);
  host_note (
      host, "'%s' stands for both %s and %s, so an answer '%s' %s.\nRename a node or a move.", word,
      first, tree_name (problem->tree, sharers[1]), word,
      g_str_equal (word, first) ? "is read as the node, and not as the move" : "cannot be read");
}

gboolean
question_set (const QuestionSpec *spec, const Problem *problem, Host *host, Question *question,
              GError **error)
{
  Options options = { .conventions = spec->conventions };
  MethodCall call = { spec->method, problem, &options, .host = host };
  const Method *method = method_for_call (&call, error);
  *question = (Question){ method, .rubric = rubric_default () };
  note_shared_word (host, problem);
  if (method && method->set_question (&call, question, error)
      && read_required (spec->parts, question, error)
      && rubric_read_points (spec->points, &question->rubric, error))
    return TRUE;
  question_clear (question);
  return FALSE;
}

gboolean
question_read (const Request *request, const Problem *problem, Question *question, GError **error)
{
  const Options *options = &request->options;
  QuestionSpec spec
      = { IS_GIVEN (options->search) ? method_called (marked_method_name (options->search.index))
                                     : method_usual_for (options, problem->tree),
          options->conventions, options->require, .points = options->points };
  *question = (Question){ 0 };
  return check_conventions_apply (options, spec.method, error)
         && question_set (&spec, problem, request->host, question, error);
}

static void
line_add_given (GString *line, const char *name, Span value)
{
  if (span_is_given (value))
    line_add (line, name, value.start);
}

/* The options keep the order that they have in existing folders, so that a second run leaves a
 * manifest as it is. */
char *
question_to_line (const QuestionSpec *spec)
{
  GString *line = g_string_new (NULL);
  const Conventions *all = &spec->conventions;
  Options others = { .conventions = *all };
  gboolean is_winner_typed = all->winner.source != NULL;
  others.conventions.order = (Choice){ 0 };
  others.conventions.range = (Span){ 0 };
  others.conventions.winner = is_winner_typed ? all->winner : (Span){ 0 };

  line_add (line, "search", spec->method->usage.name);
  line_add_given (line, "order", all->order.text);
  if (!spec->has_own_parts)
    line_add_given (line, "require", spec->parts);
  for (const OptionGroup *const *group = spec->method->conventions; *group; group++)
    line_add_group (line, &others, *group);
  if (!is_winner_typed)
    line_add_given (line, "winner", all->winner);
  if (spec->has_own_parts)
    line_add_given (line, "require", spec->parts);
  line_add_given (line, "range", all->range);
  return g_string_free (line, FALSE);
}

gboolean
question_from_line (const char *line, const Problem *problem, Host *host, Question *question,
                    GError **error)
{
  const Usage usage = { "check", .groups = GROUPS (QUESTION_GROUPS) };
  g_autoptr (Request) request = request_new (&usage, host);
  return request_read_line (request, line, error)
         && question_read (request, problem, question, error);
}

void
question_clear (Question *question)
{
  g_clear_pointer (&question->references, reference_set_free);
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
  g_auto (Words) words = words_new (question->references->problem);
  g_autoptr (GArray) blanks = question_blanks (&words, question);
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < blanks->len; i++) {
    const Blank *blank = &g_array_index (blanks, Blank, i);
    if (blank->answer)
      g_string_append_printf (text, "%s %s\n", blank->label, blank->answer);
  }
  return source_from_bytes ("key", text->str, text->len, NULL);
}

/* A window is written in the blank for its node's value. */
char *
question_part_key (const Question *question, Part part)
{
  Question narrowed = *question;
  narrowed.rubric.required &= PART_BIT (part) | (part == PART_WINDOWS ? PART_BIT (PART_VALUES) : 0);
  g_autoptr (Source) key = question_type_key (&narrowed);
  return g_strdup (key->text);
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
