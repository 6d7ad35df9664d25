/* The playground's jobs, built natively so that the sanitizers see it. An engine in a page runs
 * thousands of jobs, and must not leak. */
#include "api/example-files.h"
#include "methods/catalogue.h"
#include "support/host.h"

#define PLAIN "[[3, 12], [2, 4]]"

/* OPTIONS has names and values with spaces between them; a switch has the value "true". */
static Job *
run (MemoryHost *host, const char *command, const char *tree, const char *options,
     const char *outputs)
{
  g_auto (GStrv) words = g_strsplit (options, " ", -1);
  Job *job = job_new (command, &host->host);
  for (char **word = words; *word; word += 2)
    job_set (job, word[0], word[1]);
  if (tree)
    memory_host_add (host, TREE_FILE, tree, strlen (tree));
  memory_host_add (host, ANSWER_FILE, "pruned: none", strlen ("pruned: none"));
  job_run (job, outputs);
  return job;
}

static void
assert_gives (const char *command, const char *tree, const char *options, const char *outputs,
              const char *output, const char *part)
{
  g_autoptr (MemoryHost) host = test_host_new ();
  g_autoptr (Job) job = run (host, command, tree, options, outputs);
  g_assert_nonnull (job_output (job, output));
  if (!strstr (job_output (job, output), part))
    g_error ("%s lacks %s: %s", output, part, job_output (job, output));
}

static void
test_outputs (void)
{
  assert_gives ("draw", NULL, "", "catalogue", "catalogue", "\"title\": \"A deep cutoff\"");
  assert_gives ("alphabeta", PLAIN, "shallow true", "line", "line",
                "plytree alphabeta --tree '" PLAIN "' --shallow");
  assert_gives ("check", PLAIN, "require pruned", "question", "question",
                "\"label\": \"Pruned nodes:\"");
  assert_gives ("check", PLAIN, "", "verdict still", "verdict", "no-pruning");
  assert_gives ("edit", PLAIN, "action value node 3 text 7", "edited", "edited",
                "[[7, 12], [2, 4]]");
  assert_gives ("cases", "[3, [x, 1]]", "", "report", "report",
                "[[\"Case\", \"Value\", \"Best\", \"Pruned\"], ");
  assert_gives ("generate", NULL, "seed 1", "generated", "generated", "--seed 1");
  assert_gives ("move", NULL, "game nim:1,2 agent solver", "outline report still", "report",
                "X plays");
  assert_gives ("move", NULL, "game nim:1 moves 1-1", "outline", "outline", "X wins");
  assert_gives ("move", NULL, "game nim:1,2 played 1-1", "judgement", "judgement", "mistake");
  assert_gives ("move", NULL, "game go:3 played b2", "judgement", "judgement", "open");
}

static void
test_advice (void)
{
  assert_gives ("check", PLAIN, "require values", "verdict", "verdict", "min(3, 12)");
  assert_gives ("check", PLAIN, "order best require order,incorrect", "verdict", "verdict",
                "B = 3, C = 2");
  assert_gives ("check", PLAIN, "require incorrect", "verdict", "verdict", "No cut hides");
}

static void
test_failures (void)
{
  assert_gives ("alphabeta", "[[3, 12],\n [2, 4.4.]]", "", "outline", "error", "\"line\": 2");
  assert_gives ("alphabeta", PLAIN, "cutof strict", "outline", "error", "Did you mean 'cutoff'?");
  assert_gives ("minimax", "kind: mcts\nA = 1/1", "", "report", "error",
                "Use “Monte Carlo tree search”.");
  assert_gives ("alphabeta", PLAIN, "", "report", "report", "v ≤ α at MIN; fail-soft.");
  assert_gives ("alphabeta", PLAIN, "shallow no", "outline", "error",
                "“No deep cutoffs” takes no value");
  assert_gives ("alphabeta", PLAIN, "reorder root", "txt", "error", "Add “Iterative deepening”.");
  assert_gives ("alphabeta", PLAIN, "range 4", "txt", "error",
                "\"source\": \"“The leaves are known to run from”\",\n  \"isInOption\": true");
  assert_gives ("indifference", PLAIN, "between B between C opponent uniform", "txt", "error",
                "without “Other nodes: Expectimax”");
  assert_gives ("alphabet", PLAIN, "depth 1", "outline", "error", "unknown command");
  assert_gives ("minimax", PLAIN, "", "verdict", "error", "only an answer");
  assert_gives ("check", PLAIN, "template true", "report", "error", "no report");
  assert_gives ("move", NULL, "game connect4 agent minimax", "report", "error", "hopeless");
  assert_gives ("move", NULL, "game tictactoe agent human", "report", "error", "human");
  assert_gives ("move", NULL, "game tictactoe", "judgement", "error", "a move to judge");
  assert_gives ("move", NULL, "game nim:1 moves 1-1 played 1-1", "judgement", "error", "over");
  assert_gives ("uct", PLAIN, "", "outline report", "outline", "\"name\": \"G\"");
}

/* Each job ends with its last output or with an error, and never with both. Every tree file suits
 * some method, and every method some tree file. */
static void
test_examples (void)
{
  guint64 working = 0, all = 0;
  for (const Example *example = example_files; example->path; example++) {
    guint64 suited = 0;
    for (gsize i = 0; method_at (i) && !path_has_extension (example->path, "sgf"); i++) {
      const char *name = method_at (i)->usage.name;
      g_autoptr (MemoryHost) host = test_host_new ();
      g_autoptr (Job) job = run (host, name, example->text,
                                 g_str_equal (name, "indifference") ? "between B between C" : "",
                                 "text outline shortest report brief still page");
      g_assert_true (!job_output (job, "page") != !job_output (job, "error"));
      suited |= (guint64) (job_output (job, "page") != NULL) << i;
      all |= (guint64) 1 << i;
    }
    if (!suited && path_has_extension (example->path, "tree"))
      g_error ("no method takes %s", example->path);
    working |= suited;
  }
  g_assert_cmphex (working, ==, all);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/jobs/outputs", test_outputs);
  g_test_add_func ("/jobs/advice", test_advice);
  g_test_add_func ("/jobs/failures", test_failures);
  g_test_add_func ("/jobs/examples", test_examples);
  return g_test_run ();
}
