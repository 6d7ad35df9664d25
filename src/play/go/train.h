/* Fits the value network to finished games. */
#pragma once

#include "base/host.h"
#include "games/go/go.h"
#include "play/played-game.h"

enum { TRAINING_PHASES = 3, HELD_OUT_ONE_IN = 5 };

/* How often a forecast names the winner, in positions of games that it was not fitted to. */
typedef struct {
  guint positions, by_network, by_stones;
} Accuracy;

typedef struct {
  Network *network; /* free with g_free() */
  guint fitted_positions;
  Accuracy phases[TRAINING_PHASES]; /* thirds of a game */
  Accuracy overall;
} Training;

/* PLAYED_GAMES holds at least HELD_OUT_ONE_IN games of Go. The baseline, a count of stones, is
 * calibrated on the same games as the network. */
Training train_network (const GPtrArray *played_games, guint64 seed, ProgressMeter progress);
