#include "api/commands/human.h"

#include "games/go/go.h"
#include "games/mnk.h"
#include "play/report/agent-words.h"

enum { LONGEST_LINE = 200, LARGEST_SOLVED = 25 };

/* The rest of a line that is too long is dropped. FALSE at the end of input. */
static gboolean
read_line (FILE *in, char line[LONGEST_LINE])
{
  gsize length = 0;
  int c;
  while ((c = getc (in)) != EOF && c != '\n') {
    if (length + 1 < LONGEST_LINE && c != '\0')
      line[length++] = (char) c;
  }
  line[length] = '\0';
  return c != EOF || length > 0;
}

/* The adviser has random numbers of its own, so that asking for a hint does not change the game. */
static void
give_hint (const PlayedGame *played, FILE *out)
{
  const Game *game = played->game;
  const Grid *grid = mnk_of (game);
  const char *adviser = go_of (game)                                 ? "guided:rollouts=5000"
                        : grid && game->most_moves <= LARGEST_SOLVED ? "solver"
                                                                     : "deepening:nodes=3000000";
  g_autoptr (Agent) agent = agent_new ("hint", adviser, game, NULL);
  if (!agent)
    agent = agent_new ("hint", "mcts:rollouts=20000", game, NULL);
  g_auto (Player) player = { agent, NULL };
  Random random = played->random;
  g_auto (Decision) decision = player_decide (&player, (Turn){ game, .random = &random });
  g_autoptr (Strings) strings = strings_new ();
  fprintf (out, "Hint: %s would play %s (value %s).\n", agent->type->name,
           say_game_move (strings, game, decision.best.move),
           say_appraisal (strings, agent, &decision.best, game->to_move));
}

/* Back to the last move that a human made. */
static gboolean
take_back (PlayedGame *played)
{
  guint count = played->players[!played_game_seat_to_move (played)].agent->type->decide ? 2 : 1;
  if (played->moves_played->len < count)
    return FALSE;
  while (count-- > 0)
    played_game_undo (played);
  return TRUE;
}

static void
prompt (const PlayedGame *played, FILE *out)
{
  const Clock *clock = &played->clocks[played_game_seat_to_move (played)];
  fprintf (out, "%s to move", side_mark (played->game->to_move));
  if (clock->runs)
    fprintf (out, ", with %.0f s", clock->left);
  if (played->moves_played->len < 2) {
    g_autoptr (Strings) strings = strings_new ();
    g_autoptr (GArray) moves = appraisals_new (played->game);
    fprintf (out, " (such as %s; or hint, undo, quit)",
             game_spell_move (played->game, appraisal_at (moves, 0)->move, strings));
  }
  fputs (": ", out);
  fflush (out);
}

/* Without the place, the line and the caret, since the player has just typed that. */
static void
complain (const GError *error, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  fprintf (out, "%s%s\n", error_say_cause (strings, error),
           error_parts (error).hint ? "" : ". Try again.");
}

gboolean
human_take_turn (PlayedGame *played, const Terminal *terminal, FILE *out)
{
  Turn turn = { .started = g_get_monotonic_time () };
  for (char line[LONGEST_LINE];;) {
    prompt (played, out);
    gboolean has_line = read_line (terminal->in, line);
    g_autoptr (GError) error = NULL;
    g_autoptr (Source) source = source_from_bytes ("move", line, strlen (line), &error);
    Span text = source ? span_trim (source_span (source)) : span_of ("");
    if (!has_line || !terminal->in_is_keyboard)
      fprintf (out, "%s\n", span_brief (text).text);
    if (!has_line || span_is (text, "quit") || span_is (text, "q") || ferror (out))
      return FALSE;

    Decision decision
        = { .best.move = NO_MOVE,
            .seconds = turn_seconds (&turn),
            .concession = span_is (text, "resign") ? CONCEDES_RESIGNING : CONCEDES_NOT };
    if (span_is (text, "hint"))
      give_hint (played, out);
    else if (span_is (text, "undo") && take_back (played))
      return TRUE;
    else if (span_is (text, "undo"))
      fputs ("There is no move of yours to take back.\n", out);
    else if (decision.concession
             || (!span_is_empty (text)
                 && game_read_move (played->game, text, &decision.best.move, &error))) {
      played_game_apply (played, &decision);
      return TRUE;
    }
    if (error)
      complain (error, out);
  }
}
