/* plytree test: runs a student's program, and marks it for Gradescope. */
#include "api/commands/test.h"

#include "api/commands/deliver.h"
#include "base/autograder.h"
#include "play/testing/agent-test.h"

static gboolean
check_options (const Options *options, GError **error)
{
  if (span_is_given (options->run) + options->trials + (options->replies != NULL) != 1)
    return fail (
        error, "test takes one of " OPT ("run") ", " OPT ("trials") " and " OPT (
                   "replies") "\nAs in: plytree test alphabeta " OPT ("run") " 'python3 mine.py'");
  if (options->trials && (options->json || options->gradescope))
    return fail (error, OPT ("trials") " prints lines of JSON, and takes no " OPT ("%s"),
                 options->json ? "json" : "gradescope");
  if (IS_GIVEN (options->out_of) && !options->gradescope)
    return fail (error, OPT ("out-of") " has no effect without " OPT ("gradescope"));
  return autograder_check_options (options, error);
}

/* An autograder must give a mark even where there is no program, as after a failed compilation. So
 * for Gradescope it sets STOP, and does not fail. */
static gboolean
start_program (const Options *options, Program **program, Stop *stop, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_auto (GStrv) words = command_words (options->run, "'python3 mine.py'", &failure);
  *program = words ? program_start (words, &failure) : NULL;
  if (failure && !options->gradescope) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  if (failure)
    *stop = (Stop){ "missing", .message = g_strconcat (
                                   "could not be started: ", error_parts (failure).message, NULL) };
  return TRUE;
}

static Renderer *
run_trials (const Job *job, GError **error)
{
  const Options *options = &job->request->options;
  g_autoptr (Testing) testing = test_begin (job, error);
  g_autoptr (Program) program = NULL;
  if (!testing || !start_program (options, &program, &testing->stop, error))
    return NULL;
  while (!testing->stop.cause && testing_next (testing)) {
    g_autofree char *line = trial_line (testing_next (testing));
    g_autoptr (JsonLine) reply
        = program_ask (program, line, options->patience.value, &testing->stop);
    if (reply)
      testing_add_reply (testing, reply);
  }
  return test_conclude (job, g_steal_pointer (&testing), error);
}

static char *
say_result_in_full (const Result *result)
{
  char *text = NULL;
  size_t length = 0;
  FILE *out = open_memstream (&text, &length);
  result_write_text (result->type, result->subject, FALSE, out);
  fclose (out);
  return text;
}

/* Those of the COUNT parts in NAMES that are CHECKED share the marks, and each gets the fraction of
 * its own that it has EARNED. A program that has stopped earns nothing. */
static gboolean
add_gradescope (const Job *job, const char *const *names, guint count, guint checked,
                const double *earned, const Stop *stop, GError **error)
{
  const Options *options = &job->request->options;
  FILE *out = job->request->host->create (job->request->host, options->gradescope, error);
  if (!out)
    return FALSE;
  g_autofree char *verdict = say_result_in_full (&job->result->result);
  g_autofree char *in_part
      = g_strconcat ("This part is not always right. The verdict on all parts:\n\n", verdict, NULL);
  g_autoptr (GArray) tests = g_array_new (FALSE, FALSE, sizeof (AutograderTest));
  double share = options->out_of.value / __builtin_popcount (checked), score = 0;
  for (guint i = 0; i < count; i++) {
    if (!(checked & 1U << i))
      continue;
    AutograderTest test = { names[i], stop->cause ? 0 : share * earned[i], .max_score = share };
    test.output = test.score < share ? in_part : NULL;
    g_array_append_val (tests, test);
    score += test.score;
  }
  autograder_write (options, score,
                    stop->cause || autograder_shows_marks (options)
                        ? verdict
                        : "The program has run. Its marks are shown later.",
                    tests, out);
  return TRUE;
}

static Renderer *
run_puzzles (Job *job, GError **error)
{
  const Options *options = &job->request->options;
  if (!span_is_given (options->run) || !span_is_given (options->game)
      || job->request->operand_count > 1)
    return fail_null (
        error,
        "test agent takes " OPT ("game") " and " OPT ("run") "\nAs in: plytree test agent " OPT (
            "game tictactoe") " " OPT ("run") " 'python3 agent.py'");
  job->circumstances |= WITHOUT_OPEN_EVAL;
  g_autoptr (AgentTest) test = job_problem (job, error)
                                   ? agent_test_new (job->problem->game, options->seed.value, error)
                                   : NULL;
  g_autoptr (Program) program = NULL;
  if (!test || !start_program (options, &program, &test->stop, error))
    return NULL;
  agent_test_run (test, program, options->patience.value);
  gboolean is_negative = !agent_test_is_passed (test);
  return renderer_new (job->request,
                       (Result){ &agent_test_type, g_steal_pointer (&test), job->problem,
                                 .is_negative = is_negative },
                       error);
}

static Status
test_agent (Job *job, GError **error)
{
  if (!check_options (&job->request->options, error) || !(job->result = run_puzzles (job, error)))
    return STATUS_FAILED;
  const AgentTest *test = job->result->result.subject;
  /* Even a right MCTS errs now and then, so an agent earns by how seldom it does. */
  double earned[BLUNDERS];
  for (Blunder blunder = 0; blunder < BLUNDERS; blunder++)
    earned[blunder]
        = 1 - (double) test->counts[blunder].made / MAX (test->counts[blunder].possible, 1);
  if (job->request->options.gradescope
      && !add_gradescope (job, blunder_names, BLUNDERS, test->possible, earned, &test->stop, error))
    return STATUS_FAILED;
  return output_deliver (job, job->result, error);
}

/* The options of a position are for an agent alone, and those of the trials for a search. */
static gboolean
check_subject (const Request *request, gboolean is_agent, GError **error)
{
  const Usage position = { .groups = GROUPS (&position_options) };
  for (guint i = 0; i < request->values->len; i++) {
    const char *name = g_array_index (request->values, OptionValue, i).option->name;
    if (is_agent ? span_is_among (span_of (name), "trials replies search cutoff require root")
                 : usage_find_option (&position, name, NULL) != NULL)
      return fail (error, OPT ("%s") " is %s for 'test agent'", name, is_agent ? "not" : "only");
  }
  return TRUE;
}

static Status
run_test (Job *job, GError **error)
{
  const Options *options = &job->request->options;
  gboolean is_agent
      = job->request->operand_count > 0 && g_str_equal (job->request->operands[0], "agent");
  if (!check_subject (job->request, is_agent, error))
    return STATUS_FAILED;
  if (is_agent)
    return test_agent (job, error);
  if (!check_options (options, error)
      || !(job->result = (span_is_given (options->run) ? run_trials (job, error)
                                                       : make_test_result (job, error))))
    return STATUS_FAILED;
  const Testing *testing = job->result->result.subject;
  /* A search earns all or nothing, since most bugs show in only a few trials. */
  double earned[REPLY_PARTS];
  for (ReplyPart part = 0; part < REPLY_PARTS; part++)
    earned[part] = !(testing->wrong_parts & 1U << part);
  if (options->gradescope
      && !add_gradescope (job, reply_part_names, REPLY_PARTS, testing->checked, earned,
                          &testing->stop, error))
    return STATUS_FAILED;
  return output_deliver (job, job->result, error);
}

const Command test_command
    = { &test_usage, run_test, make_test_result, POSITION_TO_PLAY, .takes_no_input = TRUE };
