#include "play/report/game.h"

#include "base/json.h"
#include "formats/sgf.h"
#include "games/go/go.h"

static const char *
say_side (Strings *strings, const PlayedGame *played, guint seat)
{
  Side side = played_game_side (played, seat);
  const char *name = game_player (played->start, side);
  return g_str_equal (name, side_mark (side))
             ? side_mark (side)
             : strings_printf (strings, "%s (%s)", side_mark (side), name);
}

const char *
say_seats (Strings *strings, const PlayedGame *played)
{
  return strings_printf (strings, "%s is %s and %s is %s", agent_name (played->players[0].agent),
                         say_side (strings, played, 0), agent_name (played->players[1].agent),
                         say_side (strings, played, 1));
}

const char *
say_stakes (Strings *strings, const Game *game)
{
  if (!game->type->score_sum)
    return NULL;
  BoardView board = game->type->board (game);
  GString *text = g_string_new (NULL);
  for (guint cell = 0; board.values && cell < board.rows * board.columns; cell++)
    g_string_append_printf (text, "%s%s",
                            cell == 0              ? "The cells are worth "
                            : cell % board.columns ? " "
                                                   : " / ",
                            number_exact (strings, board.values[cell], game->notation));
  g_string_append_printf (text, "%s%s", board.values ? ". " : "", game->scoring);
  return strings_take (strings, g_string_free (text, FALSE));
}

/* No value unless the game was played out, and has more to its score than who won. */
static Value
final_score (const PlayedGame *played, ValuePool *pool)
{
  const Game *game = played_game_scored (played);
  return played->ending == ENDING_RULES && game->type->score_sum ? game->type->score (game, pool)
                                                                 : VALUE_NONE;
}

const char *
say_game_result (Strings *strings, const Game *game)
{
  int sign = game_result_sign (game);
  const char *result
      = sign == 0 ? "Draw"
                  : strings_printf (strings, "%s wins", side_mark (sign > 0 ? SIDE_MAX : SIDE_MIN));
  if (!game->type->score_sum)
    return result;
  g_autoptr (ValuePool) pool = value_pool_new ();
  return strings_printf (strings, "%s, score %s = %s", result,
                         game->type->score_sum (game, strings),
                         number_exact (strings, game->type->score (game, pool), game->notation));
}

const char *
say_ending (Strings *strings, const PlayedGame *played)
{
  if (played->ending == ENDING_NONE)
    return "The game is unfinished";
  if (played->ending == ENDING_RULES)
    return say_game_result (strings, played_game_scored (played));
  const char *result = played->winner == NO_SEAT
                           ? "Draw"
                           : strings_printf (strings, "%s wins",
                                             side_mark (played_game_side (played, played->winner)));
  const char *loser = side_mark (played_game_side (played, !played->winner));
  if (played->ending == ENDING_FORFEIT)
    return strings_printf (strings, "%s: %s forfeits, as %s", result, loser,
                           say_complaint (strings, played->complaint));
  return strings_printf (strings, "%s: %s %s", result, loser,
                         played->ending == ENDING_TIME ? "has run out of time" : "resigns");
}

/* As SGF has it: "B+3.5", "W+R", "0" or "?". */
static const char *
say_sgf_result (Strings *strings, const PlayedGame *played)
{
  static const char *const reasons[]
      = { [ENDING_RESIGNATION] = "R", [ENDING_FORFEIT] = "F", [ENDING_TIME] = "T" };
  if (played->ending == ENDING_NONE)
    return "?";
  if (played->ending == ENDING_RULES)
    return go_say_result (go_of (played_game_scored (played)), strings);
  return strings_printf (strings, "%c+%s",
                         played_game_side (played, played->winner) == SIDE_MAX ? 'B' : 'W',
                         reasons[played->ending]);
}

