#include "methods/depth-first/appearance.h"

#include "games/words.h"
#include "methods/depth-first/summary.h"
#include "methods/revisits/revisits.h"

enum { MOST_OLD_VALUES = 4, MOST_TERMS = 3, LONGEST_LEAF = 40 };

typedef struct {
  Figure *figure;
  const SearchResult *search;
  const Trace *trace;
  const View *view;
  Words words;
} Marker;

static const char *
say_short (const Marker *marker, Value value)
{
  return number_short (marker->words.strings, value, marker->search->tree->notation);
}

/* A leaf is part of the question, so it is rounded only if it is absurdly long. */
static const char *
say_leaf_value (const Marker *marker, Value value)
{
  const char *exact = say_value (&marker->words, value);
  return strlen (exact) <= LONGEST_LEAF ? exact : say_short (marker, value);
}

/* The values that α (at MAX) or β (at MIN) took at node ID, in order. */
static GArray *
bound_history (const Marker *marker, NodeId id, NodeKind owner, guint searched)
{
  const Trace *trace = marker->trace;
  GArray *history = g_array_new (FALSE, FALSE, sizeof (Value));
  Window entry = shown_window (trace, id, trace_call (trace, id)->entry);
  Value bound = owner == NODE_MAX ? entry.alpha : entry.beta;
  g_array_append_val (history, bound);
  for (guint i = 0; shown_kind (trace, id) == owner && i < searched; i++) {
    Value reply = shown_value (trace, id, trace_call (trace, trace_child (trace, id, i))->value);
    if (!kind_prefers (owner, reply, bound))
      continue;
    bound = reply;
    g_array_append_val (history, bound);
  }
  return history;
}

static void
add_bound_notes (const Marker *marker, GArray *notes, NodeId id, NodeKind owner, guint searched)
{
  g_autoptr (GArray) history = bound_history (marker, id, owner, searched);
  guint last = history->len - 1;
  notes_add (notes, owner == NODE_MAX ? "α" : "β", STYLE_NOTE, TRUE);
  for (guint i = 0; i < last && view_shows (marker->view, SHOW_HISTORY); i++) {
    if (i == 0 || i + MOST_OLD_VALUES > last)
      notes_add (notes, say_short (marker, g_array_index (history, Value, i)), STYLE_NOTE_OLD,
                 FALSE);
    else if (i == 1)
      notes_add (notes, "…", STYLE_NOTE, FALSE);
  }
  notes_add (notes, say_short (marker, g_array_index (history, Value, last)), STYLE_NOTE, FALSE);
}

/* Each term gets a line of its own, which keeps the sum narrow. */
static void
add_terms (const Marker *marker, GArray *notes, NodeId id, guint count, const char *start)
{
  const Words *words = &marker->words;
  for (guint i = 0; i < count; i++) {
    NodeId child = trace_child (marker->trace, id, i);
    Value value = marker->trace->truth[child];
    notes_add (notes,
               say (words, value_sign (value) < 0 ? "%s%s × (%s)" : "%s%s × %s", i ? "+ " : start,
                    say_probability (words, marker->trace->tree, child), say_short (marker, value)),
               STYLE_CAPTION, TRUE);
  }
}

static void
add_sum_notes (const Marker *marker, GArray *notes, NodeId id, Progress progress)
{
  guint children = marker->search->tree->nodes[id].child_count;
  gboolean is_open = progress.stage == STAGE_OPEN;
  if (!search_has_windows (marker->search) && children <= MOST_TERMS)
    add_terms (marker, notes, id, is_open ? progress.searched : children, is_open ? "" : "= ");
  if (is_open && progress.searched > 0)
    notes_add (notes, say (&marker->words, "sum %s", say_short (marker, progress.value)),
               STYLE_NOTE, TRUE);
}

