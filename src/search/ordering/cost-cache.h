/* The costs that the planner has worked out, by subtree and window.
 *
 * A whole game can have millions of them, and a GHashTable spends most of the planner's time on
 * allocating its entries and following pointers to them. Here each subtree has a small flat hash
 * table of its own, so the look-ups for one node's children stay within a little memory. */
#pragma once

#include "search/ordering/window-key.h"

typedef gint64 Cost;

typedef struct {
  WindowKey key;
  Cost cost; /* 0 in a free slot */
} CostSlot;

typedef struct {
  guint32 used, mask; /* the number of slots is a power of two, and MASK is one less */
  CostSlot slots[];
} CostTable;

typedef struct {
  CostTable **tables; /* by subtree, or NULL */
  GArray *filled;     /* the subtrees that have a table, so that clearing need not visit the rest */
  guint count;        /* of costs */
} CostCache;

CostCache *cost_cache_new (guint subtree_count);
void cost_cache_free (CostCache *cache);
void cost_cache_clear (CostCache *cache);

/* COST must be positive, and the cache must have none yet for this subtree and window. */
void cost_cache_add (CostCache *cache, guint32 subtree, WindowKey key, Cost cost);

/* The slot that holds this window, or else the free one where it belongs. */
static inline CostSlot *
cost_table_find (CostTable *table, WindowKey key)
{
  const guint64 odd = 0x9E3779B97F4A7C15U;
  guint64 hash = key.words[0] * odd + key.words[1];
  /* Keys may differ only in their highest bits, which a product alone would not carry down. */
  for (guint32 i = ((hash ^ hash >> 32) * odd) >> 40;; i++) {
    CostSlot *slot = &table->slots[i & table->mask];
    if (memcmp (&slot->key, &key, sizeof key) == 0 || slot->cost == 0)
      return slot;
  }
}

/* The cost that was added for this subtree and window, or 0. */
static inline Cost
cost_cache_get (const CostCache *cache, guint32 subtree, WindowKey key)
{
  return cache->tables[subtree] ? cost_table_find (cache->tables[subtree], key)->cost : 0;
}
