/* Random trees, written here in each form that plytree reads but does not write, must read back. */
#include "support/host.h"
#include "support/round-trip.h"
#include "support/trees.h"

enum { TREES = 200 };

/* In the formats, N stands for a node's name and V for its value. */
typedef struct {
  const char *name;
  const char *leaf, *opening, *between, *closing;
} Nesting;

static const Nesting nestings[] = {
  { "python", "('N', V)", "['N', ", ", ", "]" },
  { "python-children", "(\"N\", V)", "(\"N\", [", ",\n", ",])" },
  { "python-none", "('N', V)", "('N', None, ", ", ", ")" },
  { "python-triples", "('N', V, [])", "('N', None, [", ", ", "])" },
  { "bare", "[N, V]", "[N, ", ", ", "]" },
  { "lisp", "(N V)", "(N nil ", " ; a (comment\n", ")" },
  { "dictionaries", "{N: V}", "{'N': [", ", ", "]}" },
};

static void
append_filled (GString *text, const char *format, const Tree *tree, NodeId id)
{
  for (; *format; format++) {
    if (*format == 'N' && format[1] != 'o')
      g_string_append (text, tree_name (tree, id));
    else if (*format == 'V')
      g_string_append (text, number_plain (tree->strings, tree->nodes[id].value));
    else
      g_string_append_c (text, *format);
  }
}

static void
append_nested (GString *text, const Nesting *form, const Tree *tree, NodeId id)
{
  const Node *node = &tree->nodes[id];
  append_filled (text, node->kind == NODE_LEAF ? form->leaf : form->opening, tree, id);
  FOR_EACH_CHILD (child, node) {
    append_nested (text, form, tree, child);
    g_string_append (text, child + 1 < node->first_child + node->child_count ? form->between
                                                                             : form->closing);
  }
}

static void
assert_reads_back (const Problem *problem, const char *text)
{

  g_autoptr (Problem) copy = problem_of (text);
  assert_same_tree (problem, copy, 0);
}

static Problem *
random_branching (GRand *random, Recipe recipe)
{
  Problem *problem;
  while ((problem = random_problem (random, recipe))->tree->count == 1)
    problem_free (problem);
  return problem;
}

static void
test_nested (gconstpointer form)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (guint round = 0; round < TREES; round++) {
    g_autoptr (Problem) problem
        = random_branching (random, (Recipe){ 4, 3, 50, .infinities = TRUE });
    g_autoptr (GString) text = g_string_new (NULL);
    append_nested (text, form, problem->tree, ROOT);
    assert_reads_back (problem, text->str);
  }
}

static void
append_formula (GString *text, const Tree *tree, NodeId id)
{
  const Node *node = &tree->nodes[id];
  append_filled (text,
                 node->kind == NODE_LEAF  ? "V"
                 : node->kind == NODE_MAX ? "max("
                                          : "min(",
                 tree, id);
  FOR_EACH_CHILD (child, node) {
    append_formula (text, tree, child);
    g_string_append (text, child + 1 < node->first_child + node->child_count ? ", " : ")");
  }
}

static void
test_formula (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  for (guint round = 0; round < TREES; round++) {
    g_autoptr (Problem) problem
        = random_branching (random, (Recipe){ 4, 3, 50, .any_kinds = TRUE });
    g_autoptr (GString) text = g_string_new (NULL);
    append_formula (text, problem->tree, ROOT);
    assert_reads_back (problem, text->str);
  }
}

/* A graph is START, each inner node, MIDDLE, each leaf and END. In a CHILD, P is its parent. */
typedef struct {
  const char *name;
  const char *start, *opening, *child, *closing, *middle, *leaf, *end;
} Listing;

static const Listing listings[] = {
  { "one-dictionary", "{", "'N': [", "'N', ", "],\n", "", "'N': V,", "}" },
  { "two-dictionaries", "tree = {", "N: [", "'N',", "],", "}\nvalues = {", "'N': V, ", "}" },
  { "edges", "edges = [", "", "('P', 'N'),", "", "]\nvalues = [", "('N', V),", "]" },
  { "edge-objects", "{\"edges\": [", "", "{\"from\": \"P\", \"to\": \"N\"},", "",
    "], \"values\": {", "\"N\": V,", "}}" },
  { "lines", "", "N: [", "N, ", "]\n", "", "N=V\n", "" },
  { "arrows", "", "", "P -> N\n", "", "\n", "N: V\n", "" },
  { "pairs", "", "", "P N\n", "", "", "N V\n", "" },
  { "mermaid", "graph TD\n", "", "P --> N\n", "", "", "N((V))\n", "" },
};

