/* Turns a question's blanks into fields. Each response is put to the marker as a line of an answer,
 * so a site accepts what check does. The choices depend on the tree alone, and not on the key. */
#include "base/markup.h"
#include "base/number.h"
#include "course/bank/variant.h"
#include "mark/answer-read.h"
#include "methods/question.h"
#include "methods/uct/uct.h"

enum { MOST_RESPONSES = 100, MOST_REASONS = 2 };

typedef struct {
  Task *task;
  const Question *question;
  const Tree *tree;
  Words words;
  double tolerance; /* the instructor's */
  BankField *field; /* the latest */
} Asker;

static void
start_field (Asker *asker, FieldKind kind, Part part, const char *label)
{
  GArray *fields = asker->task->fields;
  BankField field = { kind, part, label ? markup_html (label, asker->words.strings) : NULL,
                      g_array_new (FALSE, FALSE, sizeof (Response)) };
  g_array_append_val (fields, field);
  asker->field = &g_array_index (fields, BankField, fields->len - 1);
}

static void
add_response (const Asker *asker, Response response)
{
  g_array_append_val (asker->field->responses, response);
}

static guint
count_right (const BankField *field)
{
  guint count = 0;
  FOR_EACH (Response, response, field->responses)
    count += response->is_right;
  return count;
}

static void
give_up (const Asker *asker, Part part)
{
  asker->task->unmarkable |= PART_BIT (part);
}

/* Whether ANSWER agrees with WAY as far as it goes: a list may lack nodes. */
static gboolean
agrees_with (const Asker *asker, const Reference *way, const Answer *answer)
{
  g_autoptr (Marking) marking = marking_new (way, answer, &asker->question->rubric, NULL);
  if (!marking)
    return FALSE;
  FOR_EACH (Mark, mark, marking->marks) {
    if (mark_is_error (mark) && !mark_is_omission (mark)
        && !(mark->part == PART_VISITED && mark->fault == FAULT_IS_VISITED))
      return FALSE;
  }
  return TRUE;
}

static Answer *
read_line (const Asker *asker, const char *line)
{
  Answer *answer = reference_set_new_answer (asker->question->references);
  if (!answer_read (answer, span_of (line), NULL))
    give_up (asker, asker->field->part);
  return answer;
}

/* The misconceptions that lead to the wrong ANSWER, in HTML; or NULL. */
static const char *
say_reasons (const Asker *asker, const Answer *answer)
{
  ReferenceSet *references = asker->question->references;
  const GPtrArray *ways = reference_set_wrong_ways (references);
  const char *text = NULL;
  MisconceptionSet named = 0;
  for (guint i = 0; i < ways->len && __builtin_popcountll (named) < MOST_REASONS; i++) {
    const Reference *way = ways->pdata[i];
    if (named & misconception_bit (way->misconception) || !agrees_with (asker, way, answer)
        || (way->type->is_far_fetched
            && way->type->is_far_fetched (reference_set_key (references), way, answer)))
      continue;
    named |= misconception_bit (way->misconception);
    text = say (&asker->words, "%s if you %s",
                text ? say (&asker->words, "%s, or", text) : "You would get this",
                misconception_descriptions[way->misconception]);
  }
  return text ? markup_html (say (&asker->words, "%s.", text), asker->words.strings) : NULL;
}

static Response
judge (const Asker *asker, const char *line)
{
  const GPtrArray *right = asker->question->references->right;
  g_autoptr (Answer) answer = read_line (asker, line);
  for (guint i = 0; i < right->len; i++) {
    if (agrees_with (asker, right->pdata[i], answer))
      return (Response){ .is_right = TRUE };
  }
  return (Response){ .feedback = say_reasons (asker, answer) };
}

/* Adds the choice TEXT, which an answer would have after START. */
static void
offer (const Asker *asker, const char *start, const char *text)
{
  if (asker->field->responses->len > MOST_RESPONSES)
    return;
  Response response = judge (asker, say (&asker->words, "%s %s", start, text));
  response.html = markup_html (text, asker->words.strings);
  add_response (asker, response);
}

