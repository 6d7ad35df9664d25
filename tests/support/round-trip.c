#include "support/round-trip.h"

#include "support/trees.h"
#include "tree/spelling.h"

const TreeWriter *const all_writers[]
    = { &tree_file_writer, &json_writer,    &dot_writer,  &efg_writer,
        &forest_writer,    &mermaid_writer, &list_writer, NULL };

char *
written_text (const TreeWriter *writer, const Problem *problem, Messages *remarks)
{
  char *text = NULL;
  size_t length = 0;
  FILE *out = open_memstream (&text, &length);
  gboolean is_written = tree_writer_run (writer, problem, out, "out", remarks, NULL);
  fclose (out);
  if (!is_written)
    g_clear_pointer (&text, free);
  return text;
}

static void
assert_same_value (Value expected, Value actual)
{
  g_assert_cmpint (value_is_set (expected), ==, value_is_set (actual));
  g_assert_true (!value_is_set (expected) || value_equal (expected, actual));
}

static void
assert_same_node (const Problem *expected, const Problem *actual, NodeId id, Trait lost)
{
  const Node *a = &expected->tree->nodes[id], *b = &actual->tree->nodes[id];
  g_autoptr (Strings) strings = strings_new ();
  g_assert_cmpuint (a->parent, ==, b->parent);
  g_assert_cmpuint (a->kind, ==, b->kind);
  g_assert_cmpuint (a->visits, ==, b->visits);
  assert_same_value (a->probability, b->probability);
  if (a->kind == NODE_LEAF || !(lost & TRAIT_EVALUATIONS))
    assert_same_value (a->value, b->value);
  if (a->kind == NODE_LEAF && !value_is_set (a->value)) {
    g_assert_cmpstr (tree_unknown (expected->tree, id), ==, tree_unknown (actual->tree, id));
    for (guint i = 0; i < expected->tree->player_count; i++)
      assert_same_value (tree_payoffs (expected->tree, id)[i], tree_payoffs (actual->tree, id)[i]);
  }
  if (kind_is_player (a->kind))
    g_assert_cmpstr (spell_turn (expected->tree, id, strings), ==,
                     spell_turn (actual->tree, id, strings));
  if (!(lost & TRAIT_NAMES))
    g_assert_cmpstr (a->name, ==, b->name);
  if (!(lost & TRAIT_MOVES))
    g_assert_cmpstr (problem_move_phrase (expected, id, strings), ==,
                     problem_move_phrase (actual, id, strings));
}

void
assert_same_tree (const Problem *expected, const Problem *actual, Trait lost)
{
  const Tree *a = expected->tree, *b = actual->tree;
  g_assert_cmpuint (a->count, ==, b->count);
  g_assert_cmpint (a->is_mcts, ==, b->is_mcts);
  for (NodeId id = 0; id < a->count; id++)
    assert_same_node (expected, actual, id, lost);
  if (!(lost & TRAIT_TITLE))
    g_assert_cmpstr (a->title, ==, b->title);
  for (Side side = SIDE_MAX; !(lost & TRAIT_PLAYERS) && side <= SIDE_MIN; side++)
    g_assert_cmpstr (a->players[side] ? a->players[side]
                     : side           ? "MIN"
                                      : "MAX",
                     ==,
                     b->players[side] ? b->players[side]
                     : side           ? "MIN"
                                      : "MAX");
  if (!(lost & TRAIT_CUTOFF))
    g_assert_cmpint (a->cuts_strictly, ==, b->cuts_strictly);
  if (a->is_mcts) {
    g_assert_cmpint (a->tally.credit, ==, b->tally.credit);
    assert_same_value (a->tally.loss, b->tally.loss);
  }
}

void
assert_round_trips (const Problem *problem)
{
  for (const TreeWriter *const *writer = all_writers; *writer; writer++) {
    g_autoptr (Messages) remarks = messages_new ();
    g_autofree char *text = written_text (*writer, problem, remarks);
    /* A writer may refuse a tree only if its format lacks something. */
    g_assert_true (text || (*writer)->lacks);
    g_autoptr (GError) error = NULL;
    g_autoptr (Problem) copy = text ? try_problem (text, &error) : NULL;
    /* A computed number can be longer than any that may be written. */
    if (!text || (error && strstr (error->message, "limit of 1000 digits")))
      continue;
    g_assert_no_error (error);
    assert_same_tree (problem, copy, remarks->len > 0 ? (*writer)->lacks : 0);
  }
}
