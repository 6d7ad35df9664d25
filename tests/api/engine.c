/* The engine alone: this program is linked with GLib and GMP, and with nothing of src/os. */
#include "base/request-line.h"
#include "games/problem.h"
#include "play/agents/agent.h"
#include "support/host.h"

#include <locale.h>

#define TEXTBOOK "--tree '[[3, 12, 8], [2, 4, 6], [14, 5, 2]]'"

/* What the command LINE writes in FORMAT. */
static char *
output_of (const char *line, const char *format)
{
  g_autoptr (MemoryHost) host = test_host_new ();
  g_autoptr (Job) job = job_of (host, line);
  job_run (job, format);
  g_assert_no_error (job_error (job));
  return g_strdup (job_output (job, format));
}

static void
assert_writes (const char *line, const char *format, const char *part)
{
  g_autofree char *text = output_of (line, format);
  if (!strstr (text, part))
    g_error ("%s lacks %s:\n%s", line, part, text);
}

static void
assert_fails (const char *line, const char *format, const char *part)
{
  g_autoptr (MemoryHost) host = test_host_new ();
  g_autoptr (Job) job = job_of (host, line);
  job_run (job, format);
  g_assert_null (job_output (job, format));
  if (!strstr (job_error (job)->message, part))
    g_error ("%s lacks %s:\n%s", line, part, job_error (job)->message);
}

static void
test_searching_and_drawing (void)
{
  assert_writes ("alphabeta " TEXTBOOK, "txt", "Pruned: I and J\n");
  assert_writes ("alphabeta " TEXTBOOK, "json", "\"pruned\": [\"I\", \"J\"]");
  assert_writes ("alphabeta " TEXTBOOK, "svg", "Value 3, best move B.");
  assert_writes ("alphabeta " TEXTBOOK, "tex", "\\end{tikzpicture}");
  assert_writes ("alphabeta " TEXTBOOK, "html", "are pruned");
  assert_writes ("minimax --game tictactoe --board XX./OO./...", "txt", "Value 1, best move B");
}

static void
assert_verdict (const char *answer, const char *part)
{
  g_autoptr (MemoryHost) host = test_host_new ();
  memory_host_add (host, ANSWER_FILE, answer, strlen (answer));
  g_autoptr (Job) job = job_of (host, "check " TEXTBOOK);
  job_run (job, "json");
  g_assert_nonnull (strstr (job_output (job, "json"), part));
}

static void
test_checking (void)
{
  assert_verdict ("pruned: I, J", "\"correct\": true");
  assert_verdict ("pruned: none", "\"correct\": false");
}

static void
test_generating (void)
{
  g_autofree char *tree = output_of ("generate --pruned 3 --seed 1", "generated");
  g_assert_true (g_str_has_prefix (tree, "# plytree generate --pruned 3 --seed 1\n"));
  g_autofree char *line = g_strdup_printf ("alphabeta --tree '%s'", tree);
  assert_writes (line, "txt", "5 of 8 leaves evaluated");
}

static void
test_agents (void)
{
  static const char *const agents[]
      = { "greedy", "minimax", "alphabeta", "deepening", "solver", "mcts" };
  g_autoptr (MemoryHost) host = test_host_new ();
  g_autoptr (Job) job = job_of (host, "draw --game mnk:3,3,3 --board XX./OO./...");
  const Problem *problem = job_problem (job, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (agents); i++) {
    Random random = random_new (1);
    g_autoptr (Agent) agent = agent_new ("agent", agents[i], problem->game, NULL);
    g_auto (Player) player = { agent, NULL };
    g_auto (Decision) decision
        = player_decide (&player, (Turn){ problem->game, .random = &random });
    g_assert_cmpint (decision.best.move, ==, 2);
  }
}

static void
test_what_is_left_out (void)
{
  assert_fails ("minimax " TEXTBOOK, "png", "this build of plytree cannot write PNG");
  assert_fails ("minimax " TEXTBOOK, "dot", "this build of plytree cannot draw in DOT");
  assert_fails ("minimax --tree 'digraph { r -> 1 }'", "txt",
                "this build of plytree cannot read DOT");
  assert_fails ("grade " TEXTBOOK, "txt", "unknown command");
}

static void
test_errors_and_notes (void)
{
  g_autoptr (MemoryHost) host = test_host_new ();
  g_autoptr (Job) wrong = job_of (host, "alphabeta --cutoff strikt " TEXTBOOK);
  job_run (wrong, "txt");
  ErrorParts parts = error_parts (job_error (wrong));
  g_assert_cmpstr (parts.source, ==, OPT ("cutoff"));
  g_assert_true (parts.line == 1 && parts.column == 1);
  g_assert_cmpstr (parts.hint, ==, "Did you mean 'strict'?");

  g_autoptr (Job) odd = job_of (host, "draw --tree '{\"isMax\": 1, \"children\": [1]}'");
  job_run (odd, "txt");
  g_assert_nonnull (strstr (memory_host_notes (host), "'isMax' is ignored"));
}

static void
test_unused_options (void)
{
  g_autoptr (MemoryHost) host = test_host_new ();
  g_autoptr (Job) job = job_of (host, "minimax --no-legend --boards all " TEXTBOOK);
  job_run (job, "svg");
  g_assert_nonnull (strstr (memory_host_notes (host), OPT ("boards") " has no effect"));
  g_assert_null (strstr (memory_host_notes (host), "no-legend"));
}

