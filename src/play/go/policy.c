#include "play/go/policy.h"

#include "play/go/shapes.h"
#include "play/go/tactics.h"

enum {
  WORTH_UNIT = 256,
  MOST_STONES_COUNTED = 3,
  MOST_REPLIES = 12,
  /* Self-atari of a larger chain cannot be a nakade sacrifice, and would only break a seki. */
  LARGEST_SACRIFICE = 5,
};

/* 1 for an empty point that touches Black alone, and -1 for White. */
static int
territory_of (Colour centre, Surroundings around)
{
  return centre != GO_EMPTY ? 0
                            : (surroundings_count (around, GO_NEIGHBOURS, GO_BLACK) > 0)
                                  - (surroundings_count (around, GO_NEIGHBOURS, GO_WHITE) > 0);
}

Policy *
policy_new (const PolicyWeights *weights, const Network *network)
{
  Policy *policy = g_new0 (Policy, 1);
  policy->weights = *weights;
  for (guint around = 0; around < GO_SURROUNDINGS; around++) {
    if (!surroundings_are_possible (around))
      continue;
    policy->is_urgent[around] = weights->patterns != 0 && shape_is_urgent (around);
    for (Colour centre = GO_EMPTY; centre < GO_RIM; centre++) {
      double owned = network ? (double) network->ownership[centre][around] / NETWORK_OWNED : 0;
      policy->worth[centre][around] = (gint16) lround (
          WORTH_UNIT
          * (weights->territory * territory_of (centre, around) + weights->network * owned));
    }
  }
  return policy;
}

/* How much a stone on VERTEX adds to Policy.worth for COLOUR, over the nine 3×3 squares that
 * contain it. Captures are ignored here and scored separately. */
static inline double
worth_gained (const Policy *policy, const GoBoard *board, Vertex vertex, Colour colour)
{
  Surroundings around = board->at[vertex].around;
  int gain = policy->worth[colour][around] - policy->worth[GO_EMPTY][around];
#pragma GCC unroll 8
  for (int step = 0; step < 8; step++) {
    const GoPoint *next = &board->at[vertex + go_steps[step]];
    if (next->colour != GO_RIM)
      gain += policy->worth[next->colour][next->around | colour << 2 * (step ^ 1)]
              - policy->worth[next->colour][next->around];
  }
  return (colour == GO_BLACK ? gain : -gain) * (1.0 / WORTH_UNIT);
}

/* -1 if the stone would die in a ladder, 1 if it would start one that works, else 0. */
static int
read_ladders (const GoBoard *board, Vertex vertex, Colour colour, Effect effect)
{
  for (int step = 0; step < 4; step++) {
    Vertex next = vertex + go_steps[step], liberties[3];
    if (board->at[next].colour == colour_other (colour)
        && tactics_liberties (board, next, liberties) == 2
        && tactics_ladder_starts (board, next, vertex, liberties[liberties[0] == vertex]))
      return 1;
  }
  if (effect.liberties != 2 || effect.rescued == 0)
    return 0;
  GoBoard after;
  go_board_copy (&after, board);
  go_board_play (&after, vertex, colour);
  return -tactics_ladder_works (&after, vertex);
}

static inline double
score_of (const Policy *policy, const GoBoard *board, Vertex vertex, Colour colour, Effect effect)
{
  const PolicyWeights *weights = &policy->weights;
  const GoPoint *point = &board->at[vertex];
  int safety = effect.liberties < 2 && effect.captured == 0
                   ? -MIN (effect.size, MOST_STONES_COUNTED)
                   : MIN (effect.rescued, MOST_STONES_COUNTED);
  return weights->capture * MIN (effect.captured, MOST_STONES_COUNTED) + weights->atari * safety
         + weights->closeness
               * surroundings_count (point->around, GO_NEIGHBOURS | GO_DIAGONALS, colour)
         + weights->border * MIN (point->line, 2) + worth_gained (policy, board, vertex, colour);
}

