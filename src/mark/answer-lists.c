#include "mark/answer-parts.h"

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
  const char *listed_until; /* the end of the last brackets that were found to hold nodes */
  gboolean wants_name;      /* the last word was "node", so the next is no move */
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
  if (list->part != PART_PATH && list->part != PART_CHILD && list->part != PART_SELECTED)
    return NO_NODE;
  return list->items->len > 0 ? last_node (list) : ROOT;
}

/* Where a move is due, the mover's children come first. Any other node is still found, so that it
 * can be marked as wrong. */
static NodeId
look_up (const List *list, Span text)
{
  g_autofree char *word = span_dup (text);
  const Problem *problem = list->answer->problem;
  NodeId named = name_index_find (list->answer->names, word), mover = mover_of (list);
  /* A path may start with the root, and repeat a node where two edges meet. */
  if (mover == NO_NODE || (list->wants_name && named != NO_NODE)
      || (list->part != PART_BEST && g_str_equal (word, tree_name (problem->tree, mover))))
    return named;
  NodeId child = problem_find_child (problem, mover, word);
  return child != NO_NODE ? child : named;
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

static gboolean
is_filler (Span word)
{
  return starts_with_doubt (word)
         || span_is_among (word, "node nodes leaf leaves & the edge edges move to then");
}

/* Takes a word that only links or introduces names, as in "nodes I and J". */
static gboolean
take_filler (List *list, Span *rest)
{
  Span after = *rest, word = span_take_word (&after, separators);
  if (!is_filler (word))
    return FALSE;
  list->wants_name = span_is_among (word, "node nodes leaf leaves");
  *rest = after;
  return TRUE;
}

static gboolean
has_only_letters (const Tree *tree)
{
  for (NodeId id = 0; id < tree->count; id++) {
    if (g_utf8_strlen (tree_name (tree, id), -1) != 1)
      return FALSE;
  }
  return TRUE;
}

/* Takes names that are run together, as in "ABEF". Their case must be right, or most short words
 * would pass for nodes. */
static gboolean
take_letters (List *list, Span *rest)
{
  const Tree *tree = list->answer->problem->tree;
  Span after = *rest, word = span_take_word (&after, separators);
  if (span_is_empty (word) || span_is_among (word, "idk tbd na all") || !has_only_letters (tree))
    return FALSE;
  guint before = list->items->len;
  for (Span letter = word; !span_is_empty (word); letter.start = word.start) {
    span_take_char (&word);
    letter.end = word.start;
    g_autofree char *name = span_dup (letter);
    Item item = { name_index_find (list->answer->names, name), FALSE, letter };
    if (item.node == NO_NODE || !g_str_equal (name, tree_name (tree, item.node))) {
      g_array_set_size (list->items, before);
      return FALSE;
    }
    g_array_append_val (list->items, item);
  }
  /* "CI" is the edge from C to I. */
  Item *items = &g_array_index (list->items, Item, before);
  if (list->items->len == before + 2)
    items[1].is_joined = tree->nodes[items[1].node].parent == items[0].node;
  *rest = after;
  return TRUE;
}

static gboolean
is_only_nodes (const List *list, Span text)
{
  while (span_skip_separators (&text, separators)) {
    if (!take_joiner (&text) && take_longest (list, &text) == NO_NODE
        && !is_filler (span_take_word (&text, separators)))
      return FALSE;
  }
  return TRUE;
}

/* Whether the TEXT in brackets after NODE adds to the list, as "or C" and "I, J" do. If not it is a
 * remark: the node's own move, its value or a reason. */
static gboolean
adds_nodes (const List *list, NodeId node, Span text)
{
  const Problem *problem = list->answer->problem;
  g_autofree char *move = span_dup (span_trim (text));
  if (number_is (span_trim (text))
      || (node != ROOT
          && problem_find_move (problem, problem->tree->nodes[node].parent, move) == node))
    return FALSE;
  return starts_with_doubt (text) || is_only_nodes (list, text);
}

static void
skip_remark (List *list, Span *rest)
{
  Span after = span_trim (*rest);
  if (span_peek (after) != '(' || (list->listed_until && after.start < list->listed_until))
    return;
  if (adds_nodes (list, last_node (list), answer_take_brackets (&after)))
    list->listed_until = after.start;
  else
    *rest = after;
}

/* A reason runs to the end of the list. If more nodes seem to follow it, there is no telling. */
static gboolean
skip_reason (const List *list, Span *rest, GError **error)
{
  Span reason = *rest;
  span_take_word (rest, ",:");
  for (gboolean is_new_clause = FALSE; span_skip_separators (rest, "");) {
    Span clause = *rest;
    clause.end = MIN (rest->end, rest->start + (is_new_clause ? strcspn (rest->start, ",;\n") : 0));
    if (starts_with_reason (*rest) || (!span_is_empty (clause) && is_only_nodes (list, clause)))
      return fail_at (reason, error, "it is not clear where this reason ends\nPut it in brackets.");
    is_new_clause = span_take (rest, ",") || span_take (rest, ";");
    if (!is_new_clause && span_is_empty (span_take_word (rest, ",;")))
      span_take_char (rest);
  }
  return TRUE;
}

static gboolean
take_item (List *list, Item item, Span *rest, GError **error)
{
  if (!span_starts_quoted (*rest))
    item.node = take_longest (list, rest);
  if (item.node == SEVERAL_NODES)
    return answer_fail_ambiguous ((Span){ rest->source, item.place.start, rest->start }, error);
  if (item.node == NO_NODE && list->items->len > 0 && starts_with_reason (*rest))
    return skip_reason (list, rest, error);
  if (item.node == NO_NODE && (take_filler (list, rest) || take_letters (list, rest)))
    return TRUE;
  if (item.node == NO_NODE
      && !answer_take_node (list->answer, rest, ",;[]{}()-", &item.node, error))
    return FALSE;
  g_array_append_val (list->items, item);
  list->wants_name = FALSE;
  skip_remark (list, rest);
  return TRUE;
}

static NodeId
take_name (const List *list, Span *rest)
{
  NodeId node = NO_NODE;
  *rest = span_trim (*rest);
  answer_take_node (list->answer, rest, ",;()[]-", &node, NULL);
  *rest = span_trim (*rest);
  return node;
}

/* Takes an edge that is written as a pair, "(C, I)". Other pairs are just two nodes, but among
 * edges one that leads a level down is meant as an edge too, and will be refused. */
static gboolean
take_pair (List *list, Span *rest, gboolean among_pairs)
{
  const Node *nodes = list->answer->problem->tree->nodes;
  Span after = *rest;
  gboolean is_round = span_take (&after, "(");
  if (!is_round && !(among_pairs && span_take (&after, "[")))
    return FALSE;
  Item ends[2] = { { take_name (list, &after), FALSE, *rest }, { NO_NODE, TRUE, *rest } };
  if (ends[0].node == NO_NODE || !span_take (&after, ",")
      || (ends[1].node = take_name (list, &after)) == NO_NODE
      || !span_take (&after, is_round ? ")" : "]"))
    return FALSE;
  if (nodes[ends[1].node].parent != ends[0].node
      && !(among_pairs && is_round && nodes[ends[1].node].depth == nodes[ends[0].node].depth + 1))
    return FALSE;
  g_array_append_vals (list->items, ends, 2);
  *rest = after;
  return TRUE;
}

/* In "A → B" as a best move, A is the root even if a move is called a. */
static void
skip_root_of_edge (const List *list, Span *rest)
{
  Span after = *rest;
  if (take_name (list, &after) == ROOT && (take_joiner (&after) || span_take (&after, "to ")))
    *rest = after;
}

static gboolean
read_items (List *list, Span rest, GError **error)
{
  guint brackets = 0;
  for (const char *p = rest.start; p < rest.end; p++)
    brackets += *p == '(' || *p == '[';
  if (list->part == PART_BEST && look_up (list, rest) == NO_NODE)
    skip_root_of_edge (list, &rest);
  for (gboolean is_joined = FALSE; span_skip_separators (&rest, ",;]{})");) {
    Item item = { NO_NODE, is_joined, rest };
    if ((is_joined = take_joiner (&rest) || (list->items->len > 0 && span_take (&rest, "to ")))
        || take_pair (list, &rest, brackets > 1) || span_take (&rest, "(")
        || span_take (&rest, "["))
      continue;
    if (!take_item (list, item, &rest, error))
      return FALSE;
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

/* A path leaves out the root, and has a node once where two edges meet in it. */
static void
extend_path (GArray *path, NodeId node)
{
  if (node != (path->len > 0 ? g_array_index (path, NodeId, path->len - 1) : ROOT))
    g_array_append_val (path, node);
}

static void
store_node (Answer *answer, Part part, NodeId node)
{
  Claim *claim = &answer->claims[node];
  claim->in_visited |= part == PART_VISITED;
  claim->in_incorrect |= part == PART_INCORRECT;
  if (part >= PART_ALWAYS)
    claim->sorts |= 1U << (part - PART_ALWAYS);
  if (part == PART_BEST)
    g_array_append_val (answer->best, node);
  if (part == PART_PATH || part == PART_CHILD || part == PART_SELECTED)
    extend_path (part == PART_PATH    ? answer->path
                 : part == PART_CHILD ? answer->child
                                      : answer->selected,
                 node);
  /* The order is that of first visits, so a return to a node adds nothing. */
  if (part == PART_ORDER && claim->place == 0)
    claim->place = g_array_append_val (answer->order, node)->len;
}

/* The pictures show a hit as "M → L", where L made the entry. A student who copies that need not
 * mean that both are hits. */
static gboolean
check_hits_stand_alone (const List *list, Span text, GError **error)
{
  gboolean has_pair = list->listed_until != NULL;
  for (guint i = 0; i < list->items->len; i++)
    has_pair |= g_array_index (list->items, Item, i).is_joined;
  return !has_pair
         || fail_at (text, error,
                     "it is not clear which of these are hits\nName only the nodes at which the "
                     "table answers, with commas between them.");
}

gboolean
answer_read_list (Answer *answer, Part part, Span text, GError **error)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (Item));
  List list = { answer, part, .items = items };
  gboolean is_none = says_none (answer_without_remark (text))
                     && (span_is (text, "none") || look_up (&list, text) == NO_NODE);
  if (!is_none && !read_items (&list, text, error))
    return FALSE;
  if (part == PART_HITS && !check_hits_stand_alone (&list, text, error))
    return FALSE;
  if (part == PART_PRUNED)
    return store_pruned (&list, error);
  /* "(A, B)" names the move to B. */
  gboolean starts_with_edge = part == PART_BEST && items->len > 1
                              && g_array_index (items, Item, 0).node == ROOT
                              && g_array_index (items, Item, 1).is_joined;
  for (guint i = starts_with_edge; i < items->len; i++)
    store_node (answer, part, g_array_index (items, Item, i).node);
  return TRUE;
}