/* What the leaves hold, once each, and for negamax their negatives too. */
static GPtrArray *
list_outcomes (const Asker *asker, gboolean with_infinities)
{
  const Tree *tree = asker->tree;
  g_autoptr (ValuePool) pool = value_pool_new ();
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (Value));
  GPtrArray *texts = g_ptr_array_new ();
  guint sides = reference_set_key (asker->question->references)->is_negated ? 2 : 1;
  if (with_infinities)
    g_array_append_vals (values, (Value[]){ VALUE_MINUS_INF, VALUE_INF }, 2);
  for (NodeId id = 0; id < tree->count; id++) {
    Value value = tree->nodes[id].value;
    if (tree->nodes[id].kind != NODE_LEAF)
      continue;
    if (!tree_payoffs (tree, id))
      g_array_append_vals (values, (Value[]){ value, value_negate (pool, value) }, sides);
    else if (!g_ptr_array_find_with_equal_func (texts, say_leaf (&asker->words, id), g_str_equal,
                                                NULL))
      lines_add (texts, say_leaf (&asker->words, id));
  }
  g_array_sort (values, value_compare_elements);
  FOR_EACH (Value, value, values) {
    if (texts->len == 0 || !value_equal (value[-1], value[0]))
      lines_add (texts, say_value (&asker->words, *value));
  }
  return texts;
}

static double
read_number (const char *text)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value value;
  return number_parse (span_of (text), pool, &value, NULL) ? value_to_double (value) : NAN;
}

/* A blank may hold only four digits, but the marker says in full what it expects. */
static double
find_number (const Asker *asker, const Blank *blank)
{
  if (!g_str_has_prefix (blank->answer, "≈"))
    return read_number (blank->answer);
  g_autoptr (Answer) answer = read_line (asker, say (&asker->words, "%s ∞", blank->label));
  g_autoptr (Marking) marking = marking_new (reference_set_key (asker->question->references),
                                             answer, &asker->question->rubric, NULL);
  FOR_EACH (Mark, mark, marking->marks) {
    if (mark_is_error (mark))
      return read_number (marking_explain (&asker->words, marking, mark).expected);
  }
  return NAN;
}

/* For a tree, a tolerance only widens the rounding, and makes no other whole number right. */
static Response
right_number (double number, double tolerance)
{
  if (number == round (number))
    return (Response){ .number = number, MIN (tolerance, 1 - USUAL_TOLERANCE), TRUE };
  return (Response){ .number = round (number * 1e4) / 1e4, MAX (tolerance, USUAL_TOLERANCE), TRUE };
}

static void
add_wrong_number (const Asker *asker, const Blank *blank, const char *text)
{
  Response response = judge (asker, say (&asker->words, "%s %s", blank->label, text));
  response.number = read_number (text);
  if (response.feedback && isfinite (response.number))
    add_response (asker, response);
}

static void
ask_number (Asker *asker, const Blank *blank)
{
  const Words *words = &asker->words;
  /* The UCT value of an unvisited child cannot be typed, and takes no work. */
  if (blank->part == PART_SCORES && isinf (read_number (blank->answer)))
    return;
  start_field (asker, FIELD_NUMBER, blank->part, blank->label);
  double number = find_number (asker, blank),
         tolerance = blank->part == PART_EVALUATED ? 0 : asker->tolerance;
  if (blank->part == PART_SCORES)
    tolerance += uct_score_leeway (asker->question->key.subject, blank->node);
  Response right = right_number (number, tolerance);
  add_response (asker, right);
  /* Many probabilities may solve one question. */
  for (int side = -1; blank->part == PART_PROBABILITIES && side <= 1; side += 2) {
    double beyond = number + side * (right.tolerance + 0.001);
    if (judge (asker, say (words, "%s %.6f", blank->label, beyond)).is_right)
      give_up (asker, blank->part);
  }
  if (!isfinite (number))
    give_up (asker, blank->part);
  if (blank->part == PART_EVALUATED) {
    for (guint count = MIN (tree_count_kind (asker->tree, NODE_LEAF), MOST_RESPONSES); count > 0;
         count--)
      add_wrong_number (asker, blank, say (words, "%u", count));
  } else if (blank->part == PART_VALUE) {
    g_autoptr (GPtrArray) outcomes = list_outcomes (asker, FALSE);
    for (guint i = 0; i < MIN (outcomes->len, MOST_RESPONSES); i++)
      add_wrong_number (asker, blank, outcomes->pdata[i]);
  }
}