double
policy_score (const Policy *policy, const GoBoard *board, Vertex vertex, Colour colour,
              gboolean reads)
{
  Effect effect = tactics_effect (board, vertex, colour);
  int ladder = reads && effect.captured == 0 && effect.liberties >= 2
                   ? read_ladders (board, vertex, colour, effect)
                   : 0;
  if (ladder < 0)
    effect.liberties = 1;
  return score_of (policy, board, vertex, colour, effect)
         + (ladder > 0 ? policy->weights.capture : 0);
}

typedef struct {
  const Policy *policy;
  Playout *playout;
  Vertex best;
  double score;
} Candidates;

/* Scores VERTEX, which the playout must allow, and keeps it if it is the best so far. Returns FALSE
 * if it is rejected as the self-atari of a large chain. */
static inline gboolean
consider (Candidates *candidates, Vertex vertex, double bonus)
{
  const Playout *playout = candidates->playout;
  Effect effect = tactics_effect (playout->board, vertex, playout->to_move);
  if (effect.liberties < 2 && effect.captured == 0 && effect.size > LARGEST_SACRIFICE
      && candidates->policy->weights.atari > 0)
    return FALSE;
  double score
      = bonus + score_of (candidates->policy, playout->board, vertex, playout->to_move, effect);
  if (score > candidates->score) {
    candidates->best = vertex;
    candidates->score = score;
  }
  return TRUE;
}

/* Takes or saves the chains that the last move has left in atari. */
static void
consider_atari_replies (Candidates *candidates)
{
  const Playout *playout = candidates->playout;
  const GoBoard *board = playout->board;
  Vertex replies[MOST_REPLIES];
  guint count = 0;
  for (int step = -1; step < 4 && count < MOST_REPLIES; step++) {
    Vertex stone = playout->last + (step < 0 ? 0 : go_steps[step]);
    if (board->at[stone].colour != (step < 0 ? colour_other (playout->to_move) : playout->to_move)
        || !chain_is_in_atari (go_chain (board, stone)))
      continue;
    replies[count++] = chain_last_liberty (go_chain (board, stone));
    if (step >= 0)
      count = tactics_add_counter_captures (board, stone, replies, count, MOST_REPLIES);
  }
  for (guint i = 0; i < count; i++) {
    if (playout_allows (playout, replies[i]))
      consider (candidates, replies[i], 0);
  }
}

/* Considers one urgent shape next to the last move. It is picked at random, since always taking the
 * best would make all playouts fight the same way. */
static void
consider_shape (Candidates *candidates)
{
  Playout *playout = candidates->playout;
  Vertex urgent[8];
  guint count = 0;
#pragma GCC unroll 8
  for (int step = 0; step < 8; step++) {
    const GoPoint *next = &playout->board->at[urgent[count] = playout->last + go_steps[step]];
    count += (next->colour == GO_EMPTY) & candidates->policy->is_urgent[next->around];
  }
  Vertex vertex = count > 0 ? urgent[random_below (playout->random, count)] : GO_PASS;
  if (vertex != GO_PASS && playout_allows (playout, vertex))
    consider (candidates, vertex, candidates->policy->weights.patterns);
}

Vertex
policy_choose (const Policy *policy, Playout *playout)
{
  Candidates candidates = { policy, playout, GO_PASS, -INFINITY };
  if (playout->last != GO_PASS) {
    if (policy->weights.atari > 0)
      consider_atari_replies (&candidates);
    consider_shape (&candidates);
  }
  guint untried = playout->board->empty_count, considered = 0;
  for (Vertex vertex; considered < policy->weights.samples
                      && (vertex = playout_draw (playout, &untried)) != GO_PASS;)
    considered += consider (&candidates, vertex, 0);
  return candidates.best;
}

void
policy_finish (const Policy *policy, Playout *playout)
{
  if (random_share (playout->random) < policy->weights.wild)
    playout_finish_at_random (playout);
  while (playout_goes_on (playout)) {
    gboolean slips = random_share (playout->random) < policy->weights.slip;
    playout_play (playout, slips ? playout_draw (playout, &(guint){ playout->board->empty_count })
                                 : policy_choose (policy, playout));
  }
}
