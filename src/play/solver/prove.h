/* Proves who wins the real game, in which a threat of the defender's forces the attacker too. */
#pragma once

#include "play/solver/lines.h"

/* Whether the attacker can force a win. Once the effort is spent the answer means nothing. */
gboolean prove_win (Prover *prover, const Lines *attacker, const Lines *defender,
                    gboolean attacker_moves);
