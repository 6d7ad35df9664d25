#include "api/commands/test.h"

#include "base/autograder.h"

static const OptionGroup own_options = {
  "Testing",
  OPTIONS (
      { "run", FIELD (run), "COMMAND", .help = "start the program, once and without a shell" },
      { "trials", FIELD (trials), .help = "only print the trials" },
      { "replies", FIELD (replies), "FILE", .help = "judge the replies to them that are in FILE" },
      { "search", FIELD (search), .choices = tested_search_names },
      { "cutoff", FIELD (conventions.cutoff), .help = "demand this rule for ties (either passes)",
        .choices = cutoff_names, .idle_if = WITHOUT_WINDOWS },
      { "require", FIELD (required_parts), "PARTS",
        .help = "the replies must give these of {} (value)", .choices = reply_part_names,
        .form = FORM_LIST, .noun = "part" },
      { "root", FIELD (trial_root), .help = "only trees in which this player moves first",
        .choices = WORDS ("max", "min") },
      { "seed", FIELD (seed), "N", .help = "for other trials than the usual ones" },
      { "patience", FIELD (patience), "SECONDS", .help = "how long to wait for a reply ()",
        .usual = "10", .least = 0.01, .most = 1e6 },
      { "out-of", FIELD (out_of), "N", .help = "the full marks for Gradescope ()", .usual = "100",
        .least = 0.01, .most = 1e6 })
};

const Usage test_usage = {
  "test",
  "try a student's own program, and show the smallest case that breaks it",
  "minimax|alphabeta|expectimax|agent",
  "plytree test alphabeta --trials\n"
  "plytree examples python -o mine.py && plytree test minimax --run 'python3 mine.py'",
  .groups
  = GROUPS (&own_options, &position_options, &autograder_options, &output_options, &look_options),
  .details
  = "The program gets a line for each trial, and replies with a line:\n"
    "  {\"tree\": [[3, 12], [2, 4]], \"root\": \"max\"}\n"
    "  {\"value\": 3, \"move\": 0, \"leaves\": [3, 12, 2]}\n"
    "The move and the leaves that it has read are checked if they are given.\n"
    "An agent gets a position of --game, and replies with one of its moves:\n"
    "  {\"game\": \"nim:2\", \"board\": \"2\", \"to_move\": \"X\", \"moves\": [\"1-1\", \"1-2\"]}\n"
    "  {\"move\": \"1-2\"}",
  .idle = "summary"
};

Testing *
test_begin (const Job *job, GError **error)
{
  const Request *request = job->request;
  guint search = request->options.search.index;
  if (request->operand_count + IS_GIVEN (request->options.search) != 1)
    return fail_null (error,
                      "test takes one of minimax, alphabeta, expectimax and agent\nAs in: plytree "
                      "test alphabeta " OPT ("run") " 'python3 mine.py'");
  if (request->operand_count > 0
      && !span_to_choice (span_of (request->operands[0]), "search", tested_search_names, &search,
                          error))
    return NULL;
  return testing_new (search, &request->options);
}

Renderer *
test_conclude (const Job *job, Testing *testing, GError **error)
{
  testing_judge (testing);
  testing->shown->problem.is_on_page = job->is_for_page;
  Renderer *renderer
      = renderer_new (job->request,
                      (Result){ &testing_type, testing, &testing->shown->problem,
                                testing->expected->tree, .is_negative = testing->failed > 0 },
                      error);
  if (renderer && !testing->method->has_windows)
    renderer->circumstances |= WITHOUT_WINDOWS;
  return renderer;
}

Renderer *
make_test_result (Job *job, GError **error)
{
  const Request *request = job->request;
  g_autoptr (Testing) testing = test_begin (job, error);
  if (!testing)
    return NULL;
  if (request->options.trials)
    return renderer_new (request, (Result){ &trials_type, .subject = g_steal_pointer (&testing) },
                         error);
  if (!request->options.replies)
    return fail_null (error, "test needs " OPT ("trials") " or " OPT ("replies"));
  g_autoptr (Source) source
      = host_read_source (request->host, request->options.replies, source_from_bytes, error);
  return source && testing_read_replies (testing, source, error)
             ? test_conclude (job, g_steal_pointer (&testing), error)
             : NULL;
}
