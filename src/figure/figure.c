#include "figure/figure.h"

Figure *
figure_new (void)
{
  Figure *figure = g_new0 (Figure, 1);
  figure->nodes = g_array_new (FALSE, FALSE, sizeof (FigureNode));
  figure->level_names = g_ptr_array_new ();
  figure->legend = g_array_new (FALSE, FALSE, sizeof (LegendEntry));
  figure->animation = g_array_new (FALSE, FALSE, sizeof (AnimationStep));
  figure->strings = strings_new ();
  figure->memory = g_ptr_array_new_with_free_func (g_free);
  return figure;
}

void
figure_free (Figure *figure)
{
  for (guint i = 0; i < figure->nodes->len; i++)
    g_clear_pointer (&figure_node (figure, i)->earlier, g_array_unref);
  g_clear_pointer (&figure->panels, g_ptr_array_unref);
  g_array_unref (figure->animation);
  g_array_unref (figure->nodes);
  g_ptr_array_unref (figure->level_names);
  g_array_unref (figure->legend);
  g_string_chunk_free (figure->strings);
  g_ptr_array_unref (figure->memory);
  g_free (figure);
}

gpointer
figure_keep (Figure *figure, gconstpointer data, gsize size)
{
  gpointer copy = g_memdup2 (data, size);
  g_ptr_array_add (figure->memory, copy);
  return copy;
}

void
figure_add_legend (Figure *figure, Sample sample, const char *text)
{
  LegendEntry entry = { sample, text };
  if (text)
    g_array_append_val (figure->legend, entry);
}

Style
shape_style (Shape shape, Tone tone)
{
  static const Style styles[][2] = {
    [SHAPE_MAX] = { STYLE_MAX, STYLE_MAX_BEST },
    [SHAPE_MIN] = { STYLE_MIN, STYLE_MIN_BEST },
    [SHAPE_CHANCE] = { STYLE_CHANCE, STYLE_CHANCE_BEST },
    [SHAPE_LEAF] = { STYLE_LEAF, STYLE_LEAF_BEST },
    [SHAPE_MAX_TALLY] = { STYLE_MAX, STYLE_MAX_BEST },
    [SHAPE_MIN_TALLY] = { STYLE_MIN, STYLE_MIN_BEST },
    [SHAPE_RESULT] = { STYLE_LEAF, STYLE_LEAF_BEST },
    [SHAPE_WEDGE] = { STYLE_WEDGE, STYLE_WEDGE },
  };
  return tone == TONE_PRUNED ? STYLE_PRUNED : styles[shape][tone == TONE_BEST];
}

Style
edge_style (Tone tone)
{
  static const Style styles[] = {
    [TONE_PLAIN] = STYLE_EDGE,         [TONE_BEST] = STYLE_EDGE_BEST,
    [TONE_PRUNED] = STYLE_EDGE_PRUNED, [TONE_BACK_UP] = STYLE_EDGE_BACK_UP,
    [TONE_TEST] = STYLE_EDGE_TEST,
  };
  return styles[tone];
}

guint
figure_count_tips (const Figure *figure)
{
  guint tips = 0;
  for (guint i = 0; i < figure->nodes->len; i++)
    tips += figure_node (figure, i)->child_count == 0;
  return tips;
}

void
node_add_appearance (FigureNode *node, guint step, NodeAppearance appearance)
{
  appearance.from = step;
  if (!node->earlier)
    node->earlier = g_array_new (FALSE, FALSE, sizeof (NodeAppearance));
  g_array_append_val (node->earlier, appearance);
}

void
figure_delay (Figure *figure, guint steps)
{
  figure->first_step += steps;
  for (guint i = 0; i < figure->nodes->len; i++) {
    FigureNode *node = figure_node (figure, i);
    node->appearance.from += steps;
    for (guint j = 0; node->earlier && j < node->earlier->len; j++)
      g_array_index (node->earlier, NodeAppearance, j).from += steps;
  }
}

void
figure_append_steps (GArray *steps, Figure *panel, const char *start)
{
  if (panel->animation->len == 0)
    return;
  figure_delay (panel, steps->len);
  AnimationStep *first = &g_array_index (panel->animation, AnimationStep, 0);
  first->sentence = start;
  first->pace = PACE_CUTOFF;
  g_array_append_vals (steps, panel->animation->data, panel->animation->len);
}

const Figure *
figure_panel_at (const Figure *figure, guint step)
{
  const Figure *panel = figure;
  for (guint back = 1; panel->first_step > step; back++)
    panel = figure->panels->pdata[figure->panels->len - back];
  return panel;
}

GArray *
figure_steps_at (const Figure *figure, Pace pace)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < figure->animation->len; i++) {
    const AnimationStep *step = &g_array_index (figure->animation, AnimationStep, i);
    if (i == 0 || i + 1 == figure->animation->len || (step->pace >= pace && !step->is_hidden))
      g_array_append_val (steps, i);
  }
  return steps;
}

Style
player_style (guint player, Tone tone)
{
  return shape_style (player % SHAPE_LEAF, tone);
}

Style
node_style (const FigureNode *node, Tone tone)
{
  return node->player ? player_style (node->player - 1, tone) : shape_style (node->shape, tone);
}
