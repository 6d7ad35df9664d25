/* Indifference: the probabilities of the replies to one first move that make it as good as another.
 */
#include "methods/indifference/indifference.h"
#include "methods/catalogue.h"
#include "methods/depth-first/defaults.h"
#include "methods/expectimax.h"
#include "methods/indifference/equation.h"
#include "methods/json.h"
#include "search/minimax.h"

static const OptionGroup indifference_options = {
  "Indifference",
  OPTIONS (
      { "between", FIELD (conventions.between), "FIXED RANDOM",
        .help = "two first moves, by name or move; the replies to RANDOM get the probabilities",
        .label = "The two moves" },
      { "other", FIELD (conventions.other), .help = "how all other nodes are valued ()",
        .choices = WORDS ("minimax", "expectimax"), .label = "Other nodes",
        .labels = WORDS ("Minimax", "Expectimax") })
};

static gboolean
read_spec (const Options *options, const Tree *tree, SearchSpec *spec, GError **error)
{
  const Conventions *conventions = &options->conventions;
  if (conventions->between.count == 0 || conventions->between.count % 2 != 0)
    return fail (error, "indifference "
                        "needs " OPT ("between FIXED RANDOM") ": two of the root's moves, as "
                                                              "in " OPT ("between B C"));
  spec->fixed = conventions->between.first.start;
  spec->random = conventions->between.second.start;
  spec->others_by_expectimax = conventions->other.index == 1;
  if (!spec->others_by_expectimax && IS_GIVEN (conventions->opponent))
    return fail (error, OPT ("opponent") " has no effect without " OPT ("other expectimax"));
  return expectimax_read_spec (options, tree, spec, error);
}

/* The tree in which the opponent answers with the probabilities that were found. */
static Tree *
tree_at_indifference (const Tree *valued, const Indifference *indifference)
{
  Tree *tree = tree_copy (valued);
  Node *random = &tree->nodes[indifference->random];
  FOR_EACH_CHILD (reply, random) {
    tree->nodes[reply].probability = indifference->probabilities[reply - random->first_child];
    if (random->kind == NODE_CHANCE)
      tree->nodes[reply].label = NULL;
  }
  random->kind = NODE_CHANCE;
  return tree;
}

static gboolean
search_tree (SearchResult *search, GError **error)
{
  if (!find_two_moves (search->problem, &search->spec, &search->valued, &search->random, error)
      || (search->spec.others_by_expectimax && !search_randomise_opponent (search, error)))
    return FALSE;
  NodeKind mover = search->problem->tree->nodes[ROOT].kind;
  Indifference found = indifference_solve (search->trace, mover, search->valued, search->random);
  search->findings = g_memdup2 (&found, sizeof found);
  if (found.probabilities
      && !search_replace_tree (search, tree_at_indifference (search->tree, &found), error))
    return FALSE;
  minimax (search->trace);
  return TRUE;
}

static void
free_findings (gpointer findings)
{
  g_free (((Indifference *) findings)->probabilities);
  g_free (findings);
}

static const char *
say_title (const Words *words G_GNUC_UNUSED, const SearchResult *search G_GNUC_UNUSED)
{
  return "Indifference";
}

static const char *
say_caption (const Words *words, const SearchResult *search)
{
  const char *working = say_indifference_working (words, search);
  return working ? say (words, "\n%s", working) : "";
}

static void
write_settings (Json *json, const Words *words G_GNUC_UNUSED, const SearchSpec *spec)
{
  json_string (json, "other", spec->others_by_expectimax ? "expectimax" : "minimax");
}

static void
write_findings (Json *json, const Words *words, const SearchResult *search)
{
  static const char *const solution_names[] = { "none", "unique", "many" };
  const Indifference *result = indifference_of (search);
  const Node *random = &search->tree->nodes[result->random];
  json_name (json, "fixed", search->tree, result->fixed);
  json_name (json, "random", search->tree, result->random);
  json_value (json, "value", words, search->trace->truth[result->fixed]);
  json_string (json, "equation", say_indifference_equation (words, search));
  json_string (json, "solution", solution_names[result->solutions]);
  if (result->solutions == SOLUTIONS_NONE)
    json_name (json, "always_better", search->tree, result->always_better);
  if (result->solutions == SOLUTIONS_NONE
      || (result->solutions == SOLUTIONS_MANY && random->child_count == 2))
    return;
  json_open_object (json, "probabilities");
  FOR_EACH_CHILD (reply, random)
    json_value (json, tree_name (search->tree, reply), words,
                result->probabilities[reply - random->first_child]);
  json_close_object (json);
}

