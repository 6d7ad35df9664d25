/* An opponent who plays at random: MIN nodes turn into chance nodes. */
#pragma once

#include "games/problem.h"

typedef enum { OPPONENT_DEFAULT, OPPONENT_UNIFORM, OPPONENT_WEIGHTED } Opponent;

/* What the default stands for: weighted if the game has weights. */
Opponent opponent_resolve (const Problem *problem, Opponent opponent);

/* A copy of the problem's tree. A move that stands for its mirror images gets their share too. */
Tree *opponent_randomise (const Problem *problem, Opponent opponent, GError **error);
