/* Credit follows work: answers that take none earn next to nothing, and one slip costs little. */
#include "base/request-line.h"
#include "course/assignment/asking.h"
#include "course/worksheet/worksheet.h"
#include "mark/answer-read.h"
#include "methods/uct/result.h"
#include "support/answers.h"
#include "support/host.h"
#include "support/trees.h"

enum { TREES = 60 };

#define MOST_FOR_NO_WORK 0.15
#define LEAST_FOR_ONE_SLIP 0.8

/* Which leaves can be pruned, or nodes searched again, follows in part from the shape, which the
 * trees here share. */
#define MOST_FOR_SAME_SHAPE 0.25

/* These choose among so few answers that a guess is often right. */
#define HIT_BY_CHANCE                                                                              \
  (PART_BIT (PART_BEST) | PART_BIT (PART_SELECTED) | PART_BIT (PART_INCORRECT)                     \
   | PART_BIT (PART_EVALUATED))

/* A tree of 31 nodes with the leaves that METHOD is about, an MCTS tree or a position. */
static Problem *
generated (MemoryHost *host, const Method *method, const char *ask, guint seed)
{
  g_autofree char *line = g_strdup_printf (
      "generate --seed %u %s", seed,
      method->needs_counts             ? "--kind mcts"
      : g_str_equal (ask, "table")     ? "--game misere --empty 4 --hits 2:9"
      : method == &scout_method.method ? "--depth 4 --range 0:99 --distinct --second-searches 1:3"
      : method == &maxn_method         ? "--depth 4 --range 0:99 --payoffs 3"
      : method == &cases_method        ? "--depth 4 --range 0:99 --unknown"
      : method == &prunable_method     ? "--depth 4 --range 0:99 --blanks 4"
                                       : "--depth 4 --range 0:99 --distinct --pruned 3:9");
  g_autoptr (Job) job = job_of (host, line);
  g_autofree char *text = job_generate (job, NULL);
  return problem_of (text);
}

typedef struct {
  Problem *problem;
  Question question;
  Words words;
  GArray *blanks;
} Sheet;

static void
sheet_free (Sheet *sheet)
{
  g_array_unref (sheet->blanks);
  words_clear (&sheet->words);
  question_clear (&sheet->question);
  problem_free (sheet->problem);
  g_free (sheet);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sheet, sheet_free)

/* NULL if the question cannot be asked of this seed's tree. */
static Sheet *
sheet_new (MemoryHost *host, const Method *method, const QuestionType *type, guint seed)
{
  g_autoptr (Sheet) sheet = g_new0 (Sheet, 1);
  sheet->problem = generated (host, method, type->name, seed);
  if (!sheet->problem->tree->details)
    add_evaluations (sheet->problem->tree, seed); /* for a question about deepening */
  sheet->words = words_new (sheet->problem);
  sheet->blanks = g_array_new (FALSE, FALSE, sizeof (Blank));
  g_autoptr (Request) request = request_new (&worksheet_usage, &host->host);
  AssignedQuestion assigned
      = { .method = method, .type = type, .conventions = request->options.conventions };
  if (g_str_equal (type->name, "aspiration"))
    assigned.conventions.window = span_of ("35:65");
  QuestionSpec spec;
  if (!asking_pose (&assigned, sheet->problem, &host->host, &spec, &sheet->question, NULL))
    return NULL;
  method->add_blanks (sheet->blanks, &sheet->words, &sheet->question);
  return g_steal_pointer (&sheet);
}

typedef enum { ZEROES, FIFTIES, EVERYTHING, NOTHING, ROOT_ALONE, ANOTHER_TREE, GUESS_COUNT } Guess;
static const char *const guess_names[]
    = { "0", "50", "everything", "nothing", "the root alone", "another tree's answer" };

static const char *
all_nodes (const Words *words)
{
  const char *list = "";
  for (NodeId id = 0; id < words->problem->tree->count; id++)
    list = say (words, "%s %s", list, say_name (words, id));
  return list;
}

