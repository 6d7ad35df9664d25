#include "cli/asking.h"

#include "cli/order.h"
#include "cli/uct-options.h"

const OptionGroup asking_options = {
  "Questions",
  OPTIONS ({ "ask", "LIST",
             .help = "of minimax, alphabeta, worst, best, expectimax, indifference; or update, "
                     "scores, selection, switch" },
           { "fail", "soft|hard|window", .help = "demand this rule for what a node returns" },
           { "between", "FIXED RANDOM",
             .help = "the moves of the indifference question (a pair that has a solution)" })
};

typedef enum {
  ASK_MINIMAX,
  ASK_ALPHABETA,
  ASK_WORST,
  ASK_BEST,
  ASK_EXPECTIMAX,
  ASK_INDIFFERENCE,
  ASK_UPDATE,
  ASK_SCORES,
  ASK_SELECTION,
  ASK_SWITCH
} Ask;

static const char *const ask_names[]
    = { "minimax", "alphabeta", "worst",     "best",   "expectimax", "indifference",
        "update",  "scores",    "selection", "switch", NULL };

static const char *const ask_lines[]
    = { "--search minimax --require value",
        "--search alphabeta --require pruned,evaluated",
        "--search alphabeta --order worst --require order",
        "--search alphabeta --order best --require order,pruned,incorrect",
        "--search expectimax --require value",
        "--search indifference --require probabilities",
        "--search uct --require values",
        "--search uct --require scores",
        "--search uct --require selected",
        "--search uct --require switch" };

enum { MOST_VALUES_ASKED = 41 };

static const OptionGroup alphabeta_conventions
    = { NULL, OPTIONS ({ "cutoff", "RULE", .help = NULL }, { "fail", "RULE", .help = NULL }) };

static const char *
default_asks (const Problem *problem)
{
  NodeId fixed = NO_NODE, random = NO_NODE;
  if (problem->tree->is_mcts)
    return "update,scores,selection,switch";
  if (tree_count_kind (problem->tree, NODE_CHANCE) > 0)
    return "expectimax";
  if (!problem->game || !problem->game->type->weight)
    return "minimax,alphabeta";
  return find_indifference_pair (problem, &fixed, &random)
             ? "minimax,worst,best,expectimax,indifference"
             : "minimax,worst,best,expectimax";
}

static gboolean
append_between (const Request *request, const Problem *problem, GString *line, GError **error)
{
  NodeId pair[2] = { NO_NODE, NO_NODE };
  if (!request_has (request, "between") && !find_indifference_pair (problem, &pair[0], &pair[1]))
    return fail (error, "no two moves of this tree make an indifference question with a "
                        "solution\nName two with --between.");
  g_string_append (line, " --between");
  for (guint i = 0; i < 2; i++)
    command_append (line, request_has (request, "between") ? request_nth (request, "between", i)
                                                           : tree_name (problem->tree, pair[i]));
  return TRUE;
}

static gboolean
complete_line (const Request *request, const Problem *problem, Ask ask, GString *line,
               GError **error)
{
  const Tree *tree = problem->tree;
  gboolean has_chance = tree_count_kind (tree, NODE_CHANCE) > 0;
  if (ask == ASK_MINIMAX || ask == ASK_EXPECTIMAX) {
    if (tree->nodes[ROOT].kind == NODE_MAX
        || (tree->nodes[ROOT].kind == NODE_MIN && (ask == ASK_MINIMAX || has_chance)))
      g_string_append (line, ",best");
    if ((ask == ASK_MINIMAX || has_chance)
        && tree->count - tree_count_kind (tree, NODE_LEAF) <= MOST_VALUES_ASKED)
      g_string_append (line, ",values");
  }
  if (ask >= ASK_ALPHABETA && ask <= ASK_BEST)
    command_append_options (line, request, &alphabeta_conventions);
  if (ask >= ASK_UPDATE)
    command_append_options (line, request, &uct_options);
  if (ask >= ASK_UPDATE && !request_has (request, "winner"))
    g_string_append (line, " --winner max");
  return ask != ASK_INDIFFERENCE || append_between (request, problem, line, error);
}

gboolean
asking_choose (const Request *request, const Problem *problem, GPtrArray *lines, GError **error)
{
  Source usual
      = { "--ask", (char *) default_asks (problem), .length = strlen (default_asks (problem)) };
  Span list = source_span (&usual);
  if (!request_span (request, "ask", &list, error))
    return FALSE;
  do {
    guint ask;
    Span word = span_take_word (&list, ",");
    if (!span_to_choice (word, "question", ask_names, &ask, error))
      return FALSE;
    if ((ask >= ASK_UPDATE) != problem->tree->is_mcts)
      return fail_at (word, error, "this cannot be asked of %s",
                      problem->tree->is_mcts ? "an MCTS tree" : "a tree without wins/visits");
    g_autoptr (GString) line = g_string_new (ask_lines[ask]);
    if (!complete_line (request, problem, ask, line, error))
      return FALSE;
    g_ptr_array_add (lines, g_strdup (line->str));
  } while (span_skip_separators (&list, ","));
  return TRUE;
}
