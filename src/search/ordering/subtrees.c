#include "search/ordering/subtrees.h"

#include "search/ordering/twins.h"

Subtrees
find_subtrees (const Tree *tree, const guint8 *marks)
{
  /* A node's twin and children never come before it, so on the way back through the tree each twin
   * can be replaced by its number in the same array. */
  guint32 *numbers = find_twins (tree, marks), count = LEAF_SUBTREES;
  Subtree *list = g_new (Subtree, tree->count + LEAF_SUBTREES);
  list[0] = (Subtree){ NO_NODE, 1, 0 };
  list[1] = (Subtree){ NO_NODE, 1, 1 };
  for (NodeId id = tree->count; id-- > 0;) {
    guint8 mark = marks ? marks[id] : 0;
    if (tree->nodes[id].kind == NODE_LEAF || numbers[id] != id) {
      numbers[id] = tree->nodes[id].kind == NODE_LEAF ? mark : numbers[numbers[id]];
      continue;
    }
    list[count] = (Subtree){ id, 1, mark };
    FOR_EACH_CHILD (child, &tree->nodes[id]) {
      list[count].size += list[numbers[child]].size;
      list[count].marked += list[numbers[child]].marked;
    }
    numbers[id] = count++;
  }
  return (Subtrees){ g_renew (Subtree, list, count), count, numbers };
}
