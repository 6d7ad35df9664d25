/* The right search of one trial, beside all that the program has told of its own. */
#include "methods/testing/testing.h"

#include "figure/fold.h"
#include "figure/skeleton.h"
#include "methods/bare-figure.h"
#include "methods/depth-first/outputs.h"

#include <math.h>

typedef struct {
  const Testing *testing;
  const Trace *right;
  Figure *figure;
  FigureNode **nodes; /* by NodeId */
  Words words;
  gboolean has_steps;
  gboolean has_differed; /* the first difference is marked already */
} Painter;

/* Gives NODE the next look that it has, with one more NOTE if that is not NULL. */
static NodeAppearance *
restyle (Painter *painter, NodeId id, const char *note, Style style)
{
  FigureNode *node = painter->nodes[id];
  NodeAppearance *look = &node->appearance;
  guint step = painter->figure->animation->len;
  if (painter->has_steps && look->from < step)
    node_add_appearance (node, look->from, *look);
  look->from = step;
  if (!note)
    return look;
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (Note));
  g_array_append_vals (notes, look->notes, look->note_count++);
  notes_add (notes, note, style, TRUE);
  look->notes = figure_keep (painter->figure, notes->data, notes->len * sizeof (Note));
  return look;
}

static void
end_step (Painter *painter, NodeId id, Pace pace, const char *sentence)
{
  if (painter->has_steps)
    g_array_append_vals (painter->figure->animation, &(AnimationStep){ sentence, id, .pace = pace },
                         1);
}

/* Crosses the node ID, and returns what a step says of it. */
static const char *
mark_difference (Painter *painter, NodeId id, const char *note, const char *sentence)
{
  gboolean is_first = !painter->has_differed;
  painter->has_differed = TRUE;
  restyle (painter, id, say (&painter->words, is_first ? "✗ %s" : "(✗) %s", note),
           is_first ? STYLE_NOTE_ALERT : STYLE_CAPTION);
  return is_first ? say (&painter->words, "%s This is the first difference.", sentence) : sentence;
}

static NodeId
next_from_left (const Tree *tree, NodeId id)
{
  if (tree->nodes[id].child_count > 0)
    return tree->nodes[id].first_child;
  while (id != ROOT
         && (id + 1 == tree->count || tree->nodes[id + 1].parent != tree->nodes[id].parent))
    id = tree->nodes[id].parent;
  return id == ROOT ? ROOT : id + 1;
}

/* The next leaf after PREVIOUS that is worth VALUE, going round from the right end to the left; or
 * NO_NODE. A program gives only values, so that is as near as equal leaves can be told apart. */
static NodeId
find_leaf (const Tree *tree, NodeId previous, double value)
{
  NodeId id = previous;
  do {
    id = next_from_left (tree, id);
    if (tree->nodes[id].kind == NODE_LEAF && value_to_double (tree->nodes[id].value) == value)
      return id;
  } while (id != previous);
  return NO_NODE;
}

/* NEEDED is the leaf that the right search reads where the two part, or NO_NODE. ID is the one that
 * the program reads there, or NO_NODE if it reads no more. IS_REPEAT if it has read that before. */
static void
mark_parting (Painter *painter, NodeId needed, NodeId id, gboolean is_repeat)
{
  const Words *words = &painter->words;
  gboolean is_pruned = id != NO_NODE && trace_is_pruned (painter->right, id);
  NodeId place = is_pruned || is_repeat || needed == NO_NODE ? id : needed;
  if (place == NO_NODE)
    return;
  const char *name = say_name (words, place),
             *note = is_pruned     ? "should be pruned"
                     : place == id ? "is read again"
                     : id == NO_NODE
                         ? "should be read next"
                         : say (words, "should be read before %s", say_name (words, id));
  end_step (painter, place, PACE_CUTOFF,
            mark_difference (painter, place, note, say (words, "%s %s.", name, note)));
}

