#include "formats/tree-write.h"

#include "tree/names.h"
#include "tree/tally.h"

static const char *
value_text (Strings *strings, Value value, Notation notation)
{
  return number_signs_plain (strings, number_exact (strings, value, notation));
}

static void
write_headers (const Tree *tree, Strings *strings, FILE *out)
{
  const Tally *tally = &tree->tally;
  if (tree->title)
    fprintf (out, "title: %s\n", tree->title);
  if (tree->players[SIDE_MAX])
    fprintf (out, "players: %s %s\n", name_quoted (strings, tree->players[SIDE_MAX]),
             name_quoted (strings, tree->players[SIDE_MIN]));
  if (!tree->is_mcts)
    return;
  fputs ("kind: mcts\n", out);
  if (tally->credit != CREDIT_MOVER)
    fprintf (out, "credit: %s\n", credit_names[tally->credit]);
  if (!tally_has_usual_rewards (tally))
    fprintf (out, "rewards: %s, %s, %s\n", value_text (strings, tally->win, NOTATION_DECIMAL),
             value_text (strings, tally->draw, NOTATION_DECIMAL),
             value_text (strings, tally->loss, NOTATION_DECIMAL));
}

static void
write_edge (const Problem *problem, NodeId id, Strings *strings, FILE *out)
{
  const Node *node = &problem->tree->nodes[id];
  const char *move = problem_move_phrase (problem, id, strings);
  if (value_is_set (node->probability))
    fprintf (out, "%s -> ", node->label ? node->label : number_plain (strings, node->probability));
  else if (move)
    fprintf (out, "%s -> ", name_quoted (strings, move));
}

/* EXPECTED is the kind that the node gets if none is written. */
static void
write_subtree (const Problem *problem, NodeId id, NodeKind expected, Strings *strings, FILE *out)
{
  const Tree *tree = problem->tree;
  const Node *node = &tree->nodes[id];
  fprintf (out, "%*s", 2 * node->depth, "");
  write_edge (problem, id, strings, out);
  fputs (name_quoted (strings, node->name), out);
  if (node->kind != NODE_LEAF || (tree->is_mcts && node->turn != expected))
    fprintf (out, " %s", node_kind_names[node->turn]);
  if (tree->is_mcts)
    fprintf (out, " = %s",
             number_signs_plain (strings, tally_text (strings, node->value, node->visits)));
  else if (value_is_set (node->value))
    fprintf (out, " = %s", value_text (strings, node->value, tree->notation));
  fputc ('\n', out);
  g_string_chunk_clear (strings);
  FOR_EACH_CHILD (child, node)
    write_subtree (problem, child,
                   node->turn == NODE_CHANCE ? expected : (NodeKind) side_other (node->turn),
                   strings, out);
}

void
problem_write_outline (const Problem *problem, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  write_headers (problem->tree, strings, out);
  write_subtree (problem, ROOT, NODE_MAX, strings, out);
}

static gboolean
fits_brackets (const Tree *tree)
{
  g_autoptr (Tree) lettered = tree_copy (tree);
  for (NodeId id = 0; id < tree->count; id++)
    lettered->nodes[id].name = NULL;
  tree_letter_nodes (lettered);
  for (NodeId id = 0; id < tree->count; id++) {
    const Node *node = &tree->nodes[id];
    if (node->label || !g_str_equal (node->name, tree_name (lettered, id)))
      return FALSE;
    if (node->kind != NODE_LEAF
        && (value_is_set (node->value) || node->kind == NODE_CHANCE
            || (id != ROOT && node->kind == tree->nodes[node->parent].kind)))
      return FALSE;
  }
  return !tree->is_mcts;
}

static void
write_brackets (const Tree *tree, NodeId id, Strings *strings, FILE *out)
{
  const Node *node = &tree->nodes[id];
  fputs (node->kind == NODE_LEAF ? value_text (strings, node->value, tree->notation) : "[", out);
  FOR_EACH_CHILD (child, node) {
    if (child > node->first_child)
      fputs (id == ROOT && tree_height (tree) > 2 ? ",\n " : ", ", out);
    write_brackets (tree, child, strings, out);
  }
  if (node->kind != NODE_LEAF)
    fputs (id == ROOT ? "]\n" : "]", out);
}

char *
problem_to_text (const Problem *problem)
{
  const Tree *tree = problem->tree;
  if (tree->position)
    return g_strdup (tree->position);
  g_autoptr (Strings) strings = strings_new ();
  char *text = NULL;
  size_t length = 0;
  FILE *out = open_memstream (&text, &length);
  if (problem->game || !fits_brackets (tree)) {
    problem_write_outline (problem, out);
  } else {
    write_headers (tree, strings, out);
    if (tree->nodes[ROOT].kind == NODE_MIN)
      fputs ("root: min\n", out);
    write_brackets (tree, ROOT, strings, out);
  }
  fclose (out);
  return text;
}
