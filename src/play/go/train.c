#include "play/go/train.h"

#include "games/board.h"
#include "play/go/referee.h"

enum {
  STEPS_FOR_A_GAME = 2000,
  MOST_STEPS = 2000000,
  POINTS_OF_A_POSITION = 16,
  OWNERSHIP_PLAYOUTS = 16,
  PROGRESS_STEPS = 10000,
  FEATURES = 3
};

#define FIRST_RATE 0.004
#define FIRST_WEIGHTS 0.25

typedef struct {
  char cells[GO_MOST_CELLS];
  guint game;
  guint8 to_move, phase;
} Sample;

typedef struct {
  double ownership[GO_MOST_CELLS];
  double lead;  /* Black's, without komi */
  guint winner; /* a Colour */
} GameEnd;

typedef struct {
  int size;
  double komi;
  GArray *fitted, *held_out; /* Sample */
  GArray *ends;              /* GameEnd, by game */
} TrainingSet;

static void
add_game (TrainingSet *set, const PlayedGame *played)
{
  GameEnd end = { .winner = played->winner == NO_SEAT
                                ? GO_EMPTY
                                : go_colour (played_game_side (played, played->winner)) };
  referee_estimate_ownership (go_of (played->game), OWNERSHIP_PLAYOUTS, FALSE, end.ownership);
  for (int cell = 0; cell < set->size * set->size; cell++)
    end.lead += end.ownership[cell];
  guint number = set->ends->len;
  g_array_append_val (set->ends, end);

  g_autoptr (Game) game = game_copy (played->start);
  for (guint ply = 0; ply < played->moves_played->len; ply++) {
    go_play (game, played_game_move (played, ply)->decision.best.move);
    Sample sample = { .game = number,
                      .to_move = go_colour (game->to_move),
                      .phase = TRAINING_PHASES * ply / played->moves_played->len };
    memcpy (sample.cells, go_of (game)->cells, sizeof sample.cells);
    g_array_append_val (
        number % HELD_OUT_ONE_IN == HELD_OUT_ONE_IN - 1 ? set->held_out : set->fitted, sample);
  }
}

static const GameEnd *
end_of (const TrainingSet *set, const Sample *sample)
{
  return &g_array_index (set->ends, GameEnd, sample->game);
}

/* One step of gradient descent on the squared error. */
static void
learn (Weights *weights, Colour centre, Surroundings around, double target, double rate)
{
  guint inputs[NETWORK_SQUARE];
  double hidden[NETWORK_HIDDEN], changes[NETWORK_HIDDEN];
  double step = rate * (target - weights_apply (weights, centre, around, inputs, hidden));
  for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
    changes[unit] = hidden[unit] > 0 ? step * weights->output[unit] : 0;
    weights->output[unit] += step * hidden[unit];
  }
  for (int place = 0; place < NETWORK_SQUARE; place++) {
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++)
      weights->hidden[inputs[place]][unit] += changes[unit];
  }
}

/* Trains on a few random points of one position. Each gets a random symmetry and a random swap of
 * colours, to augment the data. */
static void
learn_from (Weights *weights, const TrainingSet *set, const Sample *sample, double rate,
            Random *random)
{
  GoBoard board;
  go_board_init (&board, set->size, sample->cells);
  for (int i = 0; i < POINTS_OF_A_POSITION; i++) {
    int cell = (int) random_below (random, set->size * set->size);
    const GoPoint *point = &board.at[go_vertex (&board, cell)];
    Surroundings around
        = surroundings_turned (point->around, random_below (random, MOST_SYMMETRIES));
    double target = end_of (set, sample)->ownership[cell];
    if (random_below (random, 2))
      learn (weights, point->colour, around, target, rate);
    else
      learn (weights, colour_swapped (point->colour), surroundings_swapped (around), -target, rate);
  }
}

