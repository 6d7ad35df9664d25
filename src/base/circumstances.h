/* The circumstances in which an option has no effect. An option lists those that leave it idle, and
 * each stage of a run says which of them hold. */
#pragma once

#include "base/option-values.h"

typedef enum {
  /* Of what is written. */
  WITHOUT_PICTURE = 1 << 0,
  WITHOUT_COLOURS = 1 << 1, /* there is no picture, or only one in the terminal */
  WITHOUT_TITLE = 1 << 2,
  WITHOUT_TREE_PICTURE = 1 << 3,
  WITHOUT_BOARDS = 1 << 4,
  WITHOUT_SIZE = 1 << 5,
  WITHOUT_TEX = 1 << 6,
  WITHOUT_STEPS = 1 << 7,
  WITHOUT_FRAMES = 1 << 8,
  WITHOUT_TEXT = 1 << 9,
  NOTHING_WRITTEN = (1 << 10) - 1,

  /* Of the other options. */
  WITHOUT_ITERATIONS = 1 << 10,
  WITHOUT_VARIANTS = 1 << 11,
  WITHOUT_ROSTER = 1 << 12,
  ON_TEMPLATE = 1 << 13,

  /* Of the tree. */
  WITHOUT_OPPONENT = 1 << 14,
  WITHOUT_COUNTS = 1 << 15,
  ON_COUNTS = 1 << 16,
  ON_PAYOFFS = 1 << 17,
  ON_POSITION = 1 << 18,

  /* Of an assignment's problem, as opposed to its questions. */
  ON_PROBLEM = 1 << 19,
  ON_GIVEN_TREE = 1 << 20,
  ON_GENERATED_TREE = 1 << 21,

  /* Of agents. */
  WITHOUT_RANDOMNESS = 1 << 22,
  WITHOUT_VALUES = 1 << 23,
  WITHOUT_ROUND_ROBIN = 1 << 24,
  WITHOUT_OPEN_DEPTH = 1 << 25, /* no agent takes a depth and lacks its own */
  WITHOUT_OPEN_EVAL = 1 << 26,
  WITHOUT_WAITING = 1 << 27,
  WITHOUT_EXHAUSTION = 1 << 28,
} Circumstance;

typedef guint Circumstances;

/* Those that follow from OPTIONS alone. */
Circumstances options_circumstances (const Options *options);

/* What ends "has no effect" for the most telling of REASONS: "without a picture", or else "here".
 */
const char *circumstances_say (Circumstances reasons);
