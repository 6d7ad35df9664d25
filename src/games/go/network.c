#include "games/go/network.h"

#include "games/board.h"

#include <math.h>

double
weights_apply (const Weights *weights, Colour centre, Surroundings around,
               guint inputs[NETWORK_SQUARE], double hidden[NETWORK_HIDDEN])
{
  double sums[NETWORK_HIDDEN] = { 0 }, ownership = 0;
  for (int place = 0; place < NETWORK_SQUARE; place++) {
    inputs[place] = 4 * place + (place < 8 ? surroundings_at (around, place) : centre);
    for (int unit = 0; unit < NETWORK_HIDDEN; unit++)
      sums[unit] += weights->hidden[inputs[place]][unit];
  }
  for (int unit = 0; unit < NETWORK_HIDDEN; unit++) {
    hidden[unit] = MAX (0, sums[unit]);
    ownership += weights->output[unit] * hidden[unit];
  }
  return ownership;
}

/* The mean over all turns of the square and both colourings, so that the answers are symmetric. */
static void
settle_square (Network *network, Colour centre, const Surroundings *images)
{
  guint inputs[NETWORK_SQUARE];
  double hidden[NETWORK_HIDDEN], total = 0;
  for (guint i = 0; i < MOST_SYMMETRIES; i++)
    total += weights_apply (&network->weights, centre, images[i], inputs, hidden)
             - weights_apply (&network->weights, colour_swapped (centre),
                              surroundings_swapped (images[i]), inputs, hidden);
  gint16 ownership = (gint16) lround (NETWORK_OWNED * CLAMP (total / (2 * MOST_SYMMETRIES), -1, 1));
  for (guint i = 0; i < MOST_SYMMETRIES; i++) {
    network->ownership[centre][images[i]] = ownership;
    network->ownership[colour_swapped (centre)][surroundings_swapped (images[i])]
        = (gint16) -ownership;
  }
}

void
network_settle (Network *network)
{
  for (guint around = 0; around < GO_SURROUNDINGS; around++) {
    if (!surroundings_are_possible (around))
      continue;
    Surroundings images[MOST_SYMMETRIES];
    gboolean is_first = TRUE;
    for (guint i = 0; is_first && i < MOST_SYMMETRIES; i++)
      is_first = (images[i] = surroundings_turned (around, i)) >= around;
    for (Colour centre = GO_EMPTY; is_first && centre <= GO_BLACK; centre++)
      settle_square (network, centre, images);
  }
}

double
network_measure (const Network *network, const GoBoard *board)
{
  int total = 0;
  FOR_EACH_VERTEX (vertex, board)
    total += network->ownership[board->at[vertex].colour][board->at[vertex].around];
  return (double) total / NETWORK_OWNED;
}
