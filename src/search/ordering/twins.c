#include "search/ordering/twins.h"

typedef struct {
  const Tree *tree;
  const guint8 *marks;
  NodeId *twins;
} Context;

typedef struct {
  const Context *context;
  NodeId id;
} Subtree;

static guint8
mark_of (const Subtree *subtree)
{
  return subtree->context->marks ? subtree->context->marks[subtree->id] : 0;
}

static guint
mix (guint hash, gint64 word)
{
  return (((guint64) word + hash) * 0x9E3779B97F4A7C15U) >> 32;
}

static guint
hash_subtree (gconstpointer key)
{
  const Subtree *subtree = key;
  const Node *nodes = subtree->context->tree->nodes, *node = &nodes[subtree->id];
  guint hash
      = mix (2 * node->kind + mark_of (subtree), node->kind == NODE_LEAF ? node->value.word : 0);
  FOR_EACH_CHILD (child, node)
    hash = mix (mix (hash, subtree->context->twins[child]), nodes[child].probability.word);
  return hash;
}

static gboolean
subtrees_equal (gconstpointer left, gconstpointer right)
{
  const Context *context = ((const Subtree *) left)->context;
  const Node *nodes = context->tree->nodes;
  const Node *a = &nodes[((const Subtree *) left)->id], *b = &nodes[((const Subtree *) right)->id];
  if (a->kind != b->kind || a->child_count != b->child_count || mark_of (left) != mark_of (right))
    return FALSE;
  for (guint i = 0; i < a->child_count; i++) {
    NodeId x = a->first_child + i, y = b->first_child + i;
    if (context->twins[x] != context->twins[y]
        || nodes[x].probability.word != nodes[y].probability.word)
      return FALSE;
  }
  return a->kind != NODE_LEAF || a->value.word == b->value.word;
}

NodeId *
find_twins (const Tree *tree, const guint8 *marks)
{
  Context context = { tree, marks, g_new (NodeId, tree->count) };
  g_autoptr (GHashTable) seen = g_hash_table_new_full (hash_subtree, subtrees_equal, g_free, NULL);
  for (NodeId id = tree->count; id-- > 0;) {
    Subtree subtree = { &context, id };
    const Subtree *twin = g_hash_table_lookup (seen, &subtree);
    context.twins[id] = twin ? twin->id : id;
    if (!twin)
      g_hash_table_add (seen, g_memdup2 (&subtree, sizeof subtree));
  }
  return context.twins;
}
