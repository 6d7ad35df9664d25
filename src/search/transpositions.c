#include "search/transpositions.h"

#include "search/ordering/twins.h"

struct Transpositions {
  const Problem *problem;
  GHashTable *positions; /* a position in words → its number, from 1 */
  GArray *entries;       /* TableEntry */
  NodeId *twins;         /* of a graph; else NULL */
  Strings *strings;
};

Transpositions *
transpositions_new (const Problem *problem)
{
  Transpositions table
      = { problem, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
          g_array_new (FALSE, FALSE, sizeof (TableEntry)),
          tree_details (problem->tree, ROOT).state ? find_twins (problem->tree, NULL) : NULL,
          strings_new () };
  return g_memdup2 (&table, sizeof table);
}

void
transpositions_free (Transpositions *table)
{
  g_hash_table_unref (table->positions);
  g_array_unref (table->entries);
  g_free (table->twins);
  g_string_chunk_free (table->strings);
  g_free (table);
}

/* Where the players of a graph do not simply take turns, one state with one player to move can
 * still have two futures. So the copies of a state must be twins as well. Free with g_free(). */
static char *
name_position (const Transpositions *table, NodeId id)
{
  const Problem *problem = table->problem;
  const Node *node = &problem->tree->nodes[id];
  NodeDetails details = tree_details (problem->tree, id);
  if (table->twins)
    return g_strdup_printf ("%u %u %u %u", details.state, (guint) node->turn, details.moves_left,
                            table->twins[id]);
  if (!problem->game)
    return g_strdup_printf ("%u", id);
  g_autoptr (Game) game = problem_position (problem, id);
  g_string_chunk_clear (table->strings);
  return g_strdup_printf ("%s %u %u", game->type->position_text (game, table->strings),
                          game->to_move, problem->game->depth == G_MAXUINT ? 0 : node->depth);
}

Lookup
transpositions_look_up (Transpositions *table, NodeId node)
{
  g_autofree char *name = name_position (table, node);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (table->positions, name));
  if (number == 0) {
    g_array_append_vals (table->entries, &(TableEntry){ VALUE_MINUS_INF, VALUE_INF, .node = node },
                         1);
    number = table->entries->len;
    g_hash_table_insert (table->positions, g_steal_pointer (&name), GUINT_TO_POINTER (number));
  }
  TableEntry entry = g_array_index (table->entries, TableEntry, number - 1);
  return (Lookup){ number - 1, entry, entry };
}

void
transpositions_store (Transpositions *table, Lookup *lookup, CallId id, Value value, Bound bound)
{
  TableEntry *entry = &g_array_index (table->entries, TableEntry, lookup->position);
  if (bound != BOUND_UPPER && !value_less (value, entry->lower)) {
    entry->lower = value;
    entry->lower_from = id;
  }
  if (bound != BOUND_LOWER && !value_less (entry->upper, value)) {
    entry->upper = value;
    entry->upper_from = id;
  }
  lookup->left = *entry;
}

Value
entry_answer (const TableEntry *entry, Window window, Bound *bound)
{
  *bound = value_equal (entry->lower, entry->upper) ? BOUND_EXACT
           : value_less (entry->lower, window.beta) ? BOUND_UPPER
                                                    : BOUND_LOWER;
  if (*bound != BOUND_UPPER)
    return entry->lower;
  return value_less (window.alpha, entry->upper) ? VALUE_NONE : entry->upper;
}
