/* The solver's two proof searches. Once the effort is spent, their answers mean nothing. */
#pragma once

#include "play/solver/lines.h"

/* Whether the attacker can force a win in the real game, where the defender can make threats too.
 */
gboolean prove_win (Prover *prover, const Lines *attacker, const Lines *defender,
                    gboolean attacker_moves);

/* Whether Maker, to move, can complete one of LINES against a Breaker who only blocks. This game is
 * much quicker to solve than the real one, and a player who cannot win it cannot win the real one.
 * Every line must lack at least two cells. */
gboolean maker_can_win (Prover *prover, const Lines *lines);
