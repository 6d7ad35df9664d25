/* Edits of a tree's text: each kind by hand, and random ones against what they must leave alone. */
#include "formats/edit.h"

#include "formats/write/tree-file.h"
#include "support/host.h"
#include "support/trees.h"

#define PLAIN "[[3, 12], [2, 4]]"
#define GAMBLE "chance\n 1/2 -> = 4\n 1/3 -> = 6\n 1/6 -> = 0\n"

/* NULL if it is refused, and then REMARKS has the message. */
static char *
edited (const char *text, Edit *edit, const char *typed, Messages *remarks)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Source) source = source_from_bytes ("tree", text, strlen (text), NULL);
  edit->text = span_of (typed);
  char *result = tree_edit (source, edit, remarks, &error);
  if (error)
    messages_add (remarks, PLAINLY, "%s", error_parts (error).message);
  return result;
}

static const struct {
  const char *text;
  EditAction action;
  NodeId node;
  const char *typed;
  const char *expected; /* as for assert_reads_as() */
  NodeId next;
} by_hand[] = {
  { PLAIN, EDIT_VALUE, 4, "-1/2", "A(max B(min D=3 E=-1/2) C(min F=2 G=4))", 4 },
  { PLAIN, EDIT_ADD, 1, "", "A(max B(min D=3 E=12 F=0) C(min G=2 H=4))", 1 },
  { PLAIN, EDIT_ADD, 3, "", "A(max B(min D(max H=3) E=12) C(min F=2 G=4))", 3 },
  { PLAIN, EDIT_REMOVE, 1, "", "A(max B(min C=2 D=4))", 0 },
  { "[[[7, 8]], 2]", EDIT_REMOVE, 3, "", "A(max B=7 C=2)", 1 },
  { PLAIN, EDIT_RIGHT, 1, "", "A(max B(min D=2 E=4) C(min F=3 G=12))", 2 },
  { PLAIN, EDIT_LEFT, 6, "", "A(max B(min D=3 E=12) C(min F=4 G=2))", 5 },
  { "[1, 2]", EDIT_NAME, 2, "max", "A(max B=1 max=2)", 2 },
  { PLAIN, EDIT_KIND, 0, "min", "A(min B(min D=3 E=12) C(min F=2 G=4))", 0 },
  { PLAIN, EDIT_KIND, 1, "chance", "A(max B(chance 1/2:D=3 1/2:E=12) C(min F=2 G=4))", 1 },
  { GAMBLE, EDIT_KIND, 0, "max", "A(max B=4 C=6 D=0)", 0 },
  { GAMBLE, EDIT_PROBABILITY, 1, "1/4", "A(chance 1/4:B=4 1/2:C=6 1/4:D=0)", 1 },
  { GAMBLE, EDIT_PROBABILITY, 2, "1/10", "A(chance 1/2:B=4 1/10:C=6 2/5:D=0)", 2 },
  { GAMBLE, EDIT_PROBABILITY, 2, "3/5", "A(chance 3/10:B=4 3/5:C=6 1/10:D=0)", 2 },
  { GAMBLE, EDIT_PROBABILITY, 3, "100%", "A(chance 0:B=4 0:C=6 1:D=0)", 3 },
  { GAMBLE, EDIT_REMOVE, 1, "", "A(chance 2/3:B=6 1/3:C=0)", 0 },
  { GAMBLE, EDIT_ADD, 0, "", "A(chance 3/8:B=4 1/4:C=6 1/8:D=0 1/4:E=0)", 0 },
};

static void
test_by_hand (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (by_hand); i++) {
    g_autoptr (Messages) remarks = messages_new ();
    Edit edit = { by_hand[i].action, .node = by_hand[i].node };
    g_autofree char *text = edited (by_hand[i].text, &edit, by_hand[i].typed, remarks);
    g_assert_nonnull (text);
    assert_reads_as (text, by_hand[i].expected);
    g_assert_cmpuint (edit.node, ==, by_hand[i].next);
  }
}

static void
assert_edit (const char *before, Edit edit, const char *typed, const char *after, const char *said)
{
  g_autoptr (Messages) remarks = messages_new ();
  g_autofree char *text = edited (before, &edit, typed, remarks);
  g_assert_cmpstr (text, ==, after);
  g_autofree char *printed = messages_as_printed (remarks);
  g_assert_true (*said ? strstr (printed, said) != NULL : remarks->len == 0);
}

