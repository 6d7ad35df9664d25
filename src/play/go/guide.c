#include "play/go/guide.h"

/* The prior win rates of a pass, and of filling one's own eye. */
#define PASS_PRIOR 0.1F
#define EYE_PRIOR 0.02F

#define NEARNESS_WEIGHT 0.5
#define PRIOR_SPREAD 3.0 /* the lead in score that gives a prior of 3/4 */
/* After this many visits, a move's own win rate weighs as much as an AMAF rate from very many
 * playouts. */
#define AMAF_FADE 3000.0F

typedef struct {
  float prior_wins;
  float amaf_wins, amaf_visits; /* "all moves as first": of playouts that had the move at all */
  guint32 chosen;               /* the child that was taken last, plus 1 */
} MoveStats;

static const GoGuide *
guide_of (const Mcts *mcts)
{
  return (const GoGuide *) mcts->rules.guide;
}

/* A prior counts as at least one visit, so that an unvisited move has a win rate. */
static float
prior_visits (const GoGuide *guide)
{
  return (float) MAX (guide->priors, 1);
}

/* 1 if B is one of the eight neighbours of A, 0.5 if it is a little further off, and else 0. */
static double
nearness (Vertex a, Vertex b)
{
  int rows = ABS (a / GO_ROW - b / GO_ROW), columns = ABS (a % GO_ROW - b % GO_ROW),
      steps = rows + columns + MAX (rows, columns);
  return b == GO_PASS || steps > 5 ? 0 : steps <= 3 ? 1 : 0.5;
}

static double
prior_score (const GoGuide *guide, const Go *go, Vertex vertex)
{
  const Policy *policy = guide->policy;
  double near = nearness (vertex, go_recent (go, 0));
  return policy_score (policy, &go->board, vertex, go_colour (go->game.to_move), guide->ladders)
         + NEARNESS_WEIGHT * near
         + policy->weights.patterns * policy->is_urgent[go->board.at[vertex].around]
               * (near == 1 ? 1 : 0.5);
}

/* Gives each new child a prior win rate, which is above 1/2 if its heuristic score is above the
 * mean of its siblings. The last child is always the pass, and has no score. */
static void
expanded (Mcts *mcts, const MctsNode *node)
{
  const GoGuide *guide = guide_of (mcts);
  const Go *go = (const Go *) mcts->game;
  const MctsNode *children = mcts_children (mcts, node);
  double scores[GO_MOST_CELLS + 1] = { 0 }, mean = 0;
  for (guint i = 0; guide->priors > 0 && i + 1 < node->child_count; i++) {
    scores[i] = prior_score (guide, go, go_vertex (&go->board, children[i].move));
    mean += scores[i] / (node->child_count - 1);
  }
  MoveStats *notes = mcts_note (mcts, children);
  for (guint i = 0; i < node->child_count; i++) {
    Vertex vertex = go_vertex (&go->board, children[i].move);
    double lead = scores[i] - mean;
    float rate = vertex == GO_PASS ? PASS_PRIOR
                 : go_is_eye (&go->board, vertex, go_colour (go->game.to_move)) && lead <= 0
                     ? EYE_PRIOR
                     : (float) (0.5 + 0.5 * lead / (fabs (lead) + PRIOR_SPREAD));
    float wins = rate * prior_visits (guide);
    notes[i] = (MoveStats){ wins, wins, prior_visits (guide), 0 };
  }
}

/* RAVE selection, with Gelly and Silver's schedule: a move's value blends its own win rate with its
 * AMAF rate, which counts for less as the move's own visits grow. */
static guint
best_child (const Mcts *mcts, const MctsNode *parent)
{
  const GoGuide *guide = guide_of (mcts);
  const MctsNode *children = mcts_children (mcts, parent);
  const MoveStats *notes = mcts_note (mcts, children);
  float explore = (float) (mcts->rules.formula.explore * sqrt (log (parent->visits + 1))),
        highest = -1, prior = prior_visits (guide), fade = 1 / AMAF_FADE;
  guint best = 0;
  for (guint i = 0; i < parent->child_count; i++) {
    float visits = (float) children[i].visits + prior,
          wins = (float) children[i].wins / OUTCOME_WIN + notes[i].prior_wins;
    float own_weight = guide->rave ? 1 + notes[i].amaf_visits * fade : 1,
          amaf_weight = (float) guide->rave;
    float value = (wins * own_weight + amaf_weight * notes[i].amaf_wins)
                  / (visits * own_weight + amaf_weight * notes[i].amaf_visits);
    if (explore > 0)
      value += explore / sqrtf (visits);
    if (value > highest) {
      highest = value;
      best = i;
    }
  }
  return best;
}

static MctsNode *
choose (Mcts *mcts, const MctsNode *parent)
{
  MoveStats *note = mcts_note (mcts, parent);
  double reselect = guide_of (mcts)->reselect;
  if (note->chosen == 0 || reselect == 0 || random_share (mcts->random) >= reselect)
    note->chosen = 1 + best_child (mcts, parent);
  return mcts_children (mcts, parent) + note->chosen - 1;
}

static guint
playout (Mcts *mcts)
{
  Go *go = (Go *) mcts->game;
  Playout run = playout_start (go, &go->board, mcts->random, mcts->playout);
  policy_finish (guide_of (mcts)->policy, &run);
  return go->game.type->outcome (&go->game);
}

/* Updates the AMAF counts along the path. It goes through the moves backwards, so that at each node
 * FIRST_BY holds the colour that first played each cell from that node on. A child is credited if
 * that colour is the one to move. */
static void
backed_up (Mcts *mcts)
{
  if (!guide_of (mcts)->rave)
    return;
  guint8 first_by[GO_MOST_CELLS + 1] = { GO_EMPTY };
  Colour leaf_colour = go_colour (mcts->game->to_move);
  for (guint i = mcts->playout->len; i-- > 0;)
    first_by[g_array_index (mcts->playout, Move, i)]
        = i % 2 ? colour_other (leaf_colour) : leaf_colour;
  for (guint i = mcts->path_length - 1; i-- > 0;) {
    const MctsNode *node = &mcts->nodes[mcts->path[i]], *children = mcts_children (mcts, node);
    Colour colour = go_colour ((Side) node->turn);
    first_by[mcts->nodes[mcts->path[i + 1]].move] = colour;
    float reward
        = (float) (colour == GO_BLACK ? mcts->outcome : OUTCOME_WIN - mcts->outcome) / OUTCOME_WIN;
    MoveStats *notes = mcts_note (mcts, children);
    for (guint child = 0; child + 1 < node->child_count; child++) {
      float was_played = (float) (first_by[children[child].move] == colour);
      notes[child].amaf_visits += was_played;
      notes[child].amaf_wins += was_played * reward;
    }
  }
}

const MctsGuide go_guide_functions = { sizeof (MoveStats), expanded, choose, playout, backed_up };