/* Marks the leaves as they are read. Returns, by node, whether any was read below it. */
static guint8 *
mark_reading (Painter *painter)
{
  const Tree *tree = painter->right->tree;
  const GArray *values = painter->testing->got->leaves;
  g_autoptr (GArray) needed = leaves_read (painter->right);
  guint agreed = reply_count_agreed (painter->testing->got, painter->right);
  NodeId next = agreed < needed->len ? g_array_index (needed, NodeId, agreed) : NO_NODE, id = ROOT;
  guint8 *is_reached = g_new0 (guint8, tree->count);
  for (guint i = 0; i < MIN (values->len, tree->count) && id != NO_NODE; i++) {
    id = i < agreed ? g_array_index (needed, NodeId, i)
                    : find_leaf (tree, id, g_array_index (values, double, i));
    if (id != NO_NODE) {
      restyle (painter, id, "read", STYLE_NOTE);
      end_step (painter, id, PACE_NODE,
                say (&painter->words, "Your program reads %s = %s.", say_name (&painter->words, id),
                     say_leaf (&painter->words, id)));
    }
    if (i == agreed)
      mark_parting (painter, next, id, id != NO_NODE && is_reached[id]);
    for (NodeId above = id; above != NO_NODE; above = tree->nodes[above].parent)
      is_reached[above] = TRUE;
  }
  if (values->len == agreed)
    mark_parting (painter, next, NO_NODE, FALSE);
  return is_reached;
}

static void
mark_leaves (Painter *painter)
{
  const Tree *tree = painter->right->tree;
  g_autofree guint8 *is_reached = mark_reading (painter);
  for (NodeId id = ROOT + 1; id < tree->count; id++) {
    if (is_reached[id])
      continue;
    NodeAppearance *look = restyle (painter, id, NULL, STYLE_NOTE);
    look->tone = look->edge_tone = TONE_PRUNED;
    look->is_cut = is_reached[tree->nodes[id].parent];
  }
}

static void
mark_result (Painter *painter)
{
  const Testing *testing = painter->testing;
  const Words *words = &painter->words;
  const char *sentence = "Your program ends.";
  if (testing->checked & 1U << REPLY_VALUE) {
    double got = testing->got->value;
    const char *value = isfinite (got) ? say (words, "%s%s", got < 0 ? "−" : "",
                                              number_to_places (words->strings, fabs (got), 3))
                        : isnan (got)  ? "?"
                                       : say_value (words, got > 0 ? VALUE_INF : VALUE_MINUS_INF);
    const char *right = say_value (words, value_returned (painter->right, testing->way.from_mover));
    restyle (painter, ROOT, NULL, STYLE_NOTE)->value = value;
    sentence = say (words, "Your program returns %s.", say_got (words, testing, REPLY_VALUE));
    if (testing->differences & 1U << REPLY_VALUE)
      sentence = mark_difference (painter, ROOT, say (words, "should be %s", right),
                                  say (words, "%s It should be %s.", sentence, right));
  }
  NodeId move = reply_move (testing->got, painter->right->tree);
  if (move != NO_NODE && painter->right->tree->nodes[ROOT].kind != NODE_CHANCE) {
    restyle (painter, move, NULL, STYLE_NOTE)->edge_tone = TONE_BEST;
    sentence = say (words, "%s It moves to %s.", sentence, say_name (words, move));
  }
  if (testing->differences & 1U << REPLY_MOVE)
    sentence = mark_difference (painter, move == NO_NODE ? ROOT : move,
                                move == NO_NODE ? "no move" : "not the best move",
                                say (words, "%s The best move is to %s.", sentence,
                                     say_name (words, trace_call (painter->right, ROOT)->chosen)));
  gboolean differs = (testing->differences & ~(1U << REPLY_LEAVES)) != 0;
  end_step (painter, ROOT, differs ? PACE_CUTOFF : PACE_NODE, sentence);
}

