#include "games/problem.h"

#include "tree/spelling.h"

void
problem_free (Problem *problem)
{
  g_clear_pointer (&problem->tree, tree_free);
  g_clear_pointer (&problem->game, game_free);
  g_free (problem);
}

static void
play_down_to (Game *game, const Tree *tree, NodeId node)
{
  if (node == ROOT)
    return;
  play_down_to (game, tree, tree->nodes[node].parent);
  game->type->play (game, tree->nodes[node].move);
}

Game *
problem_position (const Problem *problem, NodeId node)
{
  Game *game = game_copy (problem->game);
  play_down_to (game, problem->tree, node);
  return game;
}

/* Under a chance node the label is the probability as written, which names no move. */
static const char *
written_move (const Tree *tree, NodeId node)
{
  return value_is_set (tree->nodes[node].probability) ? NULL : tree->nodes[node].label;
}

const char *
problem_move_name (const Problem *problem, NodeId node, Strings *strings)
{
  const Game *game = problem->game;
  if (!game || node == ROOT)
    return written_move (problem->tree, node);
  return game->type->move_name (game, problem->tree->nodes[node].move, strings);
}

const char *
problem_move_phrase (const Problem *problem, NodeId node, Strings *strings)
{
  const Game *game = problem->game;
  if (!game || node == ROOT)
    return written_move (problem->tree, node);
  return game->type->move_phrase (game, problem->tree->nodes[node].move, strings);
}

const char *
problem_edge_text (const Problem *problem, NodeId node, Strings *strings)
{
  const char *probability = spell_probability (problem->tree, node, strings);
  return probability ? probability : problem_move_phrase (problem, node, strings);
}

static gboolean
move_is (const Problem *problem, NodeId node, const char *text)
{
  if (problem->game)
    return game_move_is (problem->game, problem->tree->nodes[node].move, text);
  const char *label = written_move (problem->tree, node);
  return label && g_ascii_strcasecmp (label, text) == 0;
}

NodeId
problem_find_move (const Problem *problem, NodeId parent, const char *text)
{
  const Tree *tree = problem->tree;
  NodeId found = NO_NODE;
  guint fits = 0;
  FOR_EACH_CHILD (child, &tree->nodes[parent]) {
    if (move_is (problem, child, text)) {
      found = child;
      fits++;
    }
  }
  return fits == 1 ? found : NO_NODE;
}
