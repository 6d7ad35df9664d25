/* The value network: one convolution over the board. From the 3×3 square around each point, a
 * hidden layer judges who will own that point in the end; the sum is a forecast of the score. A
 * move changes only nine squares, which makes it cheap enough for playouts. */
#pragma once

#include "base/source.h"
#include "games/go/board.h"

enum {
  NETWORK_SQUARE = 9,
  NETWORK_INPUTS = 4 * NETWORK_SQUARE, /* one for each Colour in each place */
  NETWORK_HIDDEN = 24,
  NETWORK_OWNED = 1000, /* the ownership of a point that is surely Black's */
};

/* Black's lead, without komi, is scale · measure + tempo · (±1 for the player to move) + offset. */
typedef struct {
  double scale, tempo, offset;
} Calibration;

/* Nothing but doubles, in the order of the file. */
typedef struct {
  double hidden[NETWORK_INPUTS][NETWORK_HIDDEN];
  double output[NETWORK_HIDDEN];
  Calibration calibration;
} Weights;

/* Something that each point of a board has, by its Colour and its Surroundings. */
typedef gint16 SquareTable[GO_RIM][GO_SURROUNDINGS];

typedef struct {
  int size; /* of the board that it was trained on */
  Weights weights;
  SquareTable ownership; /* the network's answers, all worked out */
} Network;

/* Sets INPUTS to the ones that are on, and HIDDEN to the units' outputs. Returns the ownership,
 * about -1 to 1. */
double weights_apply (const Weights *weights, Colour centre, Surroundings around,
                      guint inputs[NETWORK_SQUARE], double hidden[NETWORK_HIDDEN]);

/* A file keeps weights as whole millionths. */
#define NETWORK_PRECISION 1e6

/* Fills the ownership table from the weights, for every possible 3×3 square. */
void network_settle (Network *network);

/* Black's ownership, summed over the board, in points. */
double network_measure (const Network *network, const GoBoard *board);

static inline double
calibration_lead (const Calibration *calibration, double measure, Colour to_move)
{
  return calibration->scale * measure + (to_move == GO_BLACK ? 1 : -1) * calibration->tempo
         + calibration->offset;
}

/* These return what g_free() frees. PATH may be empty, for the built-in network that is nearest in
 * SIZE. */
Network *network_open (Span path, int size, GError **error);
Network *network_read (const Source *source, GError **error);

/* COMMAND is the one that made it. */
void network_write (const Network *network, const char *command, FILE *out);
