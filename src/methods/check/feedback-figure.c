/* The tree as the student left it, with a tick or a cross at each entry. */
#include "figure/fold.h"
#include "figure/skeleton.h"
#include "mark/hint.h"
#include "methods/check/feedback.h"

/* What MARK is about, as the student put it; NULL for what is not shown at a node. */
static const char *
say_entry (const Words *words, const Answer *answer, const Mark *mark)
{
  const Claim *claim = &answer->claims[mark->node];
  if (mark->fault == FAULT_NOT_STATED)
    return mark->part == PART_VALUES || mark->part == PART_WINDOWS
               ? say (words, "no %s", mark->part == PART_VALUES ? "value" : "window")
               : NULL;
  switch (mark->part) {
  case PART_VALUES:
    return say_claimed_value (words, claim);
  case PART_WINDOWS:
    return say_claimed_window (words, claim);
  case PART_PRUNED:
    return mark->fault == FAULT_IS_PRUNED ? "kept" : "cut";
  case PART_VALUE:
    return answer->value.text ? say (words, "value %s", answer->value.text) : NULL;
  case PART_EVALUATED:
    return say (words, "%u leaves", answer->evaluated);
  case PART_SCORES:
    return say (words, "UCT %s", claim->score.text);
  case PART_PROBABILITIES:
    return say (words, "p %s", claim->probability.text ? claim->probability.text : "none");
  case PART_ORDER:
  case PART_VISITED:
    return mark->fault == FAULT_NONE ? NULL : part_names[mark->part];
  case PART_CASES:
    return mark->node == ROOT
               ? NULL
               : g_array_index (answer->conditions, StatedCondition, mark->index).text;
  case PART_PASSES:
    return say (words, "pass %u", mark->index + 1);
  case PART_HITS:
    return mark->fault == FAULT_NONE || mark->is_surplus ? "from the table"
                                                         : "missed: from the table";
  case PART_AGAIN:
  case PART_ALWAYS:
  case PART_SOMETIMES:
  case PART_NEVER:
    return mark->fault == FAULT_NONE || mark->is_surplus
               ? part_names[mark->part]
               : say (words, "missed: %s", part_names[mark->part]);
  case PART_SELECTED: /* The node itself is rightly selected, and the step from it is at fault. */
    return mark->fault == FAULT_NONE ? NULL : "next step";
  default:
    return part_names[mark->part];
  }
}

static void
add_note (GArray **notes, const char *text, Style style)
{
  Note note = { text, style, TRUE };
  if (!*notes)
    *notes = g_array_new (FALSE, FALSE, sizeof (Note));
  g_array_append_val (*notes, note);
}

/* By node: a GArray of Note, or NULL. A hint crosses the first mistake alone, and corrects nothing.
 */
static GArray **
collect_notes (const Feedback *feedback, const Words *words)
{
  const Marking *marking = feedback->verdict->marking;
  GArray **notes = g_new0 (GArray *, words->problem->tree->count);
  for (guint i = 0, mistakes = 0; i < marking->marks->len; i++) {
    const Mark *mark = &g_array_index (marking->marks, Mark, i);
    const Mistake *mistake
        = mark->fault != FAULT_NONE ? verdict_mistake (feedback->verdict, mistakes++) : NULL;
    const char *entry = say_entry (words, marking->answer, mark);
    if (mistake && feedback->only_hint) {
      add_note (&notes[hint_node (words, mistake)], "✗ look again", STYLE_NOTE_ALERT);
      break;
    }
    if (!entry)
      continue;
    gboolean is_correctable = mistake && mark->fault == FAULT_WRONG
                              && (mark->part == PART_VALUE || mark->part == PART_EVALUATED
                                  || part_is_per_node (mark->part));
    if (!mistake)
      add_note (&notes[mark->node], say (words, "✓ %s", entry), STYLE_NOTE_RIGHT);
    else
      add_note (&notes[mark->node],
                say (words, mark->follows ? "(✗) %s%s" : "✗ %s%s", entry,
                     is_correctable ? say (words, " → %s", mistake->expected) : ""),
                mark->follows ? STYLE_CAPTION : STYLE_NOTE_ALERT);
  }
  return notes;
}

static void
show_claims (Figure *figure, const Words *words, const Answer *answer, GArray **notes)
{
  for (guint i = 0; i < figure->nodes->len; i++) {
    FigureNode *node = figure_node (figure, i);
    if (!shape_is_node (node->shape))
      continue;
    const Claim *claim = &answer->claims[node->id];
    if (node->shape == SHAPE_LEAF && !node->appearance.value)
      node->appearance.value
          = number_short (words->strings, words->problem->tree->nodes[node->id].value,
                          words->problem->tree->notation);
    else if (node->shape < SHAPE_LEAF && value_is_set (claim->value.value))
      node->appearance.value = say_claimed_value (words, claim);
    if (claim->is_covered)
      node->appearance.tone = node->appearance.edge_tone = TONE_PRUNED;
    node->appearance.is_cut = claim->is_covered && i > 0
                              && figure_node (figure, node->parent)->appearance.tone != TONE_PRUNED;
    if (!notes[node->id])
      continue;
    node->appearance.note_count = notes[node->id]->len;
    node->appearance.notes
        = figure_keep (figure, notes[node->id]->data, node->appearance.note_count * sizeof (Note));
  }
}

Figure *
feedback_figure (gconstpointer subject, const View *view, GError **error)
{
  const Feedback *feedback = subject;
  const Verdict *verdict = feedback->verdict;
  const Problem *problem = verdict->references->problem;
  const Tree *tree = verdict->references->tree;
  g_auto (Folding) folding
      = fold_tree (tree, NULL, NULL, NULL, view, skeleton_has_boards (problem, view));
  Skeleton skeleton = { problem, tree, .shown = folding.shown, .view = view };
  Figure *figure = skeleton_build (&skeleton, error);
  if (!figure)
    return NULL;

  Words words = { problem, figure->strings };
  g_autofree GArray **notes = collect_notes (feedback, &words);
  show_claims (figure, &words, verdict->marking->answer, notes);
  for (NodeId id = 0; id < tree->count; id++)
    g_clear_pointer (&notes[id], g_array_unref);

  const Mistake *first = verdict->mistakes->len > 0 ? verdict_mistake (verdict, 0) : NULL;
  figure->title = tree->title ? tree->title : "Your answer, marked";
  figure->subtitle = !first ? say_verdict (verdict)
                     : feedback->only_hint
                         ? say_hint (&words, first)
                         : say (&words, "%s\nFirst mistake: %s", say_verdict (verdict),
                                say_mistake (&words, first));
  if (answer_states (verdict->marking->answer, PART_PRUNED))
    figure_add_legend (figure, SAMPLE_CUT, "your cuts");
  figure_add_legend (figure, SAMPLE_NONE,
                     "✓ right     ✗ wrong     (✗) only follows from an earlier mistake");
  skeleton_finish (&skeleton, figure, folding.is_automatic);
  return figure;
}