static void
add_search_notes (const Marker *marker, GArray *notes, NodeId id, Progress progress)
{
  const Node *node = &marker->search->tree->nodes[id];
  if (search_has_windows (marker->search) && view_shows (marker->view, SHOW_WINDOWS)
      && !marker->search->spec.revisits.scouts) {
    guint searched = marker->view->shows_entry ? 0 : progress.searched;
    add_bound_notes (marker, notes, id, NODE_MAX, searched);
    add_bound_notes (marker, notes, id, NODE_MIN, searched);
  }
  if (progress.stage == STAGE_FINAL && trace_is_incorrect (marker->trace, id)
      && view_shows (marker->view, SHOW_TRUE) && !spec_revisits (&marker->search->spec))
    notes_add (notes,
               say (&marker->words, "true %s", say_short (marker, shown_truth (marker->trace, id))),
               STYLE_NOTE_ALERT, TRUE);
  if (node->kind == NODE_CHANCE && view_shows (marker->view, SHOW_SUMS)
      && view_shows (marker->view, SHOW_VALUES))
    add_sum_notes (marker, notes, id, progress);
}

static void
add_notes (const Marker *marker, NodeId id, Progress progress, NodeAppearance *appearance)
{
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (Note));
  Value evaluation = marker->search->tree->nodes[id].value;
  /* Where a search deepens, each evaluation is a leaf of an earlier round. */
  gboolean is_round = marker->search->rounds || marker->search->spec.start_order;
  gboolean is_inner = marker->search->tree->nodes[id].kind != NODE_LEAF;
  if (is_inner && value_is_set (evaluation) && view_shows (marker->view, SHOW_EVALUATIONS)
      && !is_round)
    notes_add (notes,
               say (&marker->words, "eval %s",
                    say_short (marker, marker->trace ? shown_value (marker->trace, id, evaluation)
                                                     : evaluation)),
               STYLE_NOTE, TRUE);
  if (is_inner && progress.call != NO_CALL && progress.stage != STAGE_WAITING)
    add_search_notes (marker, notes, id, progress);
  if (progress.call != NO_CALL && spec_revisits (&marker->search->spec))
    revisits_mark_calls (&marker->words, marker->search, marker->view, progress.call,
                         progress.stage == STAGE_OPEN, notes, appearance);
  appearance->notes = figure_keep (marker->figure, notes->data, notes->len * sizeof (Note));
  appearance->note_count = notes->len;
}

static gboolean
has_notes (const SearchResult *search, const FigureNode *node)
{
  return node->shape < SHAPE_LEAF || (node->shape == SHAPE_LEAF && spec_revisits (&search->spec));
}

/* A search with windows establishes one best line, and any other knows them all. */
static gboolean
continues_best_line (const Marker *marker, NodeId id)
{
  const SearchResult *search = marker->search;
  NodeId parent = search->tree->nodes[id].parent;
  if (search->spec.method->is_highlighted)
    return search->spec.method->is_highlighted (search, id);
  if (spec_revisits (&search->spec))
    return trace_first_best (marker->trace, parent) == id;
  if (search_has_windows (search))
    return !trace_is_pruned (marker->trace, parent)
           && trace_call (marker->trace, parent)->chosen == id;
  return trace_is_best (marker->trace, id);
}

static gboolean
is_on_best_line (const Marker *marker, const FigureNode *node)
{
  if (!view_shows (marker->view, SHOW_PATH) || !search_is_conclusive (marker->search))
    return FALSE;
  if (node->level > 0)
    return figure_node (marker->figure, node->parent)->appearance.tone == TONE_BEST
           && continues_best_line (marker, node->id);
  NodeId id = node->id;
  while (id != ROOT && continues_best_line (marker, id))
    id = marker->search->tree->nodes[id].parent;
  return id == ROOT && (node->id != ROOT || node->shape != SHAPE_CHANCE);
}

/* What the call ID has returned, as its node shows it; or NULL. */
static const char *
say_returned (const Marker *marker, CallId id)
{
  const DepthFirst *method = marker->search->spec.method;
  Call call = shown_call_at (marker->trace, id);
  if (!view_shows (marker->view, SHOW_VALUES)
      || (method->has_value && !method->has_value (marker->search, call.node)))
    return NULL;
  return say (&marker->words, "%s%s",
              view_shows (marker->view, SHOW_BOUNDS) ? say_bound (call.bound) : "",
              say_short (marker, call.value));
}