static gboolean
is_one_of_the_moves (const SearchResult *search, NodeId id)
{
  return id == search->valued || id == search->random;
}

/* The root makes no choice. The random move has a value only if probabilities were found, or if it
 * needs none. */
static gboolean
has_value (const SearchResult *search, NodeId id)
{
  return id != ROOT
         && (id != search->random || indifference_of (search)->probabilities
             || search->tree->nodes[id].child_count < 2);
}

static gboolean
pose (const QuestionType *type, const MethodCall *sheet, QuestionSpec *spec, GError **error)
{
  const Tree *tree = sheet->problem->tree;
  NodeId fixed = NO_NODE, random = NO_NODE;
  spec->parts = span_of (type->parts);
  spec->conventions.between = sheet->options->conventions.between;
  if (spec->conventions.between.count > 0)
    return TRUE;
  if (!find_indifference_pair (sheet->problem, &fixed, &random))
    return fail (error, "no two moves of this tree make an indifference question with a "
                        "solution\nName two with " OPT ("between") ".");
  spec->conventions.between
      = (Pair){ span_of (tree_name (tree, fixed)), span_of (tree_name (tree, random)), 2 };
  return TRUE;
}

static const char *
say_premise (const Words *words, const Question *question)
{
  const SearchResult *search = question->key.subject;
  return say (words,
              "The opponent answers %s at random, and all other play is optimal. %s is indifferent "
              "between %s and %s.",
              say_move (words, search->random),
              say_player (words, (Side) words->problem->tree->nodes[ROOT].kind),
              say_name (words, search->valued), say_name (words, search->random));
}

static const char *
say_prompt (const Words *words G_GNUC_UNUSED, const Question *question G_GNUC_UNUSED)
{
  return "With which probabilities are the replies played? If there are several solutions, give "
         "one; if there is none, write “none”.";
}

static void
add_working (Report *report, const Words *words, const Question *question)
{
  indifference_report (report, words, question->key.subject);
}

static void
add_blanks (GArray *blanks, const Words *words, const Question *question)
{
  const SearchResult *search = question->key.subject;
  FOR_EACH_CHILD (reply, &search->tree->nodes[search->random]) {
    Value probability = search->tree->nodes[reply].probability;
    blanks_add_entry (blanks, words, PART_PROBABILITIES, "p", reply,
                      indifference_of (search)->probabilities
                          ? number_short (words->strings, probability, NOTATION_FRACTION)
                          : "none");
  }
}

const DepthFirst indifference_method = {
  .method = { .usage = { "indifference", "the probabilities that make two first moves equally good",
                        "[INPUT] --between FIXED RANDOM",
                        "plytree indifference --tree '[[4, 6], [2, 10]]' --between B C", .groups = GROUPS (&indifference_options, &opponent_options, METHOD_GROUPS),
                        .idle = "practice collapse-pruned" },
    .title = "Indifference point",
    .conventions = GROUPS (&indifference_options, &opponent_options),
    .run = search_method_run,
    .parts = PART_BIT (PART_PROBABILITIES) | PART_BIT (PART_VALUES) | PART_BIT (PART_VALUE),
    .template_parts = PART_BIT (PART_PROBABILITIES),
    .set_question = search_set_question,
    .question_types = QUESTION_TYPES ({ "indifference", "probabilities" }),
    .pose = pose,
    .say_prompt = say_prompt,
    .say_premise = say_premise,
    .add_blanks = add_blanks,
    .add_working = add_working, },
  .lacks_best_move = TRUE,
  .search = search_tree,
  .say_title = say_title,
  .report_details = indifference_report,
  .read_spec = read_spec,
  .free_findings = free_findings,
  .say_outcome = say_indifference,
  .write_settings = write_settings,
  .write_findings = write_findings,
  .say_caption = say_caption,
  .is_highlighted = is_one_of_the_moves,
  .highlight_legend = "the two moves",
  .has_value = has_value,
  .own_parts = PART_BIT (PART_PROBABILITIES),
  .mark_own_parts = mark_probabilities,
  .explain_own_part = explain_probability,
};
