/* The verdict on an agent, as text and as JSON. */
#include "play/report/agent-words.h"
#include "play/report/game.h"
#include "play/testing/agent-test.h"

#include <math.h>

enum { MOST_LISTED = 6 };

const char *const blunder_titles[] = { "Misses a win", "Fails to block", "Dawdles" };

static const char *
say_right_moves (Strings *strings, const Puzzle *puzzle)
{
  const char *names[MOST_LISTED + 1];
  guint count = 0;
  for (const PuzzleMove *move = puzzle->moves; move < puzzle->moves + puzzle->count; move++) {
    if (move->blunder == NO_BLUNDER && count++ < MOST_LISTED)
      names[count - 1] = say_game_move (strings, puzzle->game, move->move);
  }
  if (count > MOST_LISTED)
    names[MOST_LISTED] = strings_printf (strings, "%u more", count - MOST_LISTED);
  return strings_list (strings, names, MIN (count, MOST_LISTED + 1), "or");
}

const char *
say_blunder (Strings *strings, const BlunderCount *count)
{
  const Puzzle *puzzle = count->simplest;
  const PuzzleMove *played = count->played;
  Side mover = puzzle->game->to_move;
  const char *outcome = played->outlook == OUTLOOK_WIN    ? "wins only later"
                        : played->outlook == OUTLOOK_DRAW ? "draws against best play"
                        : played->loses_at_once ? strings_printf (strings, "lets %s win at once",
                                                                  side_mark (side_other (mover)))
                                                : "loses against best play";
  return strings_printf (strings, "As %s it plays %s, which %s. It could %s with %s.",
                         side_mark (mover), say_game_move (strings, puzzle->game, played->move),
                         outcome,
                         puzzle->outlook == OUTLOOK_DRAW                     ? "hold the draw"
                         : puzzle->can_win && !puzzle->game->type->score_sum ? "win at once"
                                                                             : "force a win",
                         say_right_moves (strings, puzzle));
}

const char *
say_agent_verdict (Strings *strings, const AgentTest *test)
{
  const char *answered = strings_quantity (strings, test->answered, "position", "positions");
  if (test->stop.cause)
    return strings_printf (strings, "Your agent stopped after %s.", answered);
  if (test->made == 1U << BLUNDER_DAWDLING)
    return strings_printf (strings, "Your agent keeps every win and draw, but dawdles in %u of %s.",
                           test->failed, answered);
  return test->failed > 0
             ? strings_printf (strings, "Your agent goes wrong in %u of %s.", test->failed,
                               answered)
             : strings_printf (strings, "Your agent makes no mistake in %s.", answered);
}

static const Game *
last_position (const AgentTest *test)
{
  return ((Puzzle *) test->puzzles->pdata[MIN (test->answered, test->puzzles->len - 1)])->game;
}

static void
report_betrayal (Report *report, const AgentTest *test, int side)
{
  Tactics tactics = test->tactics[side];
  report_sentence (report,
                   "%s seems to play for its opponent (plays-for-opponent). It takes %u of %u "
                   "wins at once and blocks %u of %u, where random moves would take %.0f and "
                   "block %.0f.",
                   side == BOTH_SIDES ? "It"
                   : side == SIDE_MAX ? "As X it"
                                      : "As O it",
                   tactics.wins.found, tactics.wins.tried, tactics.blocks.found,
                   tactics.blocks.tried, tactics.wins.expected, tactics.blocks.expected);
  report_sentence (report, "Look at whose side a result is counted from. In MCTS’s back-up, a node "
                           "counts the wins of the player who moved into it.");
}

static void
report_shares (Report *report, const AgentTest *test)
{
  report_break (report);
  Table *table = report_table (report);
  table_add_headings (table, "mistake", "made", "possible", "share");
  for (Blunder blunder = 0; blunder < BLUNDERS; blunder++) {
    BlunderCount count = test->counts[blunder];
    table_add_row (
        table, blunder_titles[blunder], strings_count (report->strings, count.made),
        strings_count (report->strings, count.possible),
        count.possible ? say_share (report->strings, (double) count.made / count.possible) : "-");
  }
}

