/* Recognises windows that prune a subtree alike, so that the planner costs only one of them.
 *
 * Under most rules a search uses its window only to test which children's values cause a cutoff.
 * If the tree has few distinct values, as games do, those that would cause one fit in a set of
 * bits for each side. A subtree holds only some of the values, and two windows that agree on those
 * are the same to it. */
#pragma once

#include "search/frame.h"
#include "search/ordering/subtrees.h"

enum { MOST_KEYED_VALUES = 64 };

/* By Side: a bit for each value that causes a cutoff at that side's nodes. Where there is no
 * ValueIndex, the words are simply those of β and α. */
typedef struct {
  guint64 words[2];
} WindowKey;

typedef struct {
  const Rules *rules;
  Value values[MOST_KEYED_VALUES]; /* ascending; value i has bit i */
  guint count;
  WindowKey tested[]; /* by subtree: the values that a search of it can test for a cutoff */
} ValueIndex;

/* NULL if the tree has too many values, or the rules use windows for more than those tests. Free
 * with g_free(). */
ValueIndex *value_index_new (const Trace *trace, const Rules *rules, const Subtrees *subtrees);

/* INDEX may be NULL, here and below. */
WindowKey window_key (const ValueIndex *index, Window window);

/* KEY without the values that make no difference to the subtree with this NUMBER. */
static inline WindowKey
window_key_within (const ValueIndex *index, WindowKey key, guint32 number)
{
  for (Side side = SIDE_MAX; index && side <= SIDE_MIN; side++)
    key.words[side] &= index->tested[number].words[side];
  return key;
}
