#include "search/ordering/cost-cache.h"

CostCache *
cost_cache_new (guint subtree_count)
{
  CostCache cache
      = { g_new0 (CostTable *, subtree_count), g_array_new (FALSE, FALSE, sizeof (guint32)), 0 };
  return g_memdup2 (&cache, sizeof cache);
}

void
cost_cache_free (CostCache *cache)
{
  cost_cache_clear (cache);
  g_array_unref (cache->filled);
  g_free (cache->tables);
  g_free (cache);
}

void
cost_cache_clear (CostCache *cache)
{
  for (guint i = 0; i < cache->filled->len; i++)
    g_clear_pointer (&cache->tables[g_array_index (cache->filled, guint32, i)], g_free);
  g_array_set_size (cache->filled, 0);
  cache->count = 0;
}

/* Replaces OLD, which may be NULL, by a table with twice the slots and the same costs. */
static CostTable *
grow_table (CostTable *old)
{
  guint32 old_size = old ? old->mask + 1 : 0, size = MAX (2 * old_size, 2);
  CostTable *table = g_malloc0 (sizeof (CostTable) + size * sizeof (CostSlot));
  *table = (CostTable){ old ? old->used : 0, size - 1 };
  for (guint32 i = 0; i < old_size; i++) {
    if (old->slots[i].cost != 0)
      *cost_table_find (table, old->slots[i].key) = old->slots[i];
  }
  g_free (old);
  return table;
}

void
cost_cache_add (CostCache *cache, guint32 subtree, WindowKey key, Cost cost)
{
  CostTable *table = cache->tables[subtree];
  if (!table)
    g_array_append_val (cache->filled, subtree);
  /* A look-up ends at a free slot, so a quarter of them are kept free. */
  if (!table || 4 * (table->used + 1) > 3 * (table->mask + 1))
    table = cache->tables[subtree] = grow_table (table);
  *cost_table_find (table, key) = (CostSlot){ key, cost };
  table->used++;
  cache->count++;
}