static void
append_listed (GString *text, const Listing *form, const Tree *tree, NodeId id)
{
  append_filled (text, form->opening, tree, id);
  FOR_EACH_CHILD (child, &tree->nodes[id]) {
    g_auto (GStrv) halves = g_strsplit (form->child, "P", 2);
    append_filled (text, halves[0], tree, child);
    if (halves[1])
      append_filled (g_string_append (text, tree_name (tree, id)), halves[1], tree, child);
  }
  g_string_append (text, form->closing);
}

/* The nodes are listed in a random order, since only that of a node's children counts. */
static void
test_listed (gconstpointer data)
{
  const Listing *form = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  for (guint round = 0; round < TREES; round++) {
    g_autoptr (Problem) problem = random_branching (random, (Recipe){ 4, 3, .spread = 50 });
    const Tree *tree = problem->tree;
    g_autoptr (GString) text = g_string_new (form->start);
    guint shift = g_rand_int_range (random, 0, (gint32) tree->count);
    for (guint i = 0; i < 2 * tree->count; i++) {
      NodeId id = (shift + 2 * tree->count - i) % tree->count;
      g_string_append (text, i == tree->count ? form->middle : "");
      if (i < tree->count && tree->nodes[id].kind != NODE_LEAF)
        append_listed (text, form, tree, id);
      else if (i >= tree->count && tree->nodes[id].kind == NODE_LEAF)
        append_filled (text, form->leaf, tree, id);
    }
    assert_reads_back (problem, g_string_append (text, form->end)->str);
  }
}

static Problem *
unfolded (const char *text, GError **error)
{
  Source source = { "t", (char *) text, .length = strlen (text) };
  return problem_read (&source, &(ReadOptions){ .unfold = TRUE }, error);
}

/* Taking one or two from a heap, given as its states, is the game that plytree plays itself. */
static void
test_unfolding (void)
{
  g_autoptr (GString) text = g_string_new ("h1: h0\nh0 = 0\n");
  for (guint heap = 2; heap <= 12; heap++)
    g_string_append_printf (text, "h%u: h%u h%u\n", heap, heap - 1, heap - 2);
  g_autoptr (Problem) states = unfolded (text->str, NULL);
  g_autoptr (Problem) nim = problem_of ("game: nim:12,take=2");
  g_assert_cmpuint (states->tree->count, ==, nim->tree->count);
  for (NodeId id = 0; id < nim->tree->count; id++)
    g_assert_cmpuint (states->tree->nodes[id].parent, ==, nim->tree->nodes[id].parent);

  g_autoptr (GError) error = NULL;
  g_assert_null (unfolded ("a: b\nb: a\na = 1\nb = 2", &error));
  g_assert_nonnull (strstr (error->message, "--depth"));
  g_autoptr (Problem) loop = unfolded ("depth: 3\na: b\nb: a\na = 1\nb = 2", NULL);
  g_assert_cmpuint (loop->tree->count, ==, 4);
  g_assert_cmpstr (tree_name (loop->tree, 3), ==, "b_2");
  assert_value (loop->tree->nodes[3].value, "2");
}

static void
test_assumptions_are_noted (void)
{
  static const struct {
    const char *text, *note; /* a part of it, or "" if there is none */
  } cases[] = {
    { "[3, 5, 6, 9, 1, 2, 0, -1]", "--branching 2" },
    { "[1, 2, 3, 4, 5, 6, 7, 8, 9]", "--branching 3" },
    { "[3, 5, 6]", "" },
    { "[[(0.5, 3), (0.5, 7)], 2]", "read as subtrees" },
    { "(max (exp 1 2) (exp 3 4))", "write 'chance'" },
    { "[[3, 5], ['N/A', 2]]", "not as a leaf" },
    { "[3, 'win']", "'win', is read as an unknown" },
    { "{'root': 'A', 'edges': [['A', 'B']], 'values': {'B': 1, 'Z': 2}}",
      "such as Z, is left out" },
    { "graph TD\n subgraph MIN\n A\n end\n A --> B[1]", "who moves" },
    { "max(1, 2, 3, 4)", "" },
    { "[[(2, 7, 1), (5, 3, 4)], [(9, 2, 6)]]", "--payoffs 3" },
    { "((2 7) (5 3))", "" },
    { "[3, [x, 1]]", "" },
    { "[3, [left, 1]]", "'left' is read as an unknown" },
    { "[x, [y, 1]]", "'x' is read as the name" },
    { "['A', ['B', 3, 5], ('c', 2)]", "" },
    { "['A', 1, ['B', 2, ['C', 3]]]", "static evaluation" },
    { "{'L': {'L': 1, 'R': 2}, 'R': 3}", "read as moves" },
    { "{\"tree\": [1, 2], \"a\": 1, \"b\": 2}", "'a' is ignored" },
    { "[\"1, -1\", 2]", "sum to 0" },
    { "A\n sun 1/4 -> 1\n rain 3/4 -> 2", "does not say 'chance'" },
    { "graph TD\n A((A)) --> B{B} --> C[1]", "who moves" },
    { "graph TD\n A --> B[1]\n L[MAX]", "L, so it is left out" },
    { "digraph { r [shape=triangle, orientation=90]; r -> 1 }", "who moves" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Messages) remarks = messages_new ();
    Source source = { "t", (char *) cases[i].text, .length = strlen (cases[i].text) };
    g_autoptr (Problem) problem
        = problem_read (&source, &(ReadOptions){ .remarks = remarks }, NULL);
    g_assert_nonnull (problem);
    g_autofree char *said = messages_as_printed (remarks);
    g_assert_cmpstr (*cases[i].note && strstr (said, cases[i].note) ? cases[i].note : said, ==,
                     cases[i].note);
  }
}

