#include "play/judgement.h"

#include "play/agents/deepening.h"

/* The effort is counted in nodes, so that a game gets the same review on every machine. A line has
 * more for each of its moves, so that it seldom breaks off before the end of the game. */
enum { NODES_FOR_A_MOVE = 60000, NODES_IN_A_LINE = 4 * NODES_FOR_A_MOVE, LONGEST_LINE = 24 };

/* The best move in GAME; or NO_MOVE, if NODES are too few to prove one. The nodes that it has taken
 * are added to SPENT, which may be NULL. */
static Appraisal
prove (const Agent *solver, const Game *game, guint nodes, guint64 *spent)
{
  g_auto (Decision) decision = { .best.move = NO_MOVE };
  if (solver)
    deepening_prove (solver, (Effort){ &(Turn){ .game = game }, .most_visited = nodes }, &decision);
  if (spent)
    *spent += decision.counts.visited;
  return decision.best;
}

static Outlook
outlook_of_points (IntScore points)
{
  return points > 0 ? OUTLOOK_WIN : points < 0 ? OUTLOOK_LOSS : OUTLOOK_DRAW;
}

Outlook
outlook_after (const Agent *solver, const Game *before, Move move, guint nodes, guint64 *spent)
{
  g_autoptr (Game) game = game_copy (before);
  game->type->play (game, move);
  if (game_is_over (game))
    return outlook_of_points ((IntScore) side_sign (before->to_move) * game_result_sign (game));
  Appraisal reply = prove (solver, game, nodes, spent);
  return reply.move == NO_MOVE ? OUTLOOK_UNKNOWN : outlook_of_points (-reply.points);
}

/* Among moves with the same outlook, the one that a search with an evaluation picks makes the best
 * advice: it wins soonest, or at least looks good. */
static Move
likeliest_move (const Game *game)
{
  g_autoptr (Agent) agent = agent_new ("agent", "deepening", game, NULL);
  g_auto (Decision) decision = { .best.move = NO_MOVE };
  if (agent)
    deepening_decide (agent, &(Turn){ .game = game }, 1,
                      (Effort){ .most_visited = NODES_FOR_A_MOVE }, &decision);
  return decision.best.move;
}

static Merit
merit_of (Outlook played, Outlook best, gboolean is_all_proved)
{
  if (played == OUTLOOK_WIN || (played == best && is_all_proved))
    return MERIT_SOUND;
  if (played == best || (played == OUTLOOK_UNKNOWN && best == OUTLOOK_DRAW))
    return MERIT_OPEN;
  return played == OUTLOOK_UNKNOWN || best == OUTLOOK_UNKNOWN ? MERIT_SUSPECT : MERIT_MISTAKE;
}

void
judgement_init (Judgement *judgement, const Game *game, Move played)
{
  *judgement = (Judgement){ game, agent_new ("agent", "solver", game, NULL),
                            .moves = g_array_new (FALSE, FALSE, sizeof (JudgedMove)) };
  g_autoptr (GArray) legal = appraisals_new (game);
  gboolean is_all_proved = TRUE;
  Move likeliest = likeliest_move (game);
  for (guint i = 0; i < legal->len; i++) {
    Move move = appraisal_at (legal, i)->move;
    JudgedMove judged
        = { move, outlook_after (judgement->solver, game, move, NODES_FOR_A_MOVE, NULL) };
    g_array_append_val (judgement->moves, judged);
    is_all_proved &= judged.outlook != OUTLOOK_UNKNOWN;
    if (move == played)
      judgement->played = judged;
    if (i == 0 || judged.outlook > judgement->best.outlook
        || (judged.outlook == judgement->best.outlook && move == likeliest))
      judgement->best = judged;
  }
  judgement->merit = merit_of (judgement->played.outlook, judgement->best.outlook, is_all_proved);
}

void
judgement_clear (Judgement *judgement)
{
  g_clear_pointer (&judgement->solver, agent_free);
  g_clear_pointer (&judgement->moves, g_array_unref);
}

GArray *
judgement_line (const Judgement *judgement, JudgedMove first)
{
  g_autoptr (Game) game = game_copy (judgement->game);
  GArray *line = g_array_new (FALSE, FALSE, sizeof (Move));
  for (Move move = first.move; move != NO_MOVE;) {
    g_array_append_val (line, move);
    game->type->play (game, move);
    if (first.outlook == OUTLOOK_UNKNOWN || game_is_over (game) || line->len == LONGEST_LINE)
      break;
    move = prove (judgement->solver, game, NODES_IN_A_LINE, NULL).move;
  }
  return line;
}
