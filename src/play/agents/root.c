#include "play/agents/root.h"

/* What DETAIL_MOVES may spend on the moves that are not played. */
enum { LEAST_SPARE_NODES = 400000, MOST_SPARE_NODES = 20000000 };

static const Appraisal *
find_mirror (const Root *root, const Appraisal *appraisal)
{
  const Game *game = root->lookahead->game;
  Move first = root->mirrors ? game->type->representative (game, appraisal->move) : NO_MOVE;
  for (const Appraisal *other = appraisal_at (root->moves, 0); root->mirrors && other < appraisal;
       other++) {
    if (game->type->representative (game, other->move) == first)
      return other;
  }
  return NULL;
}

/* Searches one root move. Returns FALSE, and leaves APPRAISAL alone, if the effort is spent. A
 * result above ALPHA is taken as exact, so BETA must be at least the move's true value. */
static gboolean
appraise (const Root *root, Appraisal *appraisal, IntScore alpha, IntScore beta)
{
  const Appraisal *mirror = find_mirror (root, appraisal);
  if (mirror) {
    *appraisal = (Appraisal){ appraisal->move, mirror->known, .points = mirror->points };
    return TRUE;
  }
  Game *game = root->lookahead->game;
  game->type->play (game, appraisal->move);
  IntScore points = -root->search (root->data, -beta, -alpha);
  game->type->undo (game, appraisal->move);
  if (root->lookahead->effort.is_spent)
    return FALSE;
  appraisal->points = points;
  appraisal->known = points > alpha || !root->lookahead->prunes ? KNOWN_EXACTLY : KNOWN_AT_MOST;
  return TRUE;
}

Appraisal *
root_search (const Root *root)
{
  Appraisal *best = NULL;
  root->lookahead->effort.visited++;
  for (guint i = 0; i < root->moves->len && !(best && best->points >= root->enough); i++) {
    Appraisal *appraisal = appraisal_at (root->moves, i);
    if (!appraise (root, appraisal, best ? best->points : -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE))
      break;
    if (!best || appraisal->points > best->points)
      best = appraisal;
  }
  return best;
}

Appraisal *
root_break_tie (const Root *root, Appraisal *best, Ties ties)
{
  Effort *effort = &root->lookahead->effort, counted = *effort;
  IntScore most = best->points;
  guint tied = 0;
  for (guint i = 0; ties != TIES_FIRST && i < root->moves->len; i++) {
    Appraisal *appraisal = appraisal_at (root->moves, i);
    if (appraisal->points == most && appraisal->known == KNOWN_AT_MOST
        && !appraise (root, appraisal, most - 1, most))
      return NULL;
    if (appraisal->points == most
        && (ties == TIES_LAST || random_below (effort->turn->random, ++tied) == 0))
      best = appraisal;
  }
  *effort = counted; /* the counts stay those of the textbook search */
  return best;
}

/* A copy of the root's appraisals, in the order in which the game lists its moves. */
static GArray *
in_game_order (const Root *root)
{
  g_autoptr (GHashTable) by_move = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < root->moves->len; i++) {
    Appraisal *appraisal = appraisal_at (root->moves, i);
    g_hash_table_insert (by_move, GINT_TO_POINTER (appraisal->move), appraisal);
  }
  GArray *ordered = appraisals_new (root->lookahead->game);
  for (guint i = 0; i < ordered->len; i++) {
    Appraisal *place = appraisal_at (ordered, i);
    *place = *(Appraisal *) g_hash_table_lookup (by_move, GINT_TO_POINTER (place->move));
  }
  return ordered;
}

void
root_conclude (const Root *root, const Appraisal *best, Decision *decision)
{
  Effort *effort = &root->lookahead->effort;
  const Turn *turn = effort->turn;
  decision->counts = (Counts){ effort->visited, effort->evaluated, 0 };
  decision->seconds = turn_seconds (turn);
  if (best)
    decision->best = *best;
  if (!best || turn->detail == DETAIL_MOVE)
    return;

  guint64 spare = CLAMP (effort->visited / 4, LEAST_SPARE_NODES, MOST_SPARE_NODES);
  *effort = turn->detail == DETAIL_EXACT
                ? (Effort){ .turn = turn }
                : (Effort){ turn, spare, .most_seconds = 1.25 * effort->most_seconds };
  for (guint i = 0; i < root->moves->len; i++) {
    if (appraisal_at (root->moves, i)->known != KNOWN_EXACTLY)
      appraise (root, appraisal_at (root->moves, i), -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE);
  }
  for (guint i = 0; i < root->moves->len; i++) {
    Appraisal *appraisal = appraisal_at (root->moves, i);
    if (appraisal->known == KNOWN_NOTHING)
      *appraisal = (Appraisal){ appraisal->move, KNOWN_AT_MOST, .points = decision->best.points };
  }
  decision->moves = in_game_order (root);
}
