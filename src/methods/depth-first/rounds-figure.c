/* The rounds of a search that deepens, side by side. */
#include "methods/depth-first/outputs.h"
#include "methods/depth-first/rounds.h"

/* A picture that is a question, or that has not got there yet, must not give the result away. */
static const char *
say_heading (const Words *words, const SearchResult *search, guint index, const View *view)
{
  const Trace *trace = round_at (search, index)->trace;
  const char *depth = say (words, "Depth %u", tree_height (trace->tree));
  if (!view_shows (view, SHOW_VALUES))
    return depth;
  if (!view->has_steps)
    depth = say (words, "%s: value %s, %s evaluated", depth,
                 number_short (words->strings, shown_truth (trace, ROOT), trace->tree->notation),
                 strings_quantity (words->strings, trace->evaluated, "leaf", "leaves"));
  return index == 0 ? depth : say (words, "%s\n%s", depth, say_reordering (words, search, index));
}

gboolean
figure_add_rounds (Figure *figure, const SearchResult *search, const View *view, GError **error)
{
  Words words = { search->problem, figure->strings };
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (AnimationStep));
  View bare = *view;
  bare.hidden |= 1U << SHOW_TITLE | 1U << SHOW_LEGEND;
  figure->panels = g_ptr_array_new_with_free_func ((GDestroyNotify) figure_free);
  figure->landmark = "cutoff or round";
  guint last = rounds_count (search) - 1;
  /* A round that stops above the focus has nothing to show. */
  for (guint i = MAX (search->tree->nodes[view->focus].depth, 1) - 1; i < last; i++) {
    Figure *panel = search_figure (round_at (search, i), &bare, error);
    if (!panel)
      return FALSE;
    g_ptr_array_add (figure->panels, panel);
    panel->heading = say_heading (&words, search, i, view);
    figure_append_steps (steps, panel, say_round_start (&words, search, i));
  }

  figure->heading = say_heading (&words, search, last, view);
  figure_append_steps (steps, figure, say_round_start (&words, search, last));
  g_array_append_vals (g_array_set_size (figure->animation, 0), steps->data, steps->len);
  return TRUE;
}