/* What GUESS writes in a blank whose RIGHT answer has that form. */
static const char *
guessed_entry (const Words *words, Guess guess, const char *right)
{
  gboolean is_list = g_ascii_isupper (*right) || g_str_equal (right, "none");
  gboolean is_counts = words->problem->tree->is_mcts && strchr (right, '/');
  if (words->problem->tree->player_count > 0 && !is_list)
    return guess > FIFTIES ? ""
                           : say (words, "(%s, %s, %s)", guess_names[guess], guess_names[guess],
                                  guess_names[guess]);
  if (strchr (right, 'x'))
    return guess <= FIFTIES      ? say (words, "x > %s", guess_names[guess])
           : guess == EVERYTHING ? "always"
                                 : "never";
  if (guess == NOTHING)
    return "none";
  if (is_list)
    return guess == EVERYTHING ? all_nodes (words) : guess == ROOT_ALONE ? "A" : "";
  return guess > FIFTIES ? "" : say (words, "%s%s", guess_names[guess], is_counts ? "/50" : "");
}

static const char *
guessed_answer (const Sheet *sheet, Guess guess)
{
  const char *text = "";
  for (guint i = 0; i < sheet->blanks->len; i++) {
    const Blank *blank = &g_array_index (sheet->blanks, Blank, i);
    text = say (&sheet->words, "%s%s %s\n", text, blank->label,
                guess != ANOTHER_TREE
                    ? guessed_entry (&sheet->words, guess, blank->answer ? blank->answer : "0/0")
                : blank->answer ? blank->answer
                                : "");
  }
  return text;
}

/* Adds to SUMS the share that TEXT earns of each part. */
static void
add_scores (const Question *question, const char *text, double *sums)
{
  g_autoptr (Answer) answer = reference_set_new_answer (question->references);
  answer_make_lenient (answer);
  g_autoptr (Source) source = source_from_bytes ("answer", text, strlen (text), NULL);
  g_assert_true (answer_read (answer, source_span (source), NULL));
  g_autoptr (Verdict) verdict = verdict_new (question->references, answer, &question->rubric, NULL);
  for (Part part = 0; part < PART_COUNT; part++)
    sums[part] += verdict->part_scores[part];
}

static void
assert_earns_little (const char *question, const char *guess, const double *sums, guint count)
{
  for (Part part = 0; part < PART_COUNT; part++) {
    if (sums[part] > 0)
      g_test_message ("%s, %s: %s earns %.0f%%", question, part_names[part], guess,
                      100 * sums[part] / count);
    if (!(HIT_BY_CHANCE & PART_BIT (part))
        && sums[part] > (part == PART_SOMETIMES || part == PART_AGAIN ? MOST_FOR_SAME_SHAPE
                                                                      : MOST_FOR_NO_WORK)
                            * count)
      g_test_fail ();
  }
}

static void
test_guesses_on_sheets (gconstpointer data)
{
  const Method *method = data;
  g_autoptr (MemoryHost) host = test_host_new ();
  for (const QuestionType *type = method->question_types; type->name; type++) {
    double sums[GUESS_COUNT][PART_COUNT] = { 0 }, key[PART_COUNT] = { 0 };
    g_autoptr (Sheet) other = NULL;
    guint count = 0;
    for (guint seed = 1; seed <= TREES; seed++) {
      Sheet *sheet = sheet_new (host, method, type, seed);
      if (!sheet)
        continue;
      if (other) {
        for (Guess guess = 0; guess < GUESS_COUNT; guess++)
          add_scores (&sheet->question,
                      guessed_answer (guess == ANOTHER_TREE ? other : sheet, guess), sums[guess]);
        add_scores (&sheet->question, guessed_answer (sheet, ANOTHER_TREE), key);
        count++;
        sheet_free (other);
      }
      other = sheet;
    }
    g_assert_cmpuint (count, >, TREES / 4);
    for (Part part = 0; part < PART_COUNT; part++)
      g_assert_cmpfloat (key[part], ==, question_asks (&other->question, part) ? count : 0);
    for (Guess guess = 0; guess < GUESS_COUNT; guess++)
      assert_earns_little (type->name, guess_names[guess], sums[guess], count);
  }
}

/* Plain minimax finds most values of any search, and one of its orderings is often the worst. */
#define FOUND_BY_MINIMAX (PART_BIT (PART_VALUE) | PART_BIT (PART_VALUES) | PART_BIT (PART_ORDER))

