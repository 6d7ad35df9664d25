#include "play/report/game.h"

#include "base/json.h"
#include "formats/sgf.h"
#include "games/go/go.h"

static const char *
say_side (Strings *strings, const Bout *bout, guint seat)
{
  Side side = bout_side (bout, seat);
  const char *name = game_player (bout->start, side);
  return g_str_equal (name, side_mark (side))
             ? side_mark (side)
             : strings_printf (strings, "%s (%s)", side_mark (side), name);
}

const char *
say_seats (Strings *strings, const Bout *bout)
{
  return strings_printf (strings, "%s is %s and %s is %s", agent_name (bout->players[0].agent),
                         say_side (strings, bout, 0), agent_name (bout->players[1].agent),
                         say_side (strings, bout, 1));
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
final_score (const Bout *bout, ValuePool *pool)
{
  const Game *game = bout_scored (bout);
  return bout->ending == ENDING_RULES && game->type->score_sum ? game->type->score (game, pool)
                                                               : VALUE_NONE;
}

const char *
say_ending (Strings *strings, const Bout *bout)
{
  if (bout->ending == ENDING_NONE)
    return "The game is unfinished";
  const char *result
      = bout->winner == NO_SEAT
            ? "Draw"
            : strings_printf (strings, "%s wins", side_mark (bout_side (bout, bout->winner)));
  const char *loser = side_mark (bout_side (bout, !bout->winner));
  if (bout->ending == ENDING_FORFEIT)
    return strings_printf (strings, "%s: %s forfeits, as %s", result, loser, bout->complaint);
  if (bout->ending != ENDING_RULES)
    return strings_printf (strings, "%s: %s %s", result, loser,
                           bout->ending == ENDING_TIME ? "has run out of time" : "resigns");

  g_autoptr (ValuePool) pool = value_pool_new ();
  Value score = final_score (bout, pool);
  const Game *game = bout_scored (bout);
  return value_is_set (score) ? strings_printf (strings, "%s, score %s = %s", result,
                                                game->type->score_sum (game, strings),
                                                number_exact (strings, score, game->notation))
                              : result;
}

const char *
say_sgf_result (Strings *strings, const Bout *bout)
{
  static const char *const reasons[]
      = { [ENDING_RESIGNATION] = "R", [ENDING_FORFEIT] = "F", [ENDING_TIME] = "T" };
  if (bout->ending == ENDING_NONE)
    return "?";
  if (bout->ending == ENDING_RULES)
    return go_say_result (go_of (bout_scored (bout)), strings);
  return strings_printf (strings, "%c+%s", bout_side (bout, bout->winner) == SIDE_MAX ? 'B' : 'W',
                         reasons[bout->ending]);
}

void
played_write_opening (const Played *played, gboolean summary, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  const Game *start = played->bout->start;
  fprintf (out, "%s: %s (seed %" G_GUINT64_FORMAT ").\n", start->title,
           say_seats (strings, played->bout), played->seed);
  if (say_stakes (strings, start))
    fprintf (out, "%s\n", say_stakes (strings, start));
  if (!summary)
    fprintf (out, "\n%s\n\n", say_position (strings, start, NO_MOVE));
}

void
played_write_move (const Played *played, guint index, const Game *game, gboolean summary, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  const Bout *bout = played->bout;
  const Agent *agent = bout->players[index % 2].agent;
  const Decision *decision = &bout_ply (bout, index)->decision;
  Side side = bout_side (bout, index % 2);
  fprintf (out, "%u. %s plays %s%s%s\n", index + 1, side_mark (side),
           say_game_move (strings, game, decision->best.move), agent->type->decide ? ": " : "",
           agent->type->decide ? say_decision (strings, agent, decision, side) : "");
  if (!summary)
    fprintf (out, "%s\n\n", say_position (strings, game, decision->best.move));
}

void
played_write_ending (const Played *played, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  const Bout *bout = played->bout;
  if (bout->settled
      && !g_str_equal (bout->game->type->position_text (bout->game, strings),
                       bout->game->type->position_text (bout->settled, strings)))
    fprintf (out, "Without the dead stones:\n%s\n\n",
             say_position (strings, bout->settled, NO_MOVE));
  fprintf (out, "%s\n", say_ending (strings, bout));
}

void
played_write_text (gconstpointer subject, gboolean summary, FILE *out)
{
  const Played *played = subject;
  g_autoptr (Game) game = game_copy (played->bout->start);
  played_write_opening (played, summary, out);
  for (guint i = 0; i < played->bout->plies->len; i++) {
    game->type->play (game, bout_ply (played->bout, i)->decision.best.move);
    played_write_move (played, i, game, summary, out);
  }
  played_write_ending (played, out);
}

void
played_write_json (gconstpointer subject, gboolean summary, FILE *out)
{
  const Played *played = subject;
  static const char *const endings[] = { "unfinished", "rules", "resignation", "forfeit", "time" };
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (ValuePool) pool = value_pool_new ();
  const Bout *bout = played->bout;
  Json json = { .stream = out };
  json_begin_report (&json, "play");
  json_integer (&json, "seed", (gint64) played->seed);
  json_open_object (&json, "players");
  for (guint seat = 0; seat < 2; seat++)
    json_string (&json, side_mark (bout_side (bout, seat)), agent_name (bout->players[seat].agent));
  json_close_object (&json);
  json_string (&json, "winner",
               bout->ending == ENDING_NONE ? NULL
               : bout->winner == NO_SEAT   ? "draw"
                                           : side_mark (bout_side (bout, bout->winner)));
  json_string (&json, "ending", endings[bout->ending]);
  json_string (&json, "result", say_ending (strings, bout));
  Value score = final_score (bout, pool);
  json_string (&json, "score", value_is_set (score) ? number_plain (strings, score) : NULL);
  json_string (&json, "board", bout->game->type->position_text (bout->game, strings));
  json_open_array (&json, "moves");
  for (guint i = 0; !summary && i < bout->plies->len; i++) {
    json_open_object (&json, NULL);
    json_string (&json, "player", side_mark (bout_side (bout, i % 2)));
    json_decision (&json, bout->players[i % 2].agent, &bout_ply (bout, i)->decision,
                   bout_side (bout, i % 2));
    json_close_object (&json);
  }
  json_close_array (&json);
  json_close_object (&json);
}

void
bout_write_sgf (const Bout *bout, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  const char *names[2];
  for (guint seat = 0; seat < 2; seat++)
    names[bout_side (bout, seat)] = agent_name (bout->players[seat].agent);
  sgf_write (go_of (bout->game), names, say_sgf_result (strings, bout), out);
}
