/* plytree play: one game, told as it goes. */
#include "api/commands/deliver.h"
#include "api/commands/human.h"
#include "games/go/go.h"
#include "os/interrupts.h"
#include "play/context.h"
#include "play/report/pictures.h"

/* Ctrl-C does not reach another program, so it is held until we have stopped that program
 * ourselves.
 */
static gboolean
take_turn (PlayedGame *played, const Terminal *terminal, FILE *out)
{
  if (!played->players[played_game_seat_to_move (played)].agent->type->decide)
    return human_take_turn (played, terminal, out);
  ctrl_c_hold ();
  gboolean has_moved = played_game_step (played);
  ctrl_c_release ();
  return has_moved;
}

/* Tells the game on OUT, which may be NULL if no human plays. */
static void
play_out (PlayedGame *played, const GameReport *report, gboolean summary, const Terminal *terminal,
          FILE *out)
{
  if (out)
    game_report_write_opening (report, summary, out);
  while (played->ending == ENDING_NONE && !(out && fflush (out) != 0)) {
    guint before = played->moves_played->len;
    if (!take_turn (played, terminal, out))
      break;
    g_autoptr (Strings) strings = strings_new ();
    if (out && played->moves_played->len > before)
      game_report_write_move (report, before, played->game, summary, out);
    if (out && played->moves_played->len < before)
      fprintf (out, "Taken back.\n%s\n\n", say_position (strings, played->game, NO_MOVE));
  }
  if (out)
    game_report_write_ending (report, out);
}

static Status
run_play (Job *job, GError **error)
{
  const Request *request = job->request;
  g_auto (PlayContext) context = { 0 };
  if (!play_context_open (&context, request, NULL, error))
    return STATUS_FAILED;
  if (context.entrant_count != 2)
    return status_of (fail (error, "play takes two agents\nWrite them as in 'plytree play human "
                                   "alphabeta --game tictactoe'."));
  const Agent *first = play_context_add_agent (&context, context.entrants[0], error),
              *second
              = first ? play_context_add_agent (&context, context.entrants[1], error) : NULL;
  if (!second)
    return STATUS_FAILED;

  g_autoptr (PlayedGame) played
      = played_game_new (first, second, &context.terms, random_new (context.seed));
  GameReport report = { played, context.seed };
  g_autoptr (Renderer) result = output_prepare (
      request, (Result){ &game_report_type, &report, .problem = context.problem }, error);
  if (!result)
    return STATUS_FAILED;
  gboolean has_human = !first->type->decide || !second->type->decide;
  gboolean prints_text = !request->options.json && !span_is_given (request->options.to);
  FILE *out = prints_text ? job->terminal->out : has_human ? job->terminal->err : NULL;
  play_out (played, &report, request->options.summary, job->terminal, out);
  job->circumstances |= context.circumstances;
  if (!prints_text)
    return output_deliver (job, result, error);
  /* The text has been printed move by move. */
  gboolean is_saved = renderer_save (result, error);
  job->circumstances |= result->circumstances & ~WITHOUT_TEXT;
  return status_of (is_saved);
}

const Command play_command
    = { &(const Usage){ "play", "one game, between any two agents or humans",
                        "FIRST SECOND [POSITION]",
                        "plytree play human alphabeta --game tictactoe\n"
                        "plytree play solver mcts --game mnk:4,4,3 -o game.png\n"
                        "plytree play guided mcts --game go:5 -o game.sgf",
                        .groups = GROUPS (&agent_options, &clock_options, &position_options,
                                          &output_options, &look_options, &caption_options),
                        .details = AGENTS_HELP, .operand_choice = agent_type_name },
        .perform = run_play };