/* A value is picked from a list wherever it might be no number. Each field is for a node's value
 * or, with a BOUND, for that end of its window. */
static void
ask_outcome (Asker *asker, const Blank *blank, const char *bound, gboolean may_be_pruned)
{
  const Words *words = &asker->words;
  const char *name = bound ? say_name (words, blank->node) : NULL;
  const char *start = bound ? say (words, "%s %s =", name, bound) : blank->label;
  start_field (asker, FIELD_ONE_CHOICE, bound ? PART_WINDOWS : blank->part,
               bound ? say (words, "%s at %s =", bound, name) : start);
  g_autoptr (GPtrArray) outcomes = list_outcomes (asker, bound != NULL);
  for (guint i = 0; i < outcomes->len; i++)
    offer (asker, start, outcomes->pdata[i]);
  if (may_be_pruned)
    offer (asker, blank->label, "pruned");
}

static void
ask_value (Asker *asker, const Blank *blank)
{
  gboolean may_be_pruned
      = blank->part == PART_VALUES && asker->question->method->parts & PART_BIT (PART_WINDOWS);
  gboolean is_number = !may_be_pruned;
  for (NodeId id = 0; id < asker->tree->count; id++)
    is_number &= !tree_payoffs (asker->tree, id) && value_is_finite (asker->tree->nodes[id].value);
  if (is_number)
    ask_number (asker, blank);
  else
    ask_outcome (asker, blank, NULL, may_be_pruned);
  if (blank->part == PART_VALUES && question_asks (asker->question, PART_WINDOWS)) {
    ask_outcome (asker, blank, "α", TRUE);
    ask_outcome (asker, blank, "β", TRUE);
  }
}

/* One set holds what each node could have after a playout, since a field for each node would pay
 * for leaving it alone. A draw is offered only where the question has stated one. */
static void
ask_counts (Asker *asker, const GArray *blanks)
{
  const Tree *tree = asker->tree;
  g_autoptr (ValuePool) pool = value_pool_new ();
  const Value gains[] = { tree->tally.loss, tree->tally.win, tree->tally.draw };
  guint changed = 0;
  FOR_EACH (Blank, blank, blanks)
    changed += blank->part == PART_VALUES && blank->answer;
  start_field (asker, FIELD_SEVERAL_CHOICES, PART_VALUES,
               "Tick the new wins/visits of each node that changes:");
  for (guint count = 2; count <= G_N_ELEMENTS (gains) && count_right (asker->field) != changed;
       count++) {
    g_array_set_size (asker->field->responses, 0);
    for (guint i = 0; i < tree->count * count; i++) {
      const Node *node = &tree->nodes[i / count];
      const char *counts = tally_text (
          asker->words.strings, value_add (pool, node->value, gains[i % count]), node->visits + 1);
      offer (asker, "",
             say (&asker->words, "%s = %s", say_name (&asker->words, i / count), counts));
    }
  }
  if (count_right (asker->field) != changed)
    give_up (asker, PART_VALUES);
}

/* A cut can be named by its top or by all below it. Among the leaves it has just one spelling. */
static void
ask_nodes (Asker *asker, const Blank *blank)
{
  gboolean is_of_leaves
      = blank->part == PART_PRUNED || (blank->part >= PART_ALWAYS && blank->part <= PART_NEVER);
  start_field (
      asker, FIELD_SEVERAL_CHOICES, blank->part,
      say (&asker->words, "%s tick every such %s.", blank->label, is_of_leaves ? "leaf" : "node"));
  for (NodeId id = 0; id < asker->tree->count; id++) {
    if (!is_of_leaves || asker->tree->nodes[id].kind == NODE_LEAF)
      offer (asker, blank->label, say_name (&asker->words, id));
  }
  Response none = judge (asker, say (&asker->words, "%s none", blank->label));
  add_response (asker,
                (Response){ "none", .is_right = none.is_right && !count_right (asker->field) });
}

static void
ask_move (Asker *asker, const Blank *blank)
{
  start_field (asker, FIELD_ONE_CHOICE, blank->part, blank->label);
  FOR_EACH_CHILD (child, &asker->tree->nodes[ROOT])
    offer (asker, blank->label, say_name (&asker->words, child));
}

