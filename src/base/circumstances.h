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
  IN_SLIDESHOW = 1 << 14,

  /* Of the tree. */
  WITHOUT_OPPONENT = 1 << 15,
  WITHOUT_COUNTS = 1 << 16,
  ON_COUNTS = 1 << 17,
  ON_PAYOFFS = 1 << 18,
  ON_POSITION = 1 << 19,

  /* Of an assignment's problem, as opposed to its questions. */
  ON_PROBLEM = 1 << 20,
  ON_GIVEN_TREE = 1 << 21,
  ON_GENERATED_TREE = 1 << 22,

  /* Of agents. */
  WITHOUT_RANDOMNESS = 1 << 23,
  WITHOUT_VALUES = 1 << 24,
  WITHOUT_ROUND_ROBIN = 1 << 25,
  WITHOUT_OPEN_DEPTH = 1 << 26, /* no agent takes a depth and lacks its own */
  WITHOUT_OPEN_EVAL = 1 << 27,
  WITHOUT_WAITING = 1 << 28,
  WITHOUT_EXHAUSTION = 1 << 29,

  /* Of a search that is tested. */
  WITHOUT_WINDOWS = 1 << 30,
} Circumstance;

typedef guint Circumstances;

/* Options as one part of a run has used them. A worksheet has such a part for each tree and each
 * question, and an option has an effect if it has one on any of them. */
typedef struct {
  Options options;
  Circumstances circumstances;
} OptionUse;

/* A GArray of OptionUse. */
typedef GArray OptionUses;
OptionUses *option_uses_new (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OptionUses, g_array_unref)

/* Adds the circumstances that follow from OPTIONS itself to those that are passed. */
void option_uses_add (OptionUses *uses, const Options *options, Circumstances circumstances);

/* The words after "has no effect" for the most telling of REASONS, such as "without a picture". */
const char *circumstances_say (Circumstances reasons);