void
game_report_write_opening (const GameReport *report, gboolean summary, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  const Game *start = report->played->start;
  fprintf (out, "%s: %s (seed %" G_GUINT64_FORMAT ").\n", start->title,
           say_seats (strings, report->played), report->seed);
  if (say_stakes (strings, start))
    fprintf (out, "%s\n", say_stakes (strings, start));
  if (!summary)
    fprintf (out, "\n%s\n\n", say_position (strings, start, NO_MOVE));
}

void
game_report_write_move (const GameReport *report, guint index, const Game *game, gboolean summary,
                        FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  const PlayedGame *played = report->played;
  const Agent *agent = played->players[index % 2].agent;
  const Decision *decision = &played_game_move (played, index)->decision;
  Side side = played_game_side (played, index % 2);
  fprintf (out, "%u. %s plays %s%s%s\n", index + 1, side_mark (side),
           say_game_move (strings, game, decision->best.move), agent->type->decide ? ": " : "",
           agent->type->decide ? say_decision (strings, agent, decision, side) : "");
  if (!summary)
    fprintf (out, "%s\n\n", say_position (strings, game, decision->best.move));
}

void
game_report_write_ending (const GameReport *report, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  const PlayedGame *played = report->played;
  if (played->settled
      && !g_str_equal (played->game->type->position_text (played->game, strings),
                       played->game->type->position_text (played->settled, strings)))
    fprintf (out, "Without the dead stones:\n%s\n\n",
             say_position (strings, played->settled, NO_MOVE));
  if (complaint_details (played->complaint))
    fprintf (out, "%s\n\n", complaint_details (played->complaint));
  fprintf (out, "%s\n", say_ending (strings, played));
}

void
game_report_write_text (gconstpointer subject, gboolean summary, FILE *out)
{
  const GameReport *report = subject;
  g_autoptr (Game) game = game_copy (report->played->start);
  game_report_write_opening (report, summary, out);
  for (guint i = 0; i < report->played->moves_played->len; i++) {
    game->type->play (game, played_game_move (report->played, i)->decision.best.move);
    game_report_write_move (report, i, game, summary, out);
  }
  game_report_write_ending (report, out);
}

void
game_report_write_json (gconstpointer subject, gboolean summary, FILE *out)
{
  const GameReport *report = subject;
  static const char *const endings[] = { "unfinished", "rules", "resignation", "forfeit", "time" };
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (ValuePool) pool = value_pool_new ();
  const PlayedGame *played = report->played;
  Json json = { .stream = out };
  json_begin_report (&json, "play");
  json_integer (&json, "seed", (gint64) report->seed);
  json_open_object (&json, "players");
  for (guint seat = 0; seat < 2; seat++)
    json_string (&json, side_mark (played_game_side (played, seat)),
                 agent_name (played->players[seat].agent));
  json_close_object (&json);
  json_string (&json, "winner",
               played->ending == ENDING_NONE ? NULL
               : played->winner == NO_SEAT   ? "draw"
                                           : side_mark (played_game_side (played, played->winner)));
  json_string (&json, "ending", endings[played->ending]);
  json_string (&json, "result", say_ending (strings, played));
  json_string (&json, "complaint", played->complaint);
  Value score = final_score (played, pool);
  json_string (&json, "score", value_is_set (score) ? number_plain (strings, score) : NULL);
  json_string (&json, "board", played->game->type->position_text (played->game, strings));
  json_open_array (&json, "moves");
  for (guint i = 0; !summary && i < played->moves_played->len; i++) {
    json_open_object (&json, NULL);
    json_string (&json, "player", side_mark (played_game_side (played, i % 2)));
    json_decision (&json, played->players[i % 2].agent, &played_game_move (played, i)->decision,
                   played_game_side (played, i % 2));
    json_close_object (&json);
  }
  json_close_array (&json);
  json_close_object (&json);
}

void
played_game_write_sgf (const PlayedGame *played, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  const char *names[2];
  for (guint seat = 0; seat < 2; seat++)
    names[played_game_side (played, seat)] = agent_name (played->players[seat].agent);
  sgf_write (go_of (played->game), names, say_sgf_result (strings, played), out);
}
