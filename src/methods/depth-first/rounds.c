#include "methods/depth-first/rounds.h"

#include "base/limits.h"

const char *const reorder_names[] = { "all", "root", "none", NULL };

typedef struct {
  Problem problem; /* owns its tree, and borrows its game */
  SearchResult *search;
} Round;

static void
round_free (gpointer data)
{
  Round *round = data;
  g_clear_pointer (&round->search, search_result_free);
  g_clear_pointer (&round->problem.tree, tree_free);
  g_free (round);
}

/* Every round keeps a copy of its levels, so a deep and narrow tree is copied many times over. */
static gboolean
check_size (const Tree *tree, GError **error)
{
  guint64 copies = 0;
  for (NodeId id = 0; id < tree->count; id++)
    copies += tree_height (tree) - tree->nodes[id].depth;
  return copies <= LIMIT_NODES
         || fail (error,
                  "the earlier rounds have more than the limit of %d million nodes\nStop sooner "
                  "with " OPT ("depth") ".",
                  LIMIT_NODES / 1000000);
}

gboolean
rounds_run (SearchResult *search, GError **error)
{
  NodeId *order = search->trace->order;
  SearchSpec spec = search->spec;
  spec.deepens = FALSE;
  spec.start_order = order;
  if (!check_size (search->tree, error))
    return FALSE;
  search->rounds = g_ptr_array_new_with_free_func (round_free);
  search->undeepened = search_in_order (search->trace, &spec.rules, order);
  g_ptr_array_add (search->traces, search->undeepened);
  for (guint depth = 1; depth < tree_height (search->tree); depth++) {
    Round *round = g_new0 (Round, 1);
    g_ptr_array_add (search->rounds, round);
    round->problem = (Problem){ deepening_tree (search->problem, depth, error),
                                .game = search->problem->game };
    if (!round->problem.tree || !(round->search = search_run (&round->problem, &spec, error)))
      return FALSE;
    deepening_reorder (round->search->trace, spec.reorder, order);
  }
  return TRUE;
}

guint
rounds_count (const SearchResult *search)
{
  return search->rounds->len + 1;
}

const SearchResult *
round_at (const SearchResult *search, guint index)
{
  return index < search->rounds->len ? ((const Round *) search->rounds->pdata[index])->search
                                     : search;
}