static void
ask_path (Asker *asker, const Blank *blank)
{
  start_field (asker, FIELD_ONE_CHOICE, blank->part, blank->label);
  for (NodeId id = 0; id < asker->tree->count; id++) {
    if (asker->tree->nodes[id].child_count == 0)
      offer (asker, blank->label, say_path (&asker->words, id));
  }
}

/* An order of visits, a condition and the c at which a choice changes have too many right forms. */
static void (*const askers[PART_COUNT]) (Asker *asker, const Blank *blank) = {
  [PART_VALUE] = ask_value,          [PART_VALUES] = ask_value,
  [PART_EVALUATED] = ask_number,     [PART_SCORES] = ask_number,
  [PART_PROBABILITIES] = ask_number, [PART_BEST] = ask_move,
  [PART_CHILD] = ask_move,           [PART_PATH] = ask_path,
  [PART_SELECTED] = ask_path,        [PART_PRUNED] = ask_nodes,
  [PART_VISITED] = ask_nodes,        [PART_INCORRECT] = ask_nodes,
  [PART_ALWAYS] = ask_nodes,         [PART_SOMETIMES] = ask_nodes,
  [PART_NEVER] = ask_nodes,          [PART_AGAIN] = ask_nodes,
  [PART_HITS] = ask_nodes,
};

static void
ask_blanks (Asker *asker)
{
  g_autoptr (GArray) blanks = question_blanks (&asker->words, asker->question);
  gboolean has_counts = asker->tree->is_mcts && question_asks (asker->question, PART_VALUES);
  if (has_counts)
    ask_counts (asker, blanks);
  FOR_EACH (Blank, blank, blanks) {
    if (askers[blank->part] && !asker->question->has_many_keys
        && !(has_counts && blank->part == PART_VALUES))
      askers[blank->part](asker, blank);
  }
  PartSet asked = 0;
  FOR_EACH (BankField, field, asker->task->fields) {
    guint count = field->responses->len;
    asked |= PART_BIT (field->part);
    if (field->kind != FIELD_NUMBER
        && (count < 2 || count > MOST_RESPONSES || !count_right (field)))
      give_up (asker, field->part);
  }
  asker->task->unmarkable |= asker->question->rubric.required & ~asked;
}

static void
ask_quiz (Asker *asker, const Quiz *quiz)
{
  FieldKind kind = quiz->takes_several ? FIELD_SEVERAL_CHOICES : FIELD_ONE_CHOICE;
  start_field (asker, quiz->number ? FIELD_NUMBER : kind, PART_COUNT, NULL);
  if (quiz->number) {
    double number = read_number (quiz->number);
    add_response (asker, (Response){ .number = number, asker->tolerance, TRUE });
    /* A site takes no fractions, so it cannot ask for a third exactly. */
    if (asker->tolerance == 0 && number != round (number * 1e6) / 1e6)
      give_up (asker, PART_VALUE);
  }
  for (guint i = 0; i < quiz->count; i++)
    add_response (asker, (Response){ markup_html_with_tex (quiz->choices[i], asker->words.strings),
                                     .is_right = (quiz->right >> i & 1) != 0 });
  if (quiz->takes_several && !quiz_own_none (quiz))
    add_response (asker, (Response){ "none of these", .is_right = quiz->right == 0 });
}

void
task_add_fields (Task *task, const Paper *paper, Strings *strings)
{
  const AssignedQuestion *assigned = assignment_question (paper->assignment, task->index);
  const Problem *problem = paper->problems->pdata[assigned->problem];
  Asker asker = { task,
                  paper_question (paper, task->index),
                  problem ? problem->tree : NULL,
                  { problem, strings },
                  .tolerance = assigned->tolerance };
  if (is_quiz (&assigned->quiz))
    ask_quiz (&asker, &assigned->quiz);
  else if (assigned->method && problem)
    ask_blanks (&asker);
}

double
task_share (const Task *task, const BankField *field)
{
  guint parts = 0, alike = 0;
  PartSet seen = 0;
  FOR_EACH (BankField, other, task->fields) {
    parts += !(seen & PART_BIT (other->part));
    seen |= PART_BIT (other->part);
    alike += other->part == field->part;
  }
  return 1.0 / parts / alike;
}
