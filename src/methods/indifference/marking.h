/* Marks the probabilities of an indifference question. */
#pragma once

#include "mark/marking.h"

void mark_probabilities (Marking *marking);
Mistake explain_probability (const Words *words, const Marking *marking, const Mark *mark);
