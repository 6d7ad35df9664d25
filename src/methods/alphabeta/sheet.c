#include "methods/alphabeta/sheet.h"

#include "base/markup.h"
#include "methods/alphabeta/words.h"
#include "methods/depth-first/sheet.h"
#include "methods/revisits/revisits.h"

/* Those that ask for an ordering are named for their --order. */
const QuestionType alphabeta_question_types[] = { { "alphabeta", "pruned,evaluated" },
                                                  { "windows", "values,windows" },
                                                  { "deepening", "value,best,pruned,evaluated" },
                                                  { "aspiration", "value,pruned,evaluated" },
                                                  { "table", "value,hits,evaluated" },
                                                  { "worst", "order" },
                                                  { "best", "order,pruned,incorrect" },
                                                  { 0 } };

static gboolean
pose_deepening (const MethodCall *sheet, QuestionSpec *spec, GError **error)
{
  const Tree *tree = sheet->problem->tree;
  for (NodeId id = ROOT + 1; id < tree->count && !sheet->problem->game; id++) {
    if (!value_is_set (tree->nodes[id].value))
      return fail (error,
                   "deepening needs static evaluations, and %s has none\nWrite them in an outline, "
                   "or have them generated with " OPT ("exposes not-reordered") ".",
                   tree_name (tree, id));
  }
  spec->conventions.deepen = TRUE;
  spec->conventions.reorder = sheet->options->conventions.reorder;
  return TRUE;
}

gboolean
alphabeta_pose (const QuestionType *type, const MethodCall *sheet, QuestionSpec *spec,
                GError **error)
{
  const Conventions *given = &sheet->options->conventions;
  Conventions *asked = &spec->conventions;
  spec->parts = span_of (type->parts);
  if (tree_first_unknown (sheet->problem->tree) == NO_NODE)
    asked->order = given->order;
  for (Order order = 0; order_names[order]; order++) {
    if (g_str_equal (type->name, order_names[order]))
      asked->order = choice_of (order_names, order);
  }
  asked->cutoff = given->cutoff;
  /* The sheet states one rule for what a node returns, and without --fail any would be accepted. */
  asked->fail = IS_GIVEN (given->fail) ? given->fail : choice_of (fail_names, FAIL_SOFT);
  return g_str_equal (type->name, "deepening") ? pose_deepening (sheet, spec, error)
                                               : revisits_pose (type, sheet, spec, error);
}

const char *
alphabeta_say_premise (const Words *words, const Question *question)
{
  const SearchSpec *spec = &((const SearchResult *) question->key.subject)->spec;
  const char *order
      = spec->order == ORDER_REVERSE ? "Children are searched from right to left." : NULL;
  if (rules_have_window (&spec->rules))
    return say (words,
                "%s%sThe root starts with α = %s and β = %s, from MAX’s side. This window is a "
                "guess, which the search treats as what the players already have.",
                order ? order : "", order ? " " : "", say_value (words, spec->rules.alpha),
                say_value (words, spec->rules.beta));
  if (value_is_set (spec->revisits.guess))
    return say (words, "%s%sThe first guess is %s.", order ? order : "", order ? " " : "",
                say_value (words, spec->revisits.guess));
  if (!spec->deepens)
    return order;
  const char *sorting = spec->reorder == REORDER_NONE
                            ? "The children keep their order."
                            : say (words,
                                   "Before each later round, %s children are sorted by the values "
                                   "that they last returned, the mover’s best first; ties keep "
                                   "their order, and pruned children come last.",
                                   spec->reorder == REORDER_ROOT ? "the root’s" : "every player’s");
  return say (words,
              "%s%sA search deepens to depth 1, then 2, and so on to the leaves, with the static "
              "evaluations where a round stops. %s",
              order ? order : "", order ? " " : "", sorting);
}

static const char *
say_task (const Words *words, const SearchResult *search)
{
  const char *name = search->trace->from_mover ? "negamax" : "alpha-beta";
  if (search->spec.revisits.scouts || search->passes)
    name = search->spec.method->method.title;
  if (search->spec.revisits.has_table && !search->passes)
    name = say (words, "%s with a transposition table", name);
  if (search->spec.deepens)
    return say (words, "Run %s in this way, and answer for the last round.", name);
  if (search->spec.order == ORDER_WORST)
    return say (
        words,
        "Order the children so that %s prunes as little as it can: nothing, if that is possible.",
        name);
  if (search->spec.order == ORDER_BEST)
    return say (words, "Order the children so that %s visits as few nodes as it can.", name);
  return say (words, "Run %s%s.", name,
              search->spec.order == ORDER_REVERSE ? "" : " from left to right");
}