static void
test_easier_method (gconstpointer data)
{
  const Method *method = data;
  g_autoptr (MemoryHost) host = test_host_new ();
  guint tried = 0;
  for (const QuestionType *type = method->question_types; type->name; type++) {
    double sums[PART_COUNT] = { 0 };
    for (guint seed = 1; seed <= TREES; seed++) {
      g_autoptr (Sheet) sheet = sheet_new (host, method, type, seed);
      g_autoptr (Source) text = question_type_easier (&sheet->question);
      if (text)
        add_scores (&sheet->question, text->text, sums);
      tried += text != NULL;
    }
    for (Part part = 0; method != &expectimax_method.method && part < PART_COUNT; part++)
      sums[part] *= !(FOUND_BY_MINIMAX & PART_BIT (part));
    assert_earns_little (type->name, "the easier method", sums, TREES);
  }
  g_assert_cmpuint (tried, >=, TREES);
}

static double
score_of (ReferenceSet *references, PartSet required, const char *text)
{
  Question question = { .references = references, .rubric = rubric_default () };
  question.rubric.required = required;
  double sums[PART_COUNT] = { 0 }, sum = 0;
  add_scores (&question, text, sums);
  for (Part part = 0; part < PART_COUNT; part++)
    sum += required & PART_BIT (part) ? sums[part] : 0;
  return sum / __builtin_popcount (required);
}

/* A worksheet asks for neither of these. */
static void
test_guesses_at_windows_and_visits (void)
{
  g_autoptr (MemoryHost) host = test_host_new ();
  SearchSpec spec = { .method = &alphabeta_method };
  double constants[PART_COUNT] = { 0 }, copies[PART_COUNT] = { 0 };
  for (guint seed = 1; seed <= TREES; seed++) {
    g_autoptr (Problem) problem = generated (host, &alphabeta_method.method, "alphabeta", seed),
                        other
                        = generated (host, &alphabeta_method.method, "alphabeta", TREES + seed);
    g_autoptr (ReferenceSet) references = search_references_new (problem, &spec, FALSE, NULL);
    g_autoptr (SearchResult) copied = search_of (other, spec);
    g_auto (Words) words = words_new (problem);
    g_autoptr (SearchResult) unpruned
        = search_of (problem, (SearchSpec){ .method = &minimax_method });
    const char *text = say (&words, "visited: %s\norder: %s\n", all_nodes (&words),
                            say_all (&words, unpruned->trace->visited));
    for (NodeId id = 0; problem->tree->nodes[id].kind != NODE_LEAF; id++)
      text = say (&words, "%s%s = 50 %s\n", text, say_name (&words, id),
                  seed % 2 ? "[50, 50]" : "[-inf, inf]");
    PartSet parts = PART_BIT (PART_VALUES) | PART_BIT (PART_WINDOWS);
    g_autofree char *copy
        = write_answer (copied->trace, (Script){ 3, parts, .slip_node = NO_NODE });
    Question question = { .references = references, .rubric = { parts | PART_BIT (PART_VISITED) } };
    add_scores (&question, text, constants);
    add_scores (&question, copy, copies);
  }
  assert_earns_little ("alphabeta", "50, or everything", constants, TREES);
  assert_earns_little ("alphabeta", guess_names[ANOTHER_TREE], copies, TREES);
}

/* The student takes the wrong leaf at one node above the leaves, and is flawless from there on. */
static void
test_one_slip (gconstpointer data)
{
  const DepthFirst *method = data;
  g_autoptr (MemoryHost) host = test_host_new ();
  PartSet parts = PART_BIT (PART_VALUE) | PART_BIT (PART_VALUES);
  if (method->has_windows)
    parts |= PART_BIT (PART_WINDOWS) | PART_BIT (PART_PRUNED) | PART_BIT (PART_EVALUATED);
  for (guint seed = 1; seed <= TREES; seed++) {
    g_autoptr (Problem) problem = generated (host, &alphabeta_method.method, "alphabeta", seed);
    g_assert_cmpuint (problem->tree->count, ==, 31);
    SearchSpec spec = { .method = method };
    g_autoptr (ReferenceSet) references = search_references_new (problem, &spec, FALSE, NULL);
    for (NodeId id = 7; id < 15; id++) {
      g_autoptr (Tree) seen = tree_copy (problem->tree);
      Node *leaves = &seen->nodes[seen->nodes[id].first_child];
      leaves[0].value = leaves[1].value
          = leaves[value_less (leaves[0].value, leaves[1].value)].value;
      g_autoptr (SearchResult) followed = search_of (&(Problem){ .tree = seen }, spec);
      g_autofree char *text
          = write_answer (followed->trace, (Script){ 3, parts, .slip_node = NO_NODE });
      double score = score_of (references, parts, text);
      if (score < LEAST_FOR_ONE_SLIP)
        g_test_fail_printf ("seed %u, a slip at %s: %.2f", seed, tree_name (seen, id), score);
    }
  }
}