static void
test_spelling (void)
{
  Edit value = { EDIT_VALUE, .node = 1 }, add = { EDIT_ADD, .node = 0 };
  assert_edit ("[1, 2]", value, "x", "A max\n  B = x\n  C = 2\n", "");
  assert_edit ("# Mine\ntitle: T\n[1, 2]", value, "2.5", "# Mine\ntitle: T\n[2.5, 2]\n", "");
  assert_edit ("[1, 2]", (Edit){ EDIT_MOVE, .node = 1 }, "a -> #b",
               "A max\n  \"a -> #b\" -> B = 1\n  C = 2\n", "");
  assert_edit ("A chance\n 25% -> B = 1\n 6/8 -> C = 2", value, "5",
               "A chance\n  25% -> B = 5\n  6/8 -> C = 2\n", "");
  assert_edit ("[1, 2] # Mine", value, "5", "[5, 2]\n", "no comment");
  assert_edit ("A -> B C\nB = 1\nC = 2", value, "5", "[5, 2]\n", "");
  assert_edit ("\\begin{forest}[A [1] [2]]\\end{forest}", value, "5", "[5, 2]\n", "rewritten");
  assert_edit ("payoffs: 2\n[(1, 2)]", add, "", "payoffs: 2\n[(1, 2), (0, 0)]\n", "");
  assert_edit ("kind: mcts\nA = 1/2\n B = 1/1", add, "",
               "kind: mcts\nA max = 1/2\n  B = 1/1\n  C = 0/0\n", "");
  assert_edit ("depth: 1\nA\n B = 1\n  C = 2", value, "5",
               "depth: 1\nA max\n  B min = 5\n    C = 2\n", "");
}

static void
test_refusals (void)
{
  assert_edit (PLAIN, (Edit){ EDIT_REMOVE, .node = 0 }, "", NULL, "root");
  assert_edit (PLAIN, (Edit){ EDIT_LEFT, .node = 5 }, "", NULL, "no sibling");
  assert_edit (PLAIN, (Edit){ EDIT_VALUE, .node = 3 }, " ", NULL, "needs a value");
  assert_edit (PLAIN, (Edit){ EDIT_VALUE, .node = 3 }, "1/0", NULL, "zero");
  assert_edit (PLAIN, (Edit){ EDIT_VALUE, .node = 7 }, "1", NULL, "no such node");
  assert_edit (PLAIN, (Edit){ EDIT_PROBABILITY, .node = 3 }, "1", NULL, "chance node");
  assert_edit (GAMBLE, (Edit){ EDIT_PROBABILITY, .node = 1 }, "1.5", NULL, "from 0 to 1");
  assert_edit ("P\n Q = 1\n R = 2", (Edit){ EDIT_NAME, .node = 1 }, "R", NULL, "R");
  assert_edit ("game: nim:1,2", (Edit){ EDIT_ADD, .node = 0 }, "", NULL, "rules");
}

static void
assert_same_tree (const char *text, const Problem *expected)
{
  g_autoptr (Problem) problem = problem_of (text);
  g_autofree char *one = problem_to_text (problem), *other = problem_to_text (expected);
  g_assert_cmpstr (one, ==, other);
}

/* To move a node right and back, or to add a child and remove it, leaves the tree as it was. */
static void
test_undone (void)
{
  static const char *const labels[] = { "a b", "\"", "max", "#", "->", "é", "=", NULL };
  g_autoptr (GRand) random = g_rand_new_with_seed (18);
  g_autoptr (Messages) remarks = messages_new ();
  for (guint round = 0; round < 300; round++) {
    g_autoptr (Problem) problem
        = random_problem (random, (Recipe){ 3, 3, 9, TRUE, TRUE, TRUE, round % 2 ? labels : NULL });
    const Tree *tree = problem->tree;
    g_autofree char *text = problem_to_text (problem);
    NodeId id = g_rand_int_range (random, 0, (gint32) tree->count);
    Edit edit = { EDIT_RIGHT, .node = id };
    g_autofree char *moved = edited (text, &edit, "", remarks);
    edit.action = EDIT_LEFT;
    g_autofree char *back = moved ? edited (moved, &edit, "", remarks) : g_strdup (text);
    assert_same_tree (back, problem);

    edit = (Edit){ EDIT_ADD, .node = id };
    g_autofree char *grown = edited (text, &edit, "", remarks);
    g_autoptr (Problem) larger = problem_of (grown);
    const Node *parent = &larger->tree->nodes[id];
    g_assert_cmpuint (parent->child_count, ==, tree->nodes[id].child_count + 1);
    edit = (Edit){ EDIT_REMOVE, .node = parent->first_child + parent->child_count - 1 };
    g_autofree char *shrunk = edited (grown, &edit, "", remarks);
    /* Probabilities that were scaled and scaled back lose their spelling. */
    FOR_EACH_CHILD (child, &tree->nodes[id]) {
      if (tree->nodes[id].kind == NODE_CHANCE)
        tree->nodes[child].label = NULL;
    }
    assert_same_tree (shrunk, problem);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/by-hand", test_by_hand);
  g_test_add_func ("/edit/spelling", test_spelling);
  g_test_add_func ("/edit/refusals", test_refusals);
  g_test_add_func ("/edit/undone", test_undone);
  return g_test_run ();
}
