/* Max-n, the method for a tree of payoffs. It also answers when minimax is asked of one. */
#include "methods/catalogue.h"
#include "methods/depth-first/sheet.h"
#include "methods/maxn/marking.h"

/* Without chance nodes, expectimax would have an opponent play at random, and here none is. */
static gboolean
takes_over (const MethodCall *call)
{
  const Tree *tree = call->problem->tree;
  return tree->player_count > 0
         && (call->method == &minimax_method.method
             || (call->method == &expectimax_method.method
                 && tree_count_kind (tree, NODE_CHANCE) > 0));
}

static Result
run (const MethodCall *call, GError **error)
{
  MaxnResult *result
      = call->problem->tree->player_count > 0
            ? maxn_result_new (call->problem, call->method->usage.name, (MaxnRules){ 0 }, error)
            : fail_null (error,
                         "max-n needs a payoff for each player at each leaf\nWrite them as "
                         "in (2, 7, 1), and give the number of players with " OPT ("payoffs") ".");
  if (result)
    result->lists_steps = call->options->steps;
  return (Result){ &maxn_type, result, .problem = call->problem };
}

static gboolean
set_question (const MethodCall *call, Question *question, GError **error)
{
  question->key = run (call, error);
  return question->key.subject
         && (question->references = maxn_references_new (question->key.subject));
}

static const char *
say_prompt (const Words *words, const Question *question)
{
  return say (words, "Back the payoffs up the tree.%s",
              say_parts_asked (words, question, G_MAXUINT));
}

static const char *
say_sheet_rules (const Words *words G_GNUC_UNUSED, const Question *question G_GNUC_UNUSED)
{
  return "A node’s value is a payoff for each player, in their order, written in brackets. Each "
         "player maximises their own, and takes the leftmost of children that tie.";
}

static void
add_blanks (GArray *blanks, const Words *words, const Question *question)
{
  const Maxn *maxn = ((const MaxnResult *) question->key.subject)->maxn;
  g_autoptr (GArray) best = maxn_best_moves (maxn);
  if (question_asks (question, PART_VALUE))
    blanks_add (blanks, words, PART_VALUE, say_payoffs (words, maxn->values[ROOT]), 0);
  if (question_asks (question, PART_BEST))
    blanks_add (blanks, words, PART_BEST, say_all (words, best), 0);
  for (NodeId id = question_asks (question, PART_VALUE);
       question_asks (question, PART_VALUES) && id < maxn->tree->count; id++) {
    if (maxn->tree->nodes[id].kind != NODE_LEAF)
      blanks_add_entry (blanks, words, PART_VALUES, NULL, id,
                        say_payoffs (words, maxn->values[id]));
  }
}

const Method maxn_method = {
  .usage = { "maxn", "payoff tuples: each player maximises their own", "[INPUT]",
             "plytree maxn trees/three-players.tree --steps -o key.png\n"
             "plytree maxn --tree '[[(1, 1), (-2, 0)], [(3, -1), (2, 5)]]' --payoffs 2",
             .groups = GROUPS (&tree_options, &output_options, &steps_options, &look_options,
                               &view_options),
             .idle = "practice collapse-pruned boards symmetry let" },
  .title = "Max-n, for payoffs",
  .conventions = NO_CONVENTIONS,
  .run = run,
  .leaves = LEAVES_PAYOFFS,
  .takes_over = takes_over,
  .parts = MAXN_PARTS,
  .template_parts = MAXN_PARTS,
  .misconceptions = MAXN_MISCONCEPTIONS,
  .set_question = set_question,
  .question_types = QUESTION_TYPES ({ "payoffs", .parts = NULL }),
  .pose = search_pose_as_written,
  .say_prompt = say_prompt,
  .say_sheet_rules = say_sheet_rules,
  .add_blanks = add_blanks,
};
