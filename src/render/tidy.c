/* Subtrees are laid out from the leaves up. Each is pushed right until its left contour, the
 * leftmost node at every depth, clears the right contour of its left siblings. Moving a subtree
 * only records an offset at its root, and one last pass from the top adds the offsets up. */
#include "render/tidy.h"

#define NONE G_MAXUINT

typedef struct {
  guint parent;
  guint thread;         /* at a leaf: the next node of a contour that passes through it */
  guint ancestor;       /* the sibling subtree that last had this node on its right contour */
  double x;             /* the paper's prelim: the position relative to its siblings */
  double offset;        /* the paper's mod: still to be added to the x of all its descendants */
  double shift, change; /* moves that are still to be spread over the siblings on its left */
} NodeState;

typedef struct {
  TidyNode *nodes;
  NodeState *state;
  double sibling_gap, cousin_gap;
} Layout;

/* A place on a contour, with the offsets gathered on the way down to it. */
typedef struct {
  guint node;
  double offset;
} Cursor;

typedef enum { LEFTMOST, RIGHTMOST } Contour;

static guint
next_on (const Layout *layout, Contour contour, guint id)
{
  const TidyNode *node = &layout->nodes[id];
  if (node->child_count == 0)
    return layout->state[id].thread;
  return contour == LEFTMOST ? node->first_child : node->first_child + node->child_count - 1;
}

static Cursor
cursor_at (const Layout *layout, guint id)
{
  return (Cursor){ id, layout->state[id].offset };
}

static double
separation (const Layout *layout, guint left, guint right)
{
  gboolean are_siblings = layout->state[left].parent == layout->state[right].parent;
  return layout->nodes[left].right + layout->nodes[right].left
         + (are_siblings ? layout->sibling_gap : layout->cousin_gap);
}

/* Steps down CONTOUR, and returns the x of the node that it arrives at. */
static double
descend (const Layout *layout, Cursor *cursor, Contour contour)
{
  cursor->node = next_on (layout, contour, cursor->node);
  double x = layout->state[cursor->node].x + cursor->offset;
  cursor->offset += layout->state[cursor->node].offset;
  return x;
}

/* Moves the subtree MOVED right by DISTANCE to clear its sibling BLOCKER. The siblings between them
 * are to move by even fractions of that, which is only recorded here for spread_shifts(), to keep
 * the time linear. */
static void
push_apart (NodeState *state, guint blocker, guint moved, double distance)
{
  double share = distance / (moved - blocker);
  state[blocker].change += share;
  state[moved].change -= share;
  state[moved].shift += distance;
  state[moved].x += distance;
  state[moved].offset += distance;
}

/* Where one subtree is shallower than its neighbour, their joint contour continues in the deeper
 * one. If the contour at OUTER has ended and that at INNER has not, this links them with a thread
 * and returns TRUE. */
static gboolean
thread_contour (const Layout *layout, Contour contour, Cursor outer, Cursor inner)
{
  guint next = next_on (layout, contour, inner.node);
  if (next == NONE || next_on (layout, contour, outer.node) != NONE)
    return FALSE;
  layout->state[outer.node].thread = next;
  layout->state[outer.node].offset += inner.offset - outer.offset;
  return TRUE;
}

/* The paper's apportion: moves the subtree of ID clear of its left siblings' subtrees. LEFT and
 * RIGHT walk down the two facing contours, and FAR_LEFT and FAR_RIGHT down the outer ones. DEEPEST
 * is the sibling whose subtree reaches lowest so far; the new one is returned. */
static guint
clear_left_siblings (const Layout *layout, guint id, guint deepest)
{
  NodeState *state = layout->state;
  Cursor far_left = cursor_at (layout, layout->nodes[state[id].parent].first_child),
         left = cursor_at (layout, id - 1);
  Cursor right = cursor_at (layout, id), far_right = right;
  while (next_on (layout, RIGHTMOST, left.node) != NONE
         && next_on (layout, LEFTMOST, right.node) != NONE) {
    double overlap = descend (layout, &left, RIGHTMOST) - descend (layout, &right, LEFTMOST);
    overlap += separation (layout, left.node, right.node);
    descend (layout, &far_left, LEFTMOST);
    descend (layout, &far_right, RIGHTMOST);
    state[far_right.node].ancestor = id;
    if (overlap <= 0)
      continue;

    guint owner = state[left.node].ancestor;
    push_apart (state, state[owner].parent == state[id].parent ? owner : deepest, id, overlap);
    right.offset += overlap;
    far_right.offset += overlap;
  }
  thread_contour (layout, RIGHTMOST, far_right, left);
  return thread_contour (layout, LEFTMOST, far_left, right) ? id : deepest;
}

static void
spread_shifts (NodeState *state, guint first, guint last)
{
  double shift = 0, change = 0;
  for (guint child = last; child >= first; child--) {
    state[child].x += shift;
    state[child].offset += shift;
    change += state[child].change;
    shift += state[child].shift + change;
  }
}

/* Each child's own subtree is laid out already, with the child centred over its children. */
static void
place_children (const Layout *layout, guint id)
{
  NodeState *state = layout->state;
  guint first = layout->nodes[id].first_child, last = first + layout->nodes[id].child_count - 1;
  for (guint child = first; child <= last; child++)
    state[child].parent = id;
  for (guint child = first + 1, deepest = first; child <= last; child++) {
    double x = state[child - 1].x + separation (layout, child - 1, child);
    state[child].offset = x - state[child].x;
    state[child].x = x;
    deepest = clear_left_siblings (layout, child, deepest);
  }
  spread_shifts (state, first, last);
  state[id].x = (state[first].x + state[last].x) / 2;
}

void
tidy_layout (TidyNode *nodes, guint count, double sibling_gap, double cousin_gap)
{
  g_autofree NodeState *state = g_new (NodeState, count);
  Layout layout = { nodes, state, sibling_gap, cousin_gap };
  for (guint id = count; id-- > 0;) {
    state[id] = (NodeState){ .parent = NONE, .thread = NONE, .ancestor = id };
    if (nodes[id].child_count > 0)
      place_children (&layout, id);
  }
  for (guint id = 0; id < count; id++) {
    double inherited = id == 0 ? 0 : state[state[id].parent].offset;
    nodes[id].x = state[id].x + inherited;
    state[id].offset += inherited;
  }
}