static void
test_near_misses (void)
{
  static const char *const readings[][2] = {
    { "A -> B; A -> C; B = 1; C = 2", "A(max B=1 C=2)" },
    { "A: min B C // its children\nB = 1\nC = 2", "A(min B=1 C=2)" },
    { "['chance', (0.25, 3), (0.75, [1, 2])]", "A(chance 1/4:B=3 3/4:C(max D=1 E=2))" },
    { "('chance', [(7, 1/4), (9, 3/4)])", "A(chance 1/4:B=7 3/4:C=9)" },
    { "('A', 'min', [('B', 'min', [3, 5]), 4])", "A(min B(min D=3 E=5) C=4)" },
    { "(min (avg 1 2) 3)", "A(min B(chance 1/2:D=1 1/2:E=2) C=3)" },
    { "graph TD\n MIN --> min2 --> 3", "MIN(min min2(min A=3))" },
    { "- a list\n  ```mermaid\n  graph TD\n  A[Root MIN] --> B[3]\n  ```", "Root MIN(min B=3)" },
    { "[{id: 'A', children: ['B']}, {id: 'B', value: 3}]", "A(max B=3)" },
    { "[{id: 0, parent: null}, {id: 1, parent: 0, value: 3}]", "0(max 1=3)" },
    { "[{id: 1, children: [2, 5]}, {id: 2, value: 3}]", "A(max 1(min B=2 C=5) 2=3)" },
    { "{root: 'A', nodes: {A: {children: ['B']}, B: {value: 3}}}", "A(max B=3)" },
    { "[{from: 'A', to: 'B'}, {from: 'B', to: 'C', value: 1}]", "A(max B(min C=1))" },
    { "[{from: 'a', to: 'b', value: 1}, {from: 'c', to: 'd', value: 2}]", "A(max B=1 C=2)" },
    { "{tree: [[1, 2], 3], branching: 2}", "A(max B(min D=1 E=2) C=3)" },
    { "{children: [[1, 2]], values: {a: 1}}", "A(max B(min C=1 D=2))" },
    { "max(A)\n  B = 3", "max(A)(max B=3)" },
    { "A\n├── B\n│   └── D = 3\n└── C = 2", "A(max B(min D=3) C=2)" },
  };
  static const char *const refusals[][2] = {
    { "tree = [[3, 5], [2, 9]]\nprint(tree)", "there is more after" },
    { "A = [B, C]\nB = [[3, 5], [1, 2]]\nC = 3", "only the children of one node" },
    { "A -> B 0.5\nB = 1", "child or the label" },
    { "A: B(0.5)\nB = 1", "only the children of one node" },
    { "max(min(3, 12) + 1, 4)", "expected ','" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (readings); i++)
    assert_reads_as (readings[i][0], readings[i][1]);
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++) {
    g_autoptr (GError) error = NULL;
    g_assert_null (try_problem (refusals[i][0], &error));
    g_assert_nonnull (strstr (error->message, refusals[i][1]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_autoptr (Strings) strings = strings_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (nestings); i++)
    g_test_add_data_func (
        strings_printf (strings, "/forms/nested-trees-read-back/%s", nestings[i].name),
        &nestings[i], test_nested);
  for (gsize i = 0; i < G_N_ELEMENTS (listings); i++)
    g_test_add_data_func (strings_printf (strings, "/forms/graphs-read-back/%s", listings[i].name),
                          &listings[i], test_listed);
  g_test_add_func ("/forms/formulas-read-back", test_formula);
  g_test_add_func ("/forms/states-unfold-into-their-game", test_unfolding);
  g_test_add_func ("/forms/near-misses-are-read-or-refused", test_near_misses);
  g_test_add_func ("/forms/assumptions-are-noted", test_assumptions_are_noted);
  return g_test_run ();
}
