#include "support/orderings.h"

guint64
count_orderings (const Tree *tree, guint64 most)
{
  guint64 count = 1;
  for (NodeId id = 1; id < tree->count && count <= most; id++)
    count *= 1 + id - tree->nodes[tree->nodes[id].parent].first_child;
  return MIN (count, most + 1);
}

void
for_each_ordering (const Trace *model, const Rules *rules,
                   void (*visit) (const Trace *trace, gpointer data), gpointer data)
{
  const Tree *tree = model->tree;
  guint64 count = count_orderings (tree, G_MAXUINT32);
  for (guint64 number = 0; number < count; number++) {
    g_autoptr (Trace) trace = trace_new_like (model, FALSE);
    /* The digits of the number drive a Fisher-Yates shuffle of each node's children. */
    guint64 digits = number;
    for (NodeId place = 1; place < tree->count; place++) {
      guint choices = 1 + place - tree->nodes[tree->nodes[place].parent].first_child;
      NodeId other = place - digits % choices;
      digits /= choices;
      trace->order[place] = trace->order[other];
      trace->order[other] = place;
    }
    alphabeta (trace, rules);
    visit (trace, data);
  }
}
