#include "methods/expectimax.h"

#include "methods/catalogue.h"
#include "methods/depth-first/defaults.h"
#include "search/minimax.h"

const OptionGroup opponent_options = {
  "Expectimax",
  OPTIONS (
      { "opponent", FIELD (conventions.opponent),
        .help = "how MIN plays: uniform, or weighted by the cells' values (default for misere)",
        .choices = opponent_names + OPPONENT_UNIFORM, .label = "MIN plays at random",
        .labels = WORDS ("All moves alike", "By the cells’ values"), .idle_if = WITHOUT_OPPONENT })
};

gboolean
leaves_opponent_to_chance (const Tree *tree)
{
  return tree_count_kind (tree, NODE_CHANCE) == 0 && tree_count_kind (tree, NODE_MIN) > 0;
}

gboolean
expectimax_read_spec (const Options *options, const Tree *tree G_GNUC_UNUSED, SearchSpec *spec,
                      GError **error G_GNUC_UNUSED)
{
  Choice opponent = options->conventions.opponent;
  spec->opponent = IS_GIVEN (opponent) ? OPPONENT_UNIFORM + opponent.index : OPPONENT_DEFAULT;
  return TRUE;
}

gboolean
search_randomise_opponent (SearchResult *search, GError **error)
{
  Opponent opponent = search->spec.opponent;
  search->spec.opponent = OPPONENT_DEFAULT;
  if (!leaves_opponent_to_chance (search->tree))
    return TRUE;
  search->spec.opponent = opponent_resolve (search->problem, opponent);
  search->baseline = search->trace;
  return search_replace_tree (search, opponent_randomise (search->problem, opponent, error), error);
}

static gboolean
search_tree (SearchResult *search, GError **error)
{
  if (!search_randomise_opponent (search, error))
    return FALSE;
  minimax (search->trace);
  return TRUE;
}

static const char *
say_title (const Words *words G_GNUC_UNUSED, const SearchResult *search G_GNUC_UNUSED)
{
  return "Expectimax";
}

/* "Minimax gives 3 and also plays B." */
static const char *
say_baseline (const Words *words, const SearchResult *search)
{
  const Trace *trace = search->trace, *baseline = search->baseline;
  g_autoptr (GArray) best = trace_best_moves (trace);
  g_autoptr (GArray) safest = trace_best_moves (baseline);
  Value before = baseline->truth[ROOT], after = trace->truth[ROOT];
  const char *values = value_equal (before, after)
                           ? "Minimax gives the same value"
                           : say (words, "Minimax gives %s", say_value (words, before));
  if (!value_equal (before, after) && value_is_finite (before) && value_is_finite (after))
    values = say (words, "%s, which is %s less,", values,
                  number_short (words->strings, value_subtract (trace->pool, after, before),
                                search->tree->notation));
  if (safest->len == 0)
    return say (words, "%s.", values);

  gboolean is_same = best->len == safest->len
                     && memcmp (best->data, safest->data, best->len * sizeof (NodeId)) == 0;
  return say (words, "%s and %s %s%s.", values, is_same ? "also plays" : "plays",
              say_moves (words, NODE_LIST (safest), "or"),
              is_same || best->len == 0 ? "" : " instead");
}

static void
report_details (Report *report, const Words *words, const SearchResult *search)
{
  report_sentence (report, "%s",
                   search->baseline ? say_baseline (words, search)
                   : tree_count_kind (search->tree, NODE_CHANCE) > 0
                       ? "The tree has chance nodes, so it is evaluated as written."
                       : "MIN has no move in this tree, so nothing is left to chance.");
  search_report_effort (report, words, search);
}

static const char *
say_caption (const Words *words, const SearchResult *search)
{
  return search->baseline ? say (words, " %s", say_baseline (words, search)) : "";
}

static gboolean
pose (const QuestionType *type G_GNUC_UNUSED, const MethodCall *sheet, QuestionSpec *spec,
      GError **error G_GNUC_UNUSED)
{
  const Tree *tree = sheet->problem->tree;
  spec->parts = search_usual_parts (tree, tree_count_kind (tree, NODE_CHANCE) > 0);
  spec->conventions.opponent = sheet->options->conventions.opponent;
  return TRUE;
}

static const char *
say_premise (const Words *words, const Question *question)
{
  const char *opponent = say_opponent (words, question->key.subject);
  return opponent ? say (words, "Suppose that %s", opponent) : NULL;
}

const DepthFirst expectimax_method = {
  .method = { .usage = { "expectimax",
                        "a tree with chance nodes, or an opponent who plays at random", "[INPUT]",
                        "plytree expectimax --tree '[[3, 12, 8], [2, 4, 6], [14, 5, 2]]'\n"
                        "plytree expectimax --game misere --board XO./O.X/.XO -o key.png", .groups = GROUPS (&opponent_options, METHOD_GROUPS),
                        .idle = "collapse-pruned" },
    .title = "Expectimax",
    .conventions = GROUPS (&opponent_options),
    .run = search_method_run, .leaves = LEAVES_UNKNOWN,
    .parts = SEARCH_PARTS | VISIT_PARTS | PART_BIT (PART_VISITED),
    .template_parts = SEARCH_PARTS,
    .misconceptions = SEARCH_MISCONCEPTIONS,
    .set_question = search_set_question,
    .question_types = QUESTION_TYPES ({ "expectimax", .parts = NULL }),
    .pose = pose,
    .say_prompt = search_say_prompt,
    .say_premise = say_premise,
    .add_blanks = search_add_blanks,
    .add_working = search_add_working,
    .run_easier = search_run_easier, },
  .search = search_tree,
  .say_title = say_title,
  .report_details = report_details,
  .read_spec = expectimax_read_spec,
  .say_caption = say_caption,
};