static Figure *
program_figure (const Testing *testing, const View *view, GError **error)
{
  const SearchResult *search = testing->expected;
  g_auto (Folding) folding = fold_tree (search->tree, NULL, NULL, NULL, view, FALSE);
  Skeleton skeleton = { search->problem, search->tree, .shown = folding.shown, .view = view };
  Figure *figure = skeleton_build (&skeleton, error);
  if (!figure)
    return NULL;
  g_autofree FigureNode **nodes = figure_nodes_by_id (figure, search->tree);
  Painter painter = { testing,
                      search->trace,
                      figure,
                      nodes,
                      { search->problem, figure->strings },
                      .has_steps = view->has_steps };
  for (NodeId id = 0; id < search->tree->count; id++) {
    if (nodes[id]->shape == SHAPE_LEAF)
      nodes[id]->appearance.value = say_leaf (&painter.words, id);
  }
  figure->heading = testing->got ? "Your program" : "Your program gave no reply";
  end_step (&painter, ROOT, PACE_NODE,
            say (&painter.words, "That was the right search. %s.",
                 testing->got ? "Now your program" : figure->heading));
  if (testing->got && testing->checked & 1U << REPLY_LEAVES)
    mark_leaves (&painter);
  if (testing->got)
    mark_result (&painter);
  return figure;
}

/* The legend of the RIGHT search serves both trees. */
static void
move_legend (Figure *figure, Figure *right, const Testing *testing)
{
  for (guint i = 0; i < right->legend->len; i++) {
    const LegendEntry *entry = &g_array_index (right->legend, LegendEntry, i);
    gboolean is_shared = entry->sample == SAMPLE_BEST && testing->checked & 1U << REPLY_MOVE;
    figure_add_legend (figure, entry->sample,
                       is_shared ? strings_printf (figure->strings, "%s; your move", entry->text)
                                 : entry->text);
  }
  g_array_set_size (right->legend, 0);
  if (testing->differences)
    figure_add_legend (figure, SAMPLE_NONE, "✗ the first difference");
  if (__builtin_popcount (testing->differences) > 1)
    figure_add_legend (figure, SAMPLE_NONE, "(✗) a later one");
}

/* The steps that a page can jump to are the differences, and not the cutoffs. */
static void
prepend_steps (Figure *figure, const Figure *right)
{
  figure->landmark = "difference";
  figure->pseudocode = right->pseudocode;
  figure_delay (figure, right->animation->len);
  g_array_prepend_vals (figure->animation, right->animation->data, right->animation->len);
  for (guint i = 0; i < right->animation->len; i++) {
    AnimationStep *step = &g_array_index (figure->animation, AnimationStep, i);
    step->pace = MIN (step->pace, PACE_NODE);
  }
}

Figure *
testing_figure (gconstpointer subject, const View *given, GError **error)
{
  const Testing *testing = subject;
  View view = *given;
  view.has_depth = TRUE; /* a trial is small, and is never folded */
  view.depth = LIMIT_DEPTH;
  view.hidden |= 1U << SHOW_TITLE | 1U << SHOW_TRUE;
  g_autoptr (Figure) right = search_figure (testing->expected, &view, error);
  Figure *figure = right ? program_figure (testing, &view, error) : NULL;
  if (!figure)
    return NULL;

  Words words = { &testing->shown->problem, figure->strings };
  right->heading = "The right search";
  if (view_shows (given, SHOW_TITLE)) {
    figure->title = given->title ? given->title : say_testing_outcome (&words, testing);
    figure->subtitle = testing->failed > 0 ? say_bugs (&words, testing) : "This is one of them.";
  }
  move_legend (figure, right, testing);
  prepend_steps (figure, right);
  figure->panels = g_ptr_array_new_with_free_func ((GDestroyNotify) figure_free);
  g_ptr_array_add (figure->panels, g_steal_pointer (&right));
  return figure;
}
