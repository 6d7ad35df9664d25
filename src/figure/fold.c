#include "figure/fold.h"

/* A tip is a drawn node or wedge with nothing below it. A tree is drawn whole up to a generous
 * size, but once it must be folded it may as well fit a page. */
enum {
  MOST_TIPS = 100,
  MOST_WIDE_TIPS = 64,
  MOST_TALLY_TIPS = 18,
  MOST_LEVELS = 30,
  COLLAPSED_TIPS = 48,
  FOLDED_TIPS = 20,
  FOLDED_LEVELS = 10
};

typedef struct {
  const Tree *tree;
  const guint8 *pruned;
  const NodeId *chosen;
  const View *view;
  guint8 *shown;
  gboolean collapse_pruned;
} Folder;

static guint
level_of (const Folder *folder, NodeId id)
{
  return folder->tree->nodes[id].depth - folder->tree->nodes[folder->view->focus].depth;
}

static gboolean
may_open (const Folder *folder, NodeId id)
{
  if (folder->tree->nodes[id].child_count == 0
      || (folder->view->has_depth && level_of (folder, id) >= folder->view->depth))
    return FALSE;
  return !folder->collapse_pruned || !folder->pruned || !folder->pruned[id];
}

static void
show_only_focus (const Folder *folder)
{
  memset (folder->shown, FALSE, folder->tree->count);
  folder->shown[folder->view->focus] = TRUE;
}

static void
show_children (const Folder *folder, NodeId id, guint count)
{
  memset (folder->shown + folder->tree->nodes[id].first_child, TRUE, count);
}

/* Shows all that may be shown; returns whether that stays within MOST_TIPS and a sensible height.
 */
static gboolean
open_all (const Folder *folder, guint most_tips)
{
  guint tips = 0, levels = 0;
  show_only_focus (folder);
  for (NodeId id = folder->view->focus; id < folder->tree->count; id++) {
    if (!folder->shown[id])
      continue;
    if (may_open (folder, id))
      show_children (folder, id, folder->tree->nodes[id].child_count);
    else
      tips++;
    levels = level_of (folder, id);
  }
  return tips <= most_tips && levels <= MOST_LEVELS;
}

/* Opens whole levels while they fit; returns how many more tips there is room for. */
static guint
open_levels (const Folder *folder, guint room)
{
  const Node *nodes = folder->tree->nodes;
  NodeId start = folder->view->focus, end = start + 1;
  while (start < end && level_of (folder, start) < FOLDED_LEVELS) {
    guint added = 0;
    for (NodeId id = start; id < end; id++)
      added += folder->shown[id] && may_open (folder, id) ? nodes[id].child_count - 1 : 0;
    if (added > room)
      break;
    room -= added;
    for (NodeId id = start; id < end; id++) {
      if (folder->shown[id] && may_open (folder, id))
        show_children (folder, id, nodes[id].child_count);
    }
    start = nodes[start].first_child;
    end = nodes[end - 1].first_child + nodes[end - 1].child_count;
  }
  return room;
}

static NodeId
favourite_child (const Folder *folder, NodeId id)
{
  return folder->chosen && folder->chosen[id] != NO_NODE ? folder->chosen[id]
                                                         : folder->tree->nodes[id].first_child;
}

/* Follows the best line down. Where a node has many children the favourite is shown with a wedge on
 * either side, and at the top also as many others as there is ROOM for. The line zigzags between
 * its wedges, so it takes less width than their number suggests: they have their own allowance. */
static void
open_best_line (const Folder *folder, guint room, guint allowance)
{
  for (NodeId id = folder->view->focus;
       may_open (folder, id) && level_of (folder, id) < FOLDED_LEVELS;
       id = favourite_child (folder, id)) {
    const Node *node = &folder->tree->nodes[id];
    if (folder->shown[node->first_child])
      continue;
    if (allowance < 2)
      break;
    allowance -= MIN (2, node->child_count - 1);
    if (node->child_count <= 2)
      show_children (folder, id, node->child_count);
    else if (id == folder->view->focus)
      show_children (folder, id, room / 2);
    folder->shown[favourite_child (folder, id)] = TRUE;
  }
}

Folding
fold_tree (const Tree *tree, const guint8 *pruned, const NodeId *chosen, const View *view,
           gboolean wide)
{
  Folder folder
      = { tree, pruned, chosen, view, g_new (guint8, tree->count), view->collapse_pruned };
  guint most_tips = wide ? MOST_WIDE_TIPS : MOST_TIPS;
  if (view->most_tips > 0)
    most_tips = CLAMP (view->most_tips, FEWEST_TIPS, most_tips);
  if (open_all (&folder, most_tips) || view->has_depth)
    return (Folding){ folder.shown, FALSE };

  folder.collapse_pruned = TRUE;
  if (!open_all (&folder, MIN (most_tips, COLLAPSED_TIPS))) {
    show_only_focus (&folder);
    guint width = MIN (most_tips, FOLDED_TIPS), room = open_levels (&folder, width - 1);
    open_best_line (&folder, room, most_tips - (width - room));
  }
  return (Folding){ folder.shown, TRUE };
}

static int
compare_visits (gconstpointer a, gconstpointer b, gpointer data)
{
  const Node *nodes = data;
  guint left = nodes[*(const NodeId *) a].visits, right = nodes[*(const NodeId *) b].visits;
  return (left < right) - (left > right);
}

Folding
fold_by_visits (const Tree *tree, const View *view, const NodeId *kept, guint count)
{
  Folder folder = { tree, NULL, NULL, view, g_new (guint8, tree->count), FALSE };
  guint most_tips = view->most_tips > 0 ? CLAMP (view->most_tips, FEWEST_TIPS, MOST_TALLY_TIPS)
                                        : MOST_TALLY_TIPS;
  if (open_all (&folder, most_tips) || view->has_depth)
    return (Folding){ folder.shown, FALSE };

  /* The sort is stable, so a parent comes before any child with as many visits. */
  g_autoptr (GArray) ranking = g_array_new (FALSE, FALSE, sizeof (NodeId));
  for (NodeId id = 0; id < tree->count; id++) {
    if (folder.shown[id])
      g_array_append_val (ranking, id);
  }
  g_array_sort_with_data (ranking, compare_visits, tree->nodes);
  show_only_focus (&folder);
  if (tree->nodes[view->focus].child_count <= most_tips / 2)
    show_children (&folder, view->focus, tree->nodes[view->focus].child_count);
  for (guint i = 0; i < MIN (ranking->len, most_tips * 2 / 3); i++)
    folder.shown[g_array_index (ranking, NodeId, i)] = TRUE;
  for (guint i = 0; i < count; i++) {
    for (NodeId id = kept[i]; id != NO_NODE; id = tree->nodes[id].parent)
      folder.shown[id] |= tree->nodes[id].depth <= tree->nodes[view->focus].depth + MOST_LEVELS;
  }
  return (Folding){ folder.shown, TRUE };
}

void
folding_clear (Folding *folding)
{
  g_free (folding->shown);
}