static void
mark_node (const Marker *marker, FigureNode *node)
{
  const Trace *trace = marker->trace;
  NodeAppearance *appearance = &node->appearance;
  NodeId id = node->id;
  if (trace_is_pruned (trace, id)) {
    if (view_shows (marker->view, SHOW_CUTS))
      appearance->tone = appearance->edge_tone = TONE_PRUNED;
    appearance->is_cut = appearance->tone == TONE_PRUNED && trace_is_cut (trace, id);
    return;
  }
  if (is_on_best_line (marker, node))
    appearance->tone = appearance->edge_tone = TONE_BEST;
  if (node->shape != SHAPE_LEAF)
    appearance->value = say_returned (marker, trace->latest[id]);
}

/* A leaf that is shown from MIN's side has the value of the question below it. */
static void
mark_leaf (const Marker *marker, FigureNode *node)
{
  const Words *words = &marker->words;
  Value value = marker->search->tree->nodes[node->id].value;
  if (!value_is_set (value))
    return;
  node->appearance.value = say_leaf_value (marker, value);
  if (!marker->trace || !trace_negates (marker->trace, node->id))
    return;
  node->is_negated = TRUE;
  node->caption
      = say (words, "%s%s%s: %s", node->caption ? node->caption : "", node->caption ? "\n" : "",
             say_player (words, SIDE_MAX), node->appearance.value);
  node->appearance.value = say_leaf_value (marker, shown_truth (marker->trace, node->id));
}

void
figure_mark_search (Figure *figure, const SearchResult *search, const View *view)
{
  Marker marker = { figure, search, search->trace, view, { search->problem, figure->strings } };
  for (guint i = 0; i < figure->nodes->len; i++) {
    FigureNode *node = figure_node (figure, i);
    if (node->shape == SHAPE_LEAF)
      mark_leaf (&marker, node);
    if (marker.trace && node->shape == SHAPE_WEDGE)
      node->appearance.is_cut
          = node->appearance.tone == TONE_PRUNED && trace_is_cut (marker.trace, node->id);
    else if (marker.trace)
      mark_node (&marker, node);
    if (has_notes (search, node))
      add_notes (&marker, node->id,
                 (Progress){ STAGE_FINAL,
                             marker.trace ? trace_call (marker.trace, node->id)->searched : 0,
                             VALUE_NONE, VALUE_NONE,
                             marker.trace ? marker.trace->latest[node->id] : NO_CALL },
                 &node->appearance);
  }
}

/* v itself is no bound on the node if it came from a child that is bounded only on the other side.
 */
static const char *
say_so_far (const Marker *marker, NodeId id, Progress progress)
{
  gboolean is_bound = view_shows (marker->view, SHOW_BOUNDS);
  Value value = is_bound ? progress.proved : progress.value;
  if (!value_is_set (value) || !view_shows (marker->view, SHOW_VALUES))
    return NULL;
  Bound bound = shown_kind (marker->trace, id) == NODE_MAX ? BOUND_LOWER : BOUND_UPPER;
  return say (&marker->words, "%s%s", is_bound ? say_bound (bound) : "",
              say_short (marker, shown_value (marker->trace, id, value)));
}

NodeAppearance
appearance_in_progress (Figure *figure, const SearchResult *search, const View *view,
                        const FigureNode *node, Progress progress)
{
  Marker marker = { figure, search, search->trace, view, { search->problem, figure->strings } };
  NodeAppearance appearance
      = { .value = node->shape == SHAPE_LEAF      ? node->appearance.value
                   : progress.stage == STAGE_LEFT ? say_returned (&marker, progress.call)
                                                  : NULL };
  if (progress.stage == STAGE_OPEN)
    appearance.tone = TONE_BEST;
  /* A test keeps its own look even on the current path. */
  if (progress.stage == STAGE_OPEN && !call_is_test (trace_call_at (search->trace, progress.call)))
    appearance.edge_tone = TONE_BEST;
  if (progress.stage == STAGE_OPEN && node->shape < SHAPE_CHANCE)
    appearance.value = say_so_far (&marker, node->id, progress);
  if (has_notes (search, node))
    add_notes (&marker, node->id, progress, &appearance);
  return appearance;
}
