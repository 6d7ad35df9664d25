/* plytree play: one game, told as it goes. */
#include "cli/human.h"
#include "cli/output.h"
#include "games/go/go.h"
#include "os/interrupts.h"
#include "play/context.h"
#include "play/report/pictures.h"

/* Ctrl-C waits until a program that is thinking has been stopped, since it does not reach it. */
static gboolean
take_turn (Bout *bout, FILE *out)
{
  if (!bout->players[bout_seat_to_move (bout)].agent->type->decide)
    return human_take_turn (bout, out);
  ctrl_c_hold ();
  gboolean has_moved = bout_step (bout);
  ctrl_c_release ();
  return has_moved;
}

/* Tells the game on OUT, which may be NULL if no human plays. */
static void
play_out (Bout *bout, const Played *played, gboolean summary, FILE *out)
{
  if (out)
    played_write_opening (played, summary, out);
  while (bout->ending == ENDING_NONE && !(out && fflush (out) != 0)) {
    guint before = bout->plies->len;
    if (!take_turn (bout, out))
      break;
    g_autoptr (Strings) strings = strings_new ();
    if (out && bout->plies->len > before)
      played_write_move (played, before, bout->game, summary, out);
    if (out && bout->plies->len < before)
      fprintf (out, "Taken back.\n%s\n\n", say_position (strings, bout->game, NO_MOVE));
  }
  if (out)
    played_write_ending (played, out);
}

static Status
run_play (const Request *request, GError **error)
{
  g_auto (Arena) arena = { 0 };
  if (!arena_open (&arena, request, NULL, error))
    return STATUS_FAILED;
  if (arena.entrant_count != 2)
    return status_of (fail (error, "play takes two agents\nWrite them as in 'plytree play human "
                                   "alphabeta --game tictactoe'."));
  const Agent *first = arena_add_agent (&arena, arena.entrants[0], error),
              *second = first ? arena_add_agent (&arena, arena.entrants[1], error) : NULL;
  if (!second)
    return STATUS_FAILED;

  g_autoptr (Bout) bout = bout_new (first, second, &arena.terms, random_new (arena.seed));
  Played played = { bout, arena.seed };
  g_autoptr (PlyResult) result = output_prepare (
      request, (Result){ &played_type, &played, .problem = arena.problem }, error);
  if (!result)
    return STATUS_FAILED;
  gboolean has_human = !first->type->decide || !second->type->decide;
  play_out (bout, &played, request_has (request, "summary"),
            !request_has (request, "json") ? stdout
            : has_human                    ? stderr
                                           : NULL);
  /* The text has been printed move by move. */
  return request_has (request, "json") ? output_deliver (request, result, error)
                                       : status_of (ply_save (result, error));
}

const Command play_command
    = { &(const Usage){ "play", "one game, between any two agents or humans",
                        "FIRST SECOND [POSITION]",
                        "plytree play human alphabeta --game tictactoe\n"
                        "plytree play solver mcts --game mnk:4,4,3 -o game.png\n"
                        "plytree play guided mcts --game go:5 -o game.sgf",
                        .groups = GROUPS (&arena_options, &clock_options, &position_options,
                                          &output_options, &look_options, &caption_options),
                        .details = AGENTS_HELP },
        run_play };