static void
test_request_lines (void)
{
  static const char line[]
      = "--between 'a b' '' --shallow --require value,best --title 'it'\\''s --steps'";
  g_autoptr (MemoryHost) host = test_host_new ();
  g_autoptr (Request) request = request_new (check_command.usage, &host->host);
  const char *const settings[][2] = { { "between", "a b" },
                                      { "between", "" },
                                      { "shallow", NULL },
                                      { "require", "value,best" },
                                      { "title", "it's --steps" } };
  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    g_assert_true (request_set (request, settings[i][0], settings[i][1], NULL));
  g_autofree char *written = request_to_line (request);
  g_assert_cmpstr (written, ==, line);

  g_autoptr (Request) copy = request_new (check_command.usage, &host->host);
  g_assert_true (request_read_line (copy, written, NULL));
  g_autofree char *again = request_to_line (copy);
  g_assert_cmpstr (again, ==, line);
  g_assert_false (request_set (request, "iterations", "3", NULL));
}

/* Compiles German, which has a decimal comma, into a folder of its own and switches to it. */
static gboolean
use_german_numbers (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *make = g_strdup_printf ("localedef -i de_DE -f UTF-8 '%s/de'", folder),
                  *clean = g_strdup_printf ("rm -r '%s'", folder);
  g_spawn_command_line_sync (make, NULL, NULL, NULL, NULL);
  g_setenv ("LOCPATH", folder, TRUE);
  gboolean is_set = setlocale (LC_NUMERIC, "de") != NULL;
  g_unsetenv ("LOCPATH");
  g_spawn_command_line_sync (clean, NULL, NULL, NULL, NULL);
  return is_set;
}

static void
test_locale (void)
{
  static const char line[] = "uct --game nim:2,3 --iterations 20 --seed 1 --explore 0.5";
  static const char *const formats[] = { "txt", "json", "svg", "tex" };
  g_autoptr (GPtrArray) usual = g_ptr_array_new_with_free_func (g_free);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    g_ptr_array_add (usual, output_of (line, formats[i]));
  if (!use_german_numbers ()) {
    g_test_skip ("there is no localedef, or no source for de_DE");
    return;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    assert_writes (line, formats[i], usual->pdata[i]);
  g_autofree char *half = g_strdup_printf ("%.1f", 0.5);
  g_assert_cmpstr (half, ==, "0,5");
  setlocale (LC_NUMERIC, "C");
}

static void
test_misuse_is_refused (void)
{
  assert_fails ("minimax " TEXTBOOK, "generated", "only generate");
  assert_fails ("generate", "svg", "no such output");
  g_autoptr (MemoryHost) host = test_host_new ();
  g_autoptr (Job) job = job_of (host, "indifference --tree [[3,12],[2,4]]");
  job_set (job, "between", "B");
  job_run (job, "txt");
  g_assert_nonnull (strstr (job_error (job)->message, "--between FIXED RANDOM"));
}

/* The compiler checks an option's field, and this checks what else its declaration says. */
static void
assert_well_declared (const Option *option)
{
  guint choices = 0;
  while (option_choice (option, choices))
    choices++;
  if (option->labels)
    g_assert_cmpuint (g_strv_length ((char **) option->labels), ==, choices);
  if (option->type == OPTION_CHOICE || option->type == OPTION_CHOICE_SET)
    g_assert_true (choices > 1 && choices <= 32);
  if (option->label && option_is_menu (option))
    g_assert_nonnull (option->choices);
  if (option->type == OPTION_WHOLE || option->type == OPTION_REAL)
    g_assert_cmpfloat (option->least, <, option->most);
  g_autoptr (GPtrArray) memory = g_ptr_array_new_with_free_func (g_free);
  if (option->usual)
    g_assert_true (option_store (option, span_of (option->usual), &(Options){ 0 }, memory, NULL));
}

static void
test_declarations (void)
{
  g_autofree const Usage **commands = job_commands ();
  for (const Usage **command = commands; *command; command++) {
    g_autoptr (GPtrArray) options = usage_options (*command);
    for (guint i = 0; i < options->len; i++)
      assert_well_declared (options->pdata[i]);
    g_auto (GStrv) idle = g_strsplit ((*command)->idle ? (*command)->idle : "", " ", -1);
    for (char **name = idle; *name; name++)
      g_assert_nonnull (usage_find_option (*command, *name, NULL));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/engine/searches-and-draws", test_searching_and_drawing);
  g_test_add_func ("/engine/tells-a-right-answer-from-a-wrong-one", test_checking);
  g_test_add_func ("/engine/generates-what-is-demanded", test_generating);
  g_test_add_func ("/engine/agents-take-a-win", test_agents);
  g_test_add_func ("/engine/names-what-is-left-out", test_what_is_left_out);
  g_test_add_func ("/engine/errors-are-data-and-notes-go-to-the-host", test_errors_and_notes);
  g_test_add_func ("/engine/notes-options-without-effect", test_unused_options);
  g_test_add_func ("/engine/a-request-reads-back-from-its-line", test_request_lines);
  g_test_add_func ("/engine/options-are-well-declared", test_declarations);
  g_test_add_func ("/engine/numbers-ignore-the-locale", test_locale);
  g_test_add_func ("/engine/misuse-is-refused", test_misuse_is_refused);
  return g_test_run ();
}
