/* plytree analyze: what one agent makes of one position. */
#include "api/commands/deliver.h"
#include "os/interrupts.h"
#include "play/context.h"
#include "play/report/pictures.h"

static const OptionGroup own_options
    = { "Analysis", OPTIONS ({ "exact", FIELD (exact),
                               .help = "work out every move's exact value, however long that takes",
                               .idle_if = WITHOUT_VALUES }) };

static gboolean
has_searched_values (const Decision *decision)
{
  for (guint i = 0; i < decision->moves->len; i++) {
    const Appraisal *move = &g_array_index (decision->moves, Appraisal, i);
    if (move->known != KNOWN_NOTHING && move->known != KNOWN_BY_SAMPLING)
      return TRUE;
  }
  return FALSE;
}

static gboolean
analyze (PlayContext *context, Analysis *analysis, GError **error)
{
  const Request *request = context->request;
  Turn turn = context->terms;
  turn.detail = request->options.exact ? DETAIL_EXACT : DETAIL_MOVES;
  g_auto (Player) player = { analysis->agent, NULL };
  ctrl_c_hold (); /* so that an engine that we started is stopped first */
  analysis_decide (analysis, &player, turn);
  ctrl_c_release ();
  if (!analysis->used_seed)
    context->circumstances |= WITHOUT_RANDOMNESS;
  if (!has_searched_values (&analysis->decision))
    context->circumstances |= WITHOUT_VALUES;
  if (analysis->decision.complaint)
    return fail (error, "%s gave no move, as %s", agent_name (analysis->agent),
                 analysis->decision.complaint);
  return analysis->decision.best.move != NO_MOVE
         || analysis->decision.concession == CONCEDES_RESIGNING
         || fail (error, "the search was stopped");
}

static Status
run_analyze (Job *job, GError **error)
{
  const Request *request = job->request;
  g_auto (PlayContext) context = { 0 };
  if (!play_context_open (&context, request, NULL, error))
    return STATUS_FAILED;
  if (context.entrant_count != 1)
    return status_of (fail (
        error,
        "analyze takes one agent\nWrite it as in 'plytree analyze alphabeta --game tictactoe'."));
  Analysis analysis
      = { play_context_add_agent (&context, context.entrants[0], error), .seed = context.seed };
  g_autoptr (Renderer) result
      = !analysis.agent
            ? NULL
            : output_prepare (
                request, (Result){ &analysis_type, &analysis, .problem = context.problem }, error);
  if (!result)
    return STATUS_FAILED;
  if (!analysis.agent->type->decide)
    return status_of (fail (error, "analyze needs an agent that searches, not a human"));
  Status status
      = analyze (&context, &analysis, error) ? output_deliver (job, result, error) : STATUS_FAILED;
  decision_clear (&analysis.decision);
  job->circumstances |= context.circumstances;
  return status;
}

const Command analyze_command = {
  &(const Usage){ "analyze", "one position: each move's value or visits, and a heat map",
                  "AGENT [POSITION]",
                  "plytree analyze solver --game mnk:4,4,3 -o values.png\n"
                  "plytree analyze guided:rollouts=2000 --game go:9 --moves e5,c4 -o heat.png",
                  .groups = GROUPS (&own_options, &agent_options, &position_options,
                                    &output_options, &look_options, &caption_options),
                  .details = AGENTS_HELP, .operand_choice = agent_type_name },
  .perform = run_analyze
};
