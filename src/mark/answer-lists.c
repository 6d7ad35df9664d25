#include "mark/answer-lists.h"

#include "mark/answer-scan.h"

static const char separators[] = ",;[]{}()";

typedef struct {
  NodeId node;
  gboolean is_joined; /* to the one before, by a dash or an arrow */
  Span place;
} Item;

typedef struct {
  Answer *answer;
  Part part;
  GArray *items;
} List;

static NodeId
last_node (const List *list)
{
  return list->items->len > 0 ? g_array_index (list->items, Item, list->items->len - 1).node
                              : NO_NODE;
}

/* Where a list names moves, the node whose move comes next; else NO_NODE. */
static NodeId
mover_of (const List *list)
{
  if (list->part == PART_BEST)
    return ROOT;
  if (list->part != PART_PATH && list->part != PART_SELECTED)
    return NO_NODE;
  return list->items->len > 0 ? last_node (list) : ROOT;
}

static NodeId
look_up (const List *list, Span text)
{
  g_autofree char *name = span_dup (text);
  NodeId named = name_index_find (list->answer->names, name), mover = mover_of (list);
  return named != NO_NODE || mover == NO_NODE
             ? named
             : problem_find_move (list->answer->problem, mover, name);
}

static gboolean
take_joiner (Span *rest)
{
  return span_take_arrow (rest) || span_take_minus (rest) || span_take (rest, "—");
}

static gboolean
continues_piece (Span rest)
{
  if (span_is_empty (rest))
    return FALSE;
  Span next = { rest.source, rest.start, g_utf8_next_char (rest.start) };
  return !take_joiner (&rest) && !span_is_empty (span_take_word (&next, separators));
}

/* Takes the longest start of REST that names a node, since names and moves may hold dashes and
 * spaces. */
static NodeId
take_longest (const List *list, Span *rest)
{
  enum { MOST_PIECES = 6 };
  NodeId found = NO_NODE;
  Span scan = *rest, candidate = *rest;
  for (int piece = 0;
       piece < MOST_PIECES && !span_is_empty (scan) && !strchr (separators, *scan.start); piece++) {
    do
      span_take_char (&scan);
    while (continues_piece (scan));
    candidate.end = scan.start;
    NodeId node = look_up (list, candidate);
    if (node != NO_NODE) {
      found = node;
      rest->start = scan.start;
    }
  }
  return found;
}

/* "C (centre)" names one node twice. */
static void
skip_own_move (const List *list, NodeId node, Span *rest)
{
  Span remark = span_trim (*rest);
  if (!span_take (&remark, "(") || node == ROOT)
    return;
  g_autofree char *move = span_dup (span_take_until (&remark, ')'));
  if (problem_find_move (list->answer->problem, list->answer->problem->tree->nodes[node].parent,
                         move)
      == node)
    *rest = remark;
}

static gboolean
read_items (List *list, Span rest, GError **error)
{
  for (gboolean is_joined = FALSE; span_skip_separators (&rest, separators);) {
    Item item = { NO_NODE, is_joined, rest };
    if ((is_joined = take_joiner (&rest)))
      continue;
    if (!span_starts_quoted (rest))
      item.node = take_longest (list, &rest);
    if (item.node == NO_NODE
        && (span_take (&rest, "and ") || span_take (&rest, "or ") || span_take (&rest, "& ")))
      continue;
    if (item.node == NO_NODE
        && !answer_take_node (list->answer, &rest, ",;[]{}()-", &item.node, error))
      return FALSE;
    skip_own_move (list, item.node, &rest);
    g_array_append_val (list->items, item);
  }
  return list->items->len > 0 || fail_at (rest, error, "name the nodes, or write 'none'");
}

static void
cover_pruned (const Answer *answer)
{
  const Tree *tree = answer->problem->tree;
  Claim *claims = answer->claims;
  for (NodeId id = 0; id < tree->count; id++)
    claims[id].is_covered
        = claims[id].in_pruned || (id != ROOT && claims[tree->nodes[id].parent].is_covered);
  for (NodeId id = tree->count; id-- > 0;) {
    gboolean all_covered = tree->nodes[id].child_count > 0;
    FOR_EACH_CHILD (child, &tree->nodes[id])
      all_covered &= claims[child].is_covered;
    claims[id].is_covered |= all_covered;
  }
}

/* An edge, or a chain of them, stands for the node at its lower end. */
static gboolean
store_pruned (const List *list, GError **error)
{
  const Tree *tree = list->answer->problem->tree;
  const Item *items = (const Item *) list->items->data;
  for (guint i = 0; i < list->items->len; i++) {
    NodeId node = items[i].node;
    gboolean leads_on = i + 1 < list->items->len && items[i + 1].is_joined;
    if (i > 0 && items[i].is_joined && tree->nodes[items[i - 1].node].parent == node)
      node = items[i - 1].node;
    else if (i > 0 && items[i].is_joined && tree->nodes[node].parent != items[i - 1].node)
      return fail_at (items[i - 1].place, error,
                      "there is no edge from %s to %s\nList the nodes one by one, with commas.",
                      tree_name (tree, items[i - 1].node), tree_name (tree, node));
    list->answer->claims[node].in_pruned |= !leads_on;
  }
  cover_pruned (list->answer);
  return TRUE;
}

static void
store_node (Answer *answer, Part part, NodeId node)
{
  Claim *claim = &answer->claims[node];
  claim->in_visited |= part == PART_VISITED;
  claim->in_incorrect |= part == PART_INCORRECT;
  if (part == PART_BEST)
    g_array_append_val (answer->best, node);
  if (part == PART_PATH && (node != ROOT || answer->path->len > 0))
    g_array_append_val (answer->path, node);
  if (part == PART_SELECTED && (node != ROOT || answer->selected->len > 0))
    g_array_append_val (answer->selected, node);
  /* The order is that of first visits, so a return to a node adds nothing. */
  if (part == PART_ORDER && claim->place == 0)
    claim->place = g_array_append_val (answer->order, node)->len;
}

gboolean
answer_read_list (Answer *answer, Part part, Span text, GError **error)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (Item));
  List list = { answer, part, items };
  gboolean is_none
      = says_none (text) && (span_is (text, "none") || look_up (&list, text) == NO_NODE);
  if (!is_none && !read_items (&list, text, error))
    return FALSE;
  if (part == PART_PRUNED)
    return store_pruned (&list, error);
  /* "A → B" names the move to B. */
  gboolean starts_with_edge = part == PART_BEST && items->len > 1
                              && g_array_index (items, Item, 0).node == ROOT
                              && g_array_index (items, Item, 1).is_joined;
  for (guint i = starts_with_edge; i < items->len; i++)
    store_node (answer, part, g_array_index (items, Item, i).node);
  return TRUE;
}
