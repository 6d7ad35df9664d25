#include "play/go/shapes.h"

#include "games/board.h"

/* Rows from the top, with the move at *. X and O are the two colours, either way round; x is
 * anything but X, o anything but O, # the rim, and ? anything. */
static const char *const shapes[] = {
  "XOX .*. ???", /* a hane that closes in */
  "XO. .*. ?.?", /* a hane that cannot be cut */
  "XO? X*. x.?", /* a bend around a stone */
  ".O. X*. ...", /* a diagonal attachment */
  "XO? O*o ?o?", /* an open cut */
  "XO? O*X ???", /* a cut after a peep */
  "?X? O*O ooo", /* a push between two stones */
  "OX? o*O ???", /* a cut of a knight's move */
  "X.? O*? ###", /* on the edge: a chase */
  "OX? X*O ###", /* a block of a cut */
  "?X? x*O ###", /* a block of a link */
  "?XO x*x ###", /* a descent */
  "?OX X*O ###", /* a cut */
};

static gboolean
place_fits (char wanted, Colour colour)
{
  char found = ".XO#"[colour];
  return wanted == '?' || wanted == found
         || (g_ascii_islower (wanted) && g_ascii_toupper (wanted) != found);
}

static gboolean
fits_some_shape (Surroundings around)
{
  static const int places[8] = { 1, 9, 4, 6, 0, 10, 2, 8 }; /* of go_steps in a shape's text */
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++) {
    int step = 0;
    while (step < 8 && place_fits (shapes[i][places[step]], surroundings_at (around, step)))
      step++;
    if (step == 8)
      return TRUE;
  }
  return FALSE;
}

gboolean
shape_is_urgent (Surroundings around)
{
  for (guint symmetry = 0; symmetry < MOST_SYMMETRIES; symmetry++) {
    Surroundings turned = surroundings_turned (around, symmetry);
    if (fits_some_shape (turned) || fits_some_shape (surroundings_swapped (turned)))
      return TRUE;
  }
  return FALSE;
}