static void
fit_weights (Weights *weights, const TrainingSet *set, Random *random, ProgressMeter progress)
{
  for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
    weights->output[unit] = FIRST_WEIGHTS * (2 * random_share (random) - 1);
    for (int input = 0; input < NETWORK_INPUTS; input++)
      weights->hidden[input][unit] = FIRST_WEIGHTS * (2 * random_share (random) - 1);
  }
  guint steps = MIN (STEPS_FOR_A_GAME * set->ends->len, MOST_STEPS);
  for (guint step = 1; step <= steps; step++) {
    const Sample *sample
        = &g_array_index (set->fitted, Sample, random_below (random, set->fitted->len));
    learn_from (weights, set, sample, FIRST_RATE * (1 - (double) step / steps), random);
    if (step % PROGRESS_STEPS == 0 || step == steps)
      progress ("Fitting", step, steps);
  }
}

/* Black's uncalibrated lead: the sum of NETWORK's ownership, or the difference in stones if NETWORK
 * is NULL. */
static double
measure (const TrainingSet *set, const Sample *sample, const Network *network)
{
  GoBoard board;
  go_board_init (&board, set->size, sample->cells);
  return network ? network_measure (network, &board)
                 : (double) board.stones[GO_BLACK] - board.stones[GO_WHITE];
}

/* Least squares, by Gauss–Jordan on the normal equations. The ridge keeps them solvable. */
static Calibration
calibrate (const TrainingSet *set, const Network *network)
{
  double rows[FEATURES][FEATURES + 1] = { { 1e-6 }, { 0, 1e-6 }, { 0, 0, 1e-6 } };
  for (guint i = 0; i < set->fitted->len; i++) {
    const Sample *sample = &g_array_index (set->fitted, Sample, i);
    double terms[] = { measure (set, sample, network), sample->to_move == GO_BLACK ? 1 : -1, 1,
                       end_of (set, sample)->lead };
    for (int place = 0; place < FEATURES * (FEATURES + 1); place++)
      rows[place % FEATURES][place / FEATURES] += terms[place % FEATURES] * terms[place / FEATURES];
  }
  for (int pivot = 0; pivot < FEATURES; pivot++) {
    for (int row = 0; row < FEATURES; row++) {
      double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
      for (int column = 0; column <= FEATURES; column++)
        rows[row][column] -= factor * rows[pivot][column];
    }
  }
  return (Calibration){ rows[0][FEATURES] / rows[0][0], rows[1][FEATURES] / rows[1][1],
                        rows[2][FEATURES] / rows[2][2] };
}

static gboolean
names_winner (const TrainingSet *set, const Sample *sample, const Calibration *calibration,
              const Network *network)
{
  double lead = calibration_lead (calibration, measure (set, sample, network), sample->to_move);
  return end_of (set, sample)->winner == (lead > set->komi ? GO_BLACK : GO_WHITE);
}

static void
test (Training *training, const TrainingSet *set)
{
  Calibration baseline = calibrate (set, NULL);
  for (guint i = 0; i < set->held_out->len; i++) {
    const Sample *sample = &g_array_index (set->held_out, Sample, i);
    Accuracy *totals[] = { &training->phases[sample->phase], &training->overall };
    for (gsize j = 0; j < G_N_ELEMENTS (totals); j++) {
      totals[j]->positions++;
      totals[j]->by_network
          += names_winner (set, sample, &training->network->weights.calibration, training->network);
      totals[j]->by_stones += names_winner (set, sample, &baseline, NULL);
    }
  }
}

Training
train_network (const GPtrArray *played_games, guint64 seed, ProgressMeter progress)
{
  const Go *start = go_of (((const PlayedGame *) played_games->pdata[0])->start);
  g_autoptr (GArray) fitted = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autoptr (GArray) held_out = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (GameEnd));
  TrainingSet set = { start->board.size, (double) start->komi / GO_UNIT, fitted, held_out, ends };
  for (guint i = 0; i < played_games->len; i++)
    add_game (&set, played_games->pdata[i]);

  Training training = { g_new0 (Network, 1), .fitted_positions = fitted->len };
  training.network->size = set.size;
  Random random = random_new (seed);
  fit_weights (&training.network->weights, &set, &random, progress);
  network_settle (training.network);
  training.network->weights.calibration = calibrate (&set, training.network);
  test (&training, &set);
  return training;
}
