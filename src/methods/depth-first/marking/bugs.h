/* The slips that are made in writing a search as a program, acted out. */
#pragma once

#include "methods/depth-first/search.h"

/* It searches as a program with the bug SearchSpec.misconception, written as SearchSpec.coding
 * says. */
extern const DepthFirst buggy_search;

enum { CODING_COUNT = BUG_PLACES * CUT_TESTS * 2 };

static inline Coding
coding_at (guint index)
{
  return (Coding){ index % BUG_PLACES, index / BUG_PLACES % CUT_TESTS,
                   index >= BUG_PLACES * CUT_TESTS };
}