static void
report_position (Report *report, const char *label, const char *text, const Game *game)
{
  report_break (report);
  report_fact (report, label, "%s", text);
  report_add (report, REPORT_DRAWING, NULL, "%s", say_position (report->strings, game, NO_MOVE));
}

static void
report_test (gconstpointer subject, Report *report)
{
  const AgentTest *test = subject;
  Strings *strings = report->strings;
  const Game *last = last_position (test);
  report_headline (report, "%s", say_agent_verdict (strings, test));
  if (agent_test_betrayed_side (test) >= 0)
    report_betrayal (report, test, agent_test_betrayed_side (test));
  if (test->failed > 0 && say_stakes (strings, last))
    report_sentence (report, "%s", say_stakes (strings, last));
  if (test->answered > 0)
    report_shares (report, test);
  for (Blunder blunder = 0; blunder < BLUNDERS; blunder++) {
    const BlunderCount *count = &test->counts[blunder];
    if (count->made)
      report_position (report, blunder_titles[blunder], say_blunder (strings, count),
                       count->simplest->game);
  }
  if (test->made == 1U << BLUNDER_DAWDLING)
    report_sentence (report,
                     "A search dawdles if it scores all wins alike. Score a sooner one higher.");
  if (test->stop.cause)
    report_position (
        report, "Stopped",
        strings_printf (strings, "As %s it %s.", side_mark (last->to_move), test->stop.message),
        last);
  stop_report (&test->stop, report);
}

/* Opens an object. */
static void
open_position (Json *json, const char *key, const Game *game, Strings *strings)
{
  json_open_object (json, key);
  json_string (json, "board", game->type->position_text (game, strings));
  json_string (json, "to_move", side_mark (game->to_move));
}

static void
write_example (Json *json, const AgentTest *test, Blunder blunder, Strings *strings)
{
  if (blunder == NO_BLUNDER || !test->counts[blunder].made) {
    json_string (json, "counterexample", NULL);
    return;
  }
  const BlunderCount *count = &test->counts[blunder];
  const Puzzle *puzzle = count->simplest;
  const Game *game = puzzle->game;
  open_position (json, "counterexample", game, strings);
  json_string (json, "mistake", blunder_names[blunder]);
  json_open_array (json, "expected");
  for (const PuzzleMove *move = puzzle->moves; move < puzzle->moves + puzzle->count; move++) {
    if (move->blunder == NO_BLUNDER)
      json_string (json, NULL, game->type->move_name (game, move->move, strings));
  }
  json_close_array (json);
  json_string (json, "got", game->type->move_name (game, count->played->move, strings));
  json_close_object (json);
}

static void
write_shares (Json *json, const AgentTest *test, Strings *strings)
{
  json_open_array (json, "mistakes");
  for (Blunder blunder = 0; blunder < BLUNDERS; blunder++) {
    BlunderCount count = test->counts[blunder];
    json_open_object (json, NULL);
    json_string (json, "name", blunder_names[blunder]);
    json_integer (json, "made", count.made);
    json_integer (json, "possible", count.possible);
    json_real (json, "share", count.possible ? (double) count.made / count.possible : NAN);
    write_example (json, test, blunder, strings);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_test (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const AgentTest *test = subject;
  g_autoptr (Strings) strings = strings_new ();
  guint stopped = test->stop.cause != NULL;
  Json json = { .stream = out };
  json_begin_report (&json, "test");
  json_string (&json, "search", "agent");
  json_string (&json, "game", last_position (test)->name);
  json_boolean (&json, "correct", agent_test_is_passed (test));
  json_integer (&json, "tried", test->answered + stopped);
  json_integer (&json, "failed", test->failed + stopped);
  json_open_array (&json, "bugs");
  if (agent_test_betrayed_side (test) >= 0)
    json_string (&json, NULL, "plays-for-opponent");
  json_close_array (&json);
  write_shares (&json, test, strings);
  write_example (&json, test, test->first, strings);
  if (stopped) {
    open_position (&json, "stopped", last_position (test), strings);
    stop_write_json (&test->stop, &json);
    json_close_object (&json);
  } else
    json_string (&json, "stopped", NULL);
  json_close_object (&json);
}

const ResultType agent_test_type = { report_test, write_test, .make_scene = agent_test_scene,
                                     .free = (GDestroyNotify) agent_test_free };
