/* The Maker–Breaker game: one player tries to complete a line, and the other only blocks. It is far
 * easier than the real game, and whoever cannot win it cannot win the real one. */
#pragma once

#include "play/solver/lines.h"

/* Whether Maker, to move, can complete one of LINES, none of which lacks only one cell. */
gboolean maker_can_win (Prover *prover, const Lines *lines);
