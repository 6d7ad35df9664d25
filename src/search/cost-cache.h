/* The costs that the planner has worked out, by node and window.
 *
 * A whole game has millions of them, and a GHashTable spends most of the planner's time on
 * allocating its entries and following pointers to them. Here each node has a small flat hash table
 * of its own, so the look-ups for one node's children stay within a little memory. */
#pragma once

#include "tree/tree.h"

typedef gint64 Cost;

typedef struct {
  Value alpha, beta;
  Cost cost; /* 0 in a free slot */
} CostSlot;

typedef struct {
  guint32 used, mask; /* the number of slots is a power of two, and MASK is one less */
  CostSlot slots[];
} CostTable;

typedef struct {
  CostTable **tables; /* by node, or NULL */
  GArray *nodes;      /* the NodeIds that have a table, so that clearing need not visit the rest */
  guint count;        /* of costs */
} CostCache;

CostCache *cost_cache_new (guint node_count);
void cost_cache_free (CostCache *cache);
void cost_cache_clear (CostCache *cache);

/* COST must be positive, and the cache must have none yet for this node and window. */
void cost_cache_add (CostCache *cache, NodeId node, Value alpha, Value beta, Cost cost);

/* The slot that holds this window, or else the free one where it belongs. Values are compared as
 * words, which is quick; equal fractions from different pools merely get a slot each. */
static inline CostSlot *
cost_table_find (CostTable *table, Value alpha, Value beta)
{
  const guint64 odd = 0x9E3779B97F4A7C15U;
  for (guint32 i = ((alpha.word * odd + beta.word) * odd) >> 40;; i++) {
    CostSlot *slot = &table->slots[i & table->mask];
    if ((slot->alpha.word == alpha.word && slot->beta.word == beta.word) || slot->cost == 0)
      return slot;
  }
}

/* The cost that was added for this node and window, or 0. */
static inline Cost
cost_cache_get (const CostCache *cache, NodeId node, Value alpha, Value beta)
{
  return cache->tables[node] ? cost_table_find (cache->tables[node], alpha, beta)->cost : 0;
}