static double
to_cents (double number)
{
  return round (100 * number) / 100;
}

/* The student writes each win rate and each square root to two decimals, and goes on from there. */
static void
test_rounded_terms (void)
{
  g_autoptr (MemoryHost) host = test_host_new ();
  guint inexact = 0;
  for (guint seed = 1; seed <= TREES; seed++) {
    g_autoptr (Sheet) sheet = sheet_new (host, &uct_method, uct_method.question_types, seed);
    const UctResult *uct = sheet->question.key.subject;
    const Node *nodes = uct->problem.tree->nodes;
    Switch point = uct->above.child != NO_NODE ? uct->above : uct->below;
    const Node *pair[] = { &nodes[uct_leader (uct)], &nodes[point.child] };
    double rates[2], roots[2];
    for (guint i = 0; i < 2; i++) {
      rates[i] = to_cents (value_to_double (pair[i]->value) / pair[i]->visits);
      roots[i] = to_cents (sqrt (log (nodes[ROOT].visits) / pair[i]->visits));
    }
    double crossing = (rates[0] - rates[1]) / (roots[1] - roots[0]);
    const char *text = say (&sheet->words, "uct(%s) = %.2f\nswitch: %.2f", pair[0]->name,
                            rates[0] + roots[0], crossing);
    assert_accepted (sheet->question.references, text);
    g_assert_cmpfloat (score_of (sheet->question.references, PART_BIT (PART_SWITCH),
                                 say (&sheet->words, "switch: above %.2f", 2 * crossing + 1)),
                       ==, 0);
    inexact += fabs (crossing - point.explore) > 0.01;
  }
  g_assert_cmpuint (inexact, >, TREES / 4);
}

static void
test_longer_prefix_earns_no_less (void)
{
  g_autoptr (MemoryHost) host = test_host_new ();
  for (guint seed = 1; seed <= TREES; seed++) {
    g_autoptr (Problem) problem = generated (host, &alphabeta_method.method, "alphabeta", seed);
    SearchSpec spec = { &alphabeta_method, .order = seed % (ORDER_WORST + 1) };
    g_autoptr (ReferenceSet) references = search_references_new (problem, &spec, FALSE, NULL);
    const GArray *order = search_key (references)->trace->visited;
    g_autoptr (GString) text = g_string_new ("order:");
    double before = 0;
    for (guint i = 0; i < order->len; i++) {
      g_string_append_printf (text, " %s",
                              tree_name (problem->tree, g_array_index (order, NodeId, i)));
      double score = score_of (references, PART_BIT (PART_ORDER), text->str);
      g_assert_cmpfloat (score, >=, before);
      g_assert_cmpfloat (score, <=, (double) i / (order->len - 1));
      before = score;
    }
    g_assert_cmpfloat (before, ==, 1);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_autoptr (Strings) strings = strings_new ();
  for (gsize i = 0; method_at (i); i++) {
    if (method_at (i)->parts)
      g_test_add_data_func (
          strings_printf (strings, "/credit/guesses-earn-little/%s", method_at (i)->usage.name),
          method_at (i), test_guesses_on_sheets);
    /* Minimax has an easier method only where there is chance. */
    if (method_at (i)->run_easier && method_at (i) != &minimax_method.method)
      g_test_add_data_func (strings_printf (strings, "/credit/the-easier-method-earns-little/%s",
                                            method_at (i)->usage.name),
                            method_at (i), test_easier_method);
  }
  g_test_add_func ("/credit/guesses-earn-little/windows-and-visits",
                   test_guesses_at_windows_and_visits);
  g_test_add_data_func ("/credit/one-slip-costs-little/minimax", &minimax_method, test_one_slip);
  g_test_add_data_func ("/credit/one-slip-costs-little/alphabeta", &alphabeta_method,
                        test_one_slip);
  g_test_add_data_func ("/credit/one-slip-costs-little/expectimax", &expectimax_method,
                        test_one_slip);
  g_test_add_func ("/credit/rounded-terms-are-right", test_rounded_terms);
  g_test_add_func ("/credit/a-longer-prefix-earns-no-less", test_longer_prefix_earns_no_less);
  return g_test_run ();
}
