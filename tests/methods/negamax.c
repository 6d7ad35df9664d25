/* Holds negamax's numbers and its marking to the textbook's function, which a student follows here
 * with or without a slip. */
#include "support/answers.h"
#include "support/trees.h"

#include <math.h>

typedef struct {
  const Tree *tree;
  Rules rules;
  Misconception slip;
  const Trace *expected; /* or NULL */
  GString *answer;
} Student;

static double
negamax (const Student *student, NodeId id, double sign, double alpha, double beta)
{
  const Node *node = &student->tree->nodes[id];
  const Rules *rules = &student->rules;
  double entry = alpha, best = -INFINITY;
  if (node->kind == NODE_LEAF)
    best = (student->slip == MISCONCEPTION_LEAF_NOT_NEGATED ? 1 : sign)
           * value_to_double (node->value);
  FOR_EACH_CHILD (child, node) {
    double low = rules->shallow ? best : alpha, high = rules->shallow ? INFINITY : beta;
    double value = student->slip == MISCONCEPTION_WINDOW_UNCHANGED
                       ? negamax (student, child, -sign, low, high)
                   : student->slip == MISCONCEPTION_WINDOW_NOT_SWAPPED
                       ? negamax (student, child, -sign, -low, -high)
                       : negamax (student, child, -sign, -high, -low);
    best = fmax (best, student->slip == MISCONCEPTION_VALUE_NOT_NEGATED ? value : -value);
    alpha = fmax (alpha, best);
    if ((rules->cutoff == CUTOFF_STRICT ? best > beta : best >= beta)
        || (rules_have_range (rules)
            && best >= sign * value_to_double (sign > 0 ? rules->high : rules->low)))
      break;
  }
  if (node->kind != NODE_LEAF) {
    best = rules->fail == FAIL_HARD     ? fmax (entry, fmin (best, beta))
           : rules->fail == FAIL_WINDOW ? alpha
                                        : best;
    g_string_append_printf (student->answer, "%s = %g [%g, %g]\n", node->name, best, entry, beta);
  }
  if (student->expected) {
    Call call = shown_call (student->expected, id);
    g_assert_cmpfloat (value_to_double (call.value), ==, best);
    g_assert_cmpfloat (value_to_double (call.entry.alpha), ==, entry);
    g_assert_cmpfloat (value_to_double (call.entry.beta), ==, beta);
    g_assert_cmpfloat (value_to_double (call.exit.alpha), ==, alpha);
  }
  return best;
}

static Checked *
check_student (ReferenceSet *references, Student student)
{
  g_autoptr (GString) answer = student.answer = g_string_new (NULL);
  double value = negamax (&student, ROOT, student.tree->nodes[ROOT].turn == NODE_MIN ? -1 : 1,
                          -INFINITY, INFINITY);
  g_string_append_printf (answer, "value: %g\n", value);
  return check_text (references, answer->str);
}

static void
test_against_the_textbook (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  guint named[MISCONCEPTION_COUNT] = { 0 };
  for (guint round = 0; round < 240; round++) {
    g_autoptr (Problem) problem = random_problem (random, (Recipe){ 4, 3, .spread = 4 });
    Tree *tree = problem->tree;
    for (Node *node = tree->nodes; round % 5 < 2 && node < tree->nodes + tree->count; node++) {
      if (node->kind != NODE_LEAF)
        node->kind = node->turn = (NodeKind) side_other (node->kind);
    }
    Rules rules = rules_variant (round % RULE_VARIANTS);
    if (round >= 120)
      rules = rules_with_range (rules, 4, round / RULE_VARIANTS);
    g_autoptr (ReferenceSet) references = search_references_new (
        problem, &(SearchSpec){ &negamax_method, .rules = rules }, FALSE, NULL);
    g_autoptr (Checked) right = check_student (
        references, (Student){ tree, rules, .expected = search_key (references)->trace });
    g_assert_cmpuint (right->verdict->mistakes->len, ==, 0);
    for (Misconception slip = MISCONCEPTION_LEAF_NOT_NEGATED;
         slip <= MISCONCEPTION_WINDOW_UNCHANGED; slip++) {
      g_autoptr (Checked) wrong
          = check_student (references, (Student){ tree, rules, .slip = slip });
      g_assert_cmpint (wrong->verdict->mistakes->len > 0, ==,
                       wrong->verdict->misconceptions >> slip & 1);
      named[slip] += wrong->verdict->mistakes->len > 0;
    }
  }
  for (Misconception slip = MISCONCEPTION_LEAF_NOT_NEGATED; slip <= MISCONCEPTION_WINDOW_UNCHANGED;
       slip++)
    g_assert_cmpuint (named[slip], >, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/negamax/matches-the-textbook-and-names-each-slip", test_against_the_textbook);
  return g_test_run ();
}
