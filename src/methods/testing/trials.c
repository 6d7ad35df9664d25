#include "methods/testing/trials.h"

#include "base/random.h"
#include "tree/builder.h"

enum {
  DRAWN_TRIALS = 360,
  FEWEST_LEAVES = 3,
  MOST_LEAVES = 24,
  MOST_CHILDREN = 4,
  LONE_CHILD_ODDS = 12
};

/* Whatever the seed, each known bug shows on one of these. */
static const char *const fixed_trees[] = {
  "[1, 2]",           "[2, 1]",
  "[-2, -1]",         "[1, 1]",
  "[0, -1]",          "[0, 1]",
  "[-99, -99]",       "[99, 99]",
  "[[1, 2]]",         "[[2, 1]]",
  "[[-1, -2]]",       "[2, [1, 2]]",
  "[1, [2, 1]]",      "[2, [2, 1]]",
  "[2, [2, 3]]",      "[1, [3, 2]]",
  "[3, [1, 2]]",      "[[2, 3], 1]",
  "[[2, 1], 3]",      "[2, [[[1, 3]]]]",
  "[2, [[[3, 1]]]]",  "[[1, 2], [3, 4]]",
  "[[3, 4], [2, 1]]", "[3, 1, [2, 4]]",
  "[1, 3, [2, 0]]",   "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]",
};

/* Narrow ranges make ties and zeros common. */
static const int ranges[][2] = { { -2, 2 }, { 1, 9 }, { -9, -1 }, { -9, 9 }, { -99, 99 } };

static void
draw_node (GString *text, Random *random, guint leaves, const int range[2])
{
  gboolean has_lone_child = random_below (random, LONE_CHILD_ODDS) == 0;
  if (leaves == 1 && !has_lone_child) {
    g_string_append_printf (text, "%d", random_between (random, range[0], range[1]));
    return;
  }
  /* Few children make a deep tree, which deep cutoffs need. */
  guint most = random_below (random, 2) ? 2 : MIN (leaves, MOST_CHILDREN);
  guint children = has_lone_child ? 1 : 2 + random_below (random, most - 1);
  g_string_append_c (text, '[');
  for (; children > 0; children--) {
    guint share = children == 1 ? leaves : 1 + random_below (random, leaves - children + 1);
    draw_node (text, random, share, range);
    g_string_append (text, children == 1 ? "]" : ", ");
    leaves -= share;
  }
}

static Tree *
tree_of (const char *brackets, Side root)
{
  g_autoptr (TreeBuilder) builder = tree_builder_new (MOST_LEAVES);
  NodeId parent = NO_NODE;
  for (char *at = (char *) brackets; *at; at += strspn (at, ", ")) {
    if (*at == ']') {
      parent = tree_builder_node (builder, parent)->parent;
      at++;
      continue;
    }
    NodeId id = tree_builder_add (builder, parent);
    Node *node = tree_builder_node (builder, id);
    node->turn = (NodeKind) (node->depth % 2 ? side_other (root) : root);
    if (*at == '[') {
      node->kind = node->turn;
      parent = id;
      at++;
    } else {
      node->value = value_from_int ((gint32) strtol (at, &at, 10));
    }
  }
  return tree_builder_finish (builder, FALSE);
}

static void
trial_free (gpointer data)
{
  Trial *trial = data;
  tree_free (trial->problem.tree);
  g_free (trial->brackets);
  g_free (trial);
}

static void
add_trial (GPtrArray *trials, const char *brackets, Side root)
{
  for (guint i = 0; i < trials->len; i++) {
    const Trial *other = trials->pdata[i];
    if (other->root == root && g_str_equal (other->brackets, brackets))
      return;
  }
  Trial trial = { g_strdup (brackets), root, { .tree = tree_of (brackets, root) } };
  g_ptr_array_add (trials, g_memdup2 (&trial, sizeof trial));
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  const Trial *one = *(Trial *const *) a, *other = *(Trial *const *) b;
  const Tree *left = one->problem.tree, *right = other->problem.tree;
  int leaves = (int) tree_count_kind (left, NODE_LEAF) - (int) tree_count_kind (right, NODE_LEAF);
  int nodes = (int) left->count - (int) right->count;
  return leaves ? leaves : nodes ? nodes : (int) one->root - (int) other->root;
}

GPtrArray *
trials_new (guint64 seed, int root)
{
  GPtrArray *trials = g_ptr_array_new_with_free_func (trial_free);
  for (guint i = 0; i < 2 * G_N_ELEMENTS (fixed_trees); i++)
    add_trial (trials, fixed_trees[i / 2], root < 0 ? i % 2 : (Side) root);
  Random random = random_new (seed);
  for (guint i = 0; i < DRAWN_TRIALS; i++) {
    /* Most are small, since a small counterexample is easier to follow. */
    guint leaves
        = FEWEST_LEAVES + (MOST_LEAVES - FEWEST_LEAVES + 1) * i * i / (DRAWN_TRIALS * DRAWN_TRIALS);
    g_autoptr (GString) text = g_string_new (NULL);
    draw_node (text, &random, leaves, ranges[i % G_N_ELEMENTS (ranges)]);
    add_trial (trials, text->str, root < 0 ? i % 2 : (Side) root);
  }
  g_ptr_array_sort (trials, compare_sizes);
  return trials;
}

char *
trial_line (const Trial *trial)
{
  return g_strdup_printf ("{\"tree\": %s, \"root\": \"%s\"}", trial->brackets,
                          node_kind_names[trial->root]);
}
