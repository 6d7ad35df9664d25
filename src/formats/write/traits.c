/* Finds what a tree has that some formats cannot hold. */
#include "base/tex.h"
#include "formats/write/writer.h"
#include "tree/names.h"

static gboolean
has_own_names (const Tree *tree)
{
  g_autoptr (Tree) lettered = tree_copy (tree);
  for (NodeId id = 0; id < tree->count; id++)
    lettered->nodes[id].name = NULL;
  tree_letter_nodes (lettered);
  for (NodeId id = 0; id < tree->count; id++) {
    if (!g_str_equal (tree_name (tree, id), tree_name (lettered, id)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_in_turn (const Tree *tree, NodeId id)
{
  const Node *node = &tree->nodes[id];
  if (tree->player_count == 0)
    return node->kind == node->depth % 2;
  return node->kind != NODE_CHANCE
         && tree_details (tree, id).player == node->depth % tree->player_count;
}

Trait
problem_traits (const Problem *problem)
{
  const Tree *tree = problem->tree;
  Trait traits = (tree->is_mcts ? TRAIT_COUNTS : 0) | (has_own_names (tree) ? TRAIT_NAMES : 0)
                 | (problem->game ? TRAIT_MOVES : 0) | (tree->title ? TRAIT_TITLE : 0)
                 | (tree->players[SIDE_MAX] ? TRAIT_PLAYERS : 0)
                 | (tree->cuts_strictly ? TRAIT_CUTOFF : 0)
                 | (tree->player_count ? TRAIT_PAYOFFS : 0)
                 | (tree_first_unknown (tree) != NO_NODE ? TRAIT_UNKNOWNS : 0);
  for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    if (node->label || tree_details (tree, node - tree->nodes).outcome)
      traits |= TRAIT_MOVES;
    if (node->kind == NODE_LEAF && !value_is_finite (node->value))
      traits |= TRAIT_INFINITIES;
    if (node->kind != NODE_LEAF && !is_in_turn (tree, node - tree->nodes))
      traits |= TRAIT_KINDS;
    if (node->kind != NODE_LEAF
        && (value_is_set (node->value) || tree_payoffs (tree, node - tree->nodes)))
      traits |= TRAIT_EVALUATIONS;
  }
  return traits;
}

static gboolean
gambit_rejects (const char *name)
{
  for (const char *at = name; at && *at; at++) {
    if (!g_ascii_isprint (*at) || (*at == ' ' && (at == name || at[1] == ' ' || !at[1])))
      return TRUE;
  }
  return FALSE;
}

/* The first name of a player, a node or a move that Gambit rejects, or NULL. A title is free. */
static const char *
find_rejected (const Problem *problem, Strings *strings)
{
  const Tree *tree = problem->tree;
  for (guint side = 0; side < G_N_ELEMENTS (tree->players); side++) {
    if (gambit_rejects (tree->players[side]))
      return tree->players[side];
  }
  for (NodeId id = 0; id < tree->count; id++) {
    if (gambit_rejects (tree->nodes[id].name))
      return tree->nodes[id].name;
    const char *move = id == ROOT ? NULL : problem_move_phrase (problem, id, strings);
    if (gambit_rejects (move))
      return move;
    g_string_chunk_clear (strings);
  }
  return NULL;
}

void
warn_for_gambit (const Problem *problem, const char *destination, Messages *remarks)
{
  g_autoptr (Strings) strings = strings_new ();
  const char *name = find_rejected (problem, strings);
  if (name)
    messages_add (remarks, WARNING_ON (destination),
                  "Gambit would reject the name '%s'\nIt wants printable "
                  "ASCII, with single spaces and none at the ends.",
                  name);
}

void
warn_for_pdflatex (const Problem *problem, const char *destination, Messages *remarks)
{
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GString) found = g_string_new (NULL);
  for (NodeId id = 0; id < problem->tree->count; id++) {
    tex_find_unsettable (problem->tree->nodes[id].name, TEX_OT1, found);
    tex_find_unsettable (problem_edge_text (problem, id, strings), TEX_OT1, found);
    g_string_chunk_clear (strings);
  }
  tex_warn_unsettable (found, destination, remarks);
}
