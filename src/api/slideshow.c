#include "api/slideshow.h"

struct Slideshow {
  const Figure *figure;
  GArray *steps; /* the step of the figure that each slide shows */
};

typedef struct {
  const Figure *figure;
  guint step;
  GPtrArray *lines;
  guint current; /* among the lines */
} Screen;

static const NodeAppearance *
appearance_at (const FigureNode *node, guint step)
{
  guint index = node_appearance_count (node) - 1;
  while (index > 0 && node_appearance (node, index)->from > step)
    index--;
  return node_appearance (node, index);
}

static void
add_lines (Screen *screen, const FigureNode *node, const char *stems, const char *branch)
{
  static const char *const kinds[] = { "MAX", "MIN", "CHANCE", "", "", "", "playout:", "folded" };
  const NodeAppearance *appearance = appearance_at (node, screen->step);
  if (appearance->is_absent)
    return;
  GString *line = g_string_new (NULL);
  g_string_printf (line, "%s%s%s%s  %s %s ",
                   appearance->is_current          ? "▶ "
                   : appearance->tone == TONE_BEST ? "· "
                                                   : "  ",
                   stems, branch, node->name ? node->name : "", kinds[node->shape],
                   appearance->value ? appearance->value : "");
  for (guint i = 0; i < appearance->note_count; i++)
    g_string_append_printf (line, "%s%s%s", appearance->notes[i].starts_line ? "  " : " ",
                            appearance->notes[i].text,
                            appearance->notes[i].style == STYLE_NOTE_OLD ? " →" : "");
  if (appearance->tone == TONE_PRUNED)
    g_string_append (line, " pruned");
  if (appearance->is_current)
    screen->current = screen->lines->len;
  g_ptr_array_add (screen->lines, g_string_free (line, FALSE));

  g_autofree char *deeper = g_strconcat (stems,
                                         !*branch                         ? ""
                                         : g_str_has_prefix (branch, "└") ? "   "
                                                                          : "│  ",
                                         NULL);
  for (guint i = 0; i < node->child_count; i++)
    add_lines (screen, figure_node (screen->figure, node->first_child + i), deeper,
               i + 1 < node->child_count ? "├─ " : "└─ ");
}

static const AnimationStep *
step_of (const Slideshow *show, guint index)
{
  return &g_array_index (show->figure->animation, AnimationStep,
                         g_array_index (show->steps, guint, index));
}

guint
slideshow_count (const Slideshow *show)
{
  return show->steps->len;
}

Slide
slideshow_slide (const Slideshow *show, guint index)
{
  guint step = g_array_index (show->steps, guint, index);
  Screen screen
      = { figure_panel_at (show->figure, step), step, g_ptr_array_new_with_free_func (g_free), 0 };
  add_lines (&screen, figure_node (screen.figure, 0), "", "");
  return (Slide){ step, show->figure->animation->len - 1, screen.lines, screen.current,
                  step_of (show, index)->sentence };
}

gboolean
slideshow_is_cutoff (const Slideshow *show, guint index)
{
  return step_of (show, index)->pace == PACE_CUTOFF;
}

gboolean
slideshow_present (const Terminal *terminal, const Figure *figure, Pace pace, GError **error)
{
  g_autoptr (GArray) steps = figure_steps_at (figure, pace);
  return terminal->present (&(Slideshow){ figure, steps }, error);
}