const char *
alphabeta_say_prompt (const Words *words, const Question *question)
{
  const char *entries
      = question_asks (question, PART_WINDOWS)
            ? " For each inner node, give the value v that it returns and the α and β with "
              "which it is entered, as v [α, β]; or write “pruned”."
        : question_asks (question, PART_VALUES)
            ? " For each inner node, give the value that it returns, or write “pruned”."
            : "";
  return say (words, "%s%s%s", say_task (words, question->key.subject),
              say_parts_asked (words, question, ~PART_BIT (PART_VALUES)), entries);
}

/* What the student is told of the leaves, after a space; or "". */
static const char *
say_known_bounds (const Words *words, const Rules *rules, gboolean from_mover)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  const char *text = "";
  for (Side side = SIDE_MAX; rules_have_range (rules) && side <= SIDE_MIN; side++) {
    Value extreme = side == SIDE_MAX ? rules->high : rules->low;
    if (value_is_finite (extreme))
      text = say (words, "%s No leaf is %s %s, so a %s node also stops when it has reached that%s.",
                  text, side == SIDE_MAX ? "above" : "below", say_value (words, extreme),
                  say_kind ((NodeKind) side),
                  side == SIDE_MIN && from_mover
                      ? say (words, ", which is %s from its side",
                             say_value (words, value_negate (pool, extreme)))
                      : "");
  }
  return *text ? say (words, "%s The root still starts from α = −∞ and β = ∞.", text) : text;
}

static const char *
say_chance_rule (const Rules *rules)
{
  if (!rules_have_range (rules))
    return " A chance node searches all its children, each from α = −∞ and β = ∞.";
  return " Chance nodes use Star1: one stops when its average cannot come back into its window, "
         "and gives each child the window in which that child could still matter, narrowed to the "
         "bounds on the leaves.";
}

#define V MATH ("v")
#define ALPHA MATH ("α")
#define BETA MATH ("β")

static const char *
say_when_to_cut (const Words *words, const Rules *rules, gboolean from_mover)
{
  gboolean is_strict = rules->cutoff == CUTOFF_STRICT;
  const char *high = is_strict ? MATH ("v > β") : MATH ("v ≥ β");
  const char *low = is_strict ? MATH ("v < α") : MATH ("v ≤ α");
  return say (words, "In %s, cut when %s, where " V " is the best value that the node has seen.",
              from_mover ? "negamax" : "alpha-beta",
              from_mover ? high : say (words, "%s at MAX, %s at MIN", high, low));
}

const char *
alphabeta_say_sheet_rules (const Words *words, const Question *question)
{
  static const char *const results[]
      = { (V ", even if that is outside its window"), (V ", clamped to its window"),
          (ALPHA " at MAX and " BETA " at MIN") };
  const SearchResult *search = question->key.subject;
  const Rules *rules = &search->spec.rules;
  gboolean has_chance = tree_count_kind (words->problem->tree, NODE_CHANCE) > 0;
  if (spec_revisits (&search->spec))
    return say (words, "%s A node returns %s.%s%s",
                say_when_to_cut (words, rules, search->trace->from_mover), results[FAIL_SOFT],
                say_revisiting_rules (words, search),
                search->trace->lookups ? " A leaf that the table answers is not evaluated." : "");
  return say (words, "%s A node returns %s.%s%s Naming a pruned node stands for all below it.",
              say_when_to_cut (words, rules, search->trace->from_mover),
              search->trace->from_mover && rules->fail == FAIL_WINDOW ? ALPHA
                                                                      : results[rules->fail],
              say_known_bounds (words, rules, search->trace->from_mover),
              has_chance ? say_chance_rule (rules) : "");
}

const char *
say_pruning_rules (const Words *words, const Rules *rules)
{
  return say (words, "%s%s%s", say_when_to_cut (words, rules, FALSE),
              say_known_bounds (words, rules, FALSE),
              tree_count_kind (words->problem->tree, NODE_CHANCE) > 0 ? say_chance_rule (rules)
                                                                      : "");
}
