#include "web/page.h"

#include "figure/figure-scene.h"
#include "web-assets.h"

static void
write_theme (const char *selector, Theme theme, FILE *out)
{
  fprintf (out, "%s { color-scheme: %s;", selector, theme == THEME_DARK ? "dark" : "light");
  for (Ink ink = INK_PAPER; ink < INK_COUNT; ink++)
    fprintf (out, " --%s: #%06x;", ink_names[ink], theme_colour (theme, ink));
  fputs (" }\n", out);
}

static void
write_styles (Theme theme, FILE *out)
{
  write_theme (":root", theme == THEME_PRINT ? THEME_PRINT : THEME_LIGHT, out);
  write_theme (":root.dark", THEME_DARK, out);
  for (Style style = 0; style < STYLE_COUNT; style++) {
    const StyleSpec *spec = style_spec (style);
    fprintf (out, "svg .%s {", spec->name);
    if (spec->fill != INK_NONE)
      fprintf (out, " fill: var(--%s);", ink_names[spec->fill]);
    if (spec->stroke != INK_NONE)
      fprintf (out, " stroke: var(--%s);", ink_names[spec->stroke]);
    fputs (" }\n", out);
  }
  fputs ((const char *) page_css, out);
}

static void
write_nodes (Json *json, const Figure *figure)
{
  json_open_array (json, "nodes");
  for (guint i = 0; i < figure->nodes->len; i++) {
    const FigureNode *node = figure_node (figure, i);
    json_open_object (json, NULL);
    json_string (json, "prefix", group_prefix (node->shape));
    json_integer (json, "id", node->id);
    json_string (json, "name", node->name);
    json_integer (json, "parent", i == 0 ? -1 : (gint64) node->parent);
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_animation (Json *json, const Page *page)
{
  g_autoptr (GArray) steps = figure_steps_at (page->figure, page->pace);
  json_open_array (json, "moments");
  for (guint i = 0; i < steps->len && !page->practice; i++) {
    guint index = g_array_index (steps, guint, i);
    const AnimationStep *step = &g_array_index (page->figure->animation, AnimationStep, index);
    json_open_object (json, NULL);
    json_integer (json, "step", index);
    json_string (json, "sentence", step->sentence);
    json_integer (json, "node", step->node);
    json_integer (json, "line", step->line);
    json_boolean (json, "isLandmark", step->pace == PACE_CUTOFF);
    json_close_object (json);
  }
  json_close_array (json);
}

static gboolean
write_data (const Page *page, Theme theme, FILE *out, GError **error)
{
  const Figure *figure = page->figure;
  Json json = { .stream = out, .in_html = TRUE };
  json_open_object (&json, NULL);
  json_string (&json, "subtitle", figure->subtitle);
  json_string (&json, "pseudocode", figure->pseudocode);
  json_string (&json, "landmark",
               shape_is_tally (figure_node (figure, 0)->shape) ? "iteration" : "cutoff");
  json_boolean (&json, "isDark", theme == THEME_DARK);
  write_nodes (&json, figure);
  write_animation (&json, page);
  if (page->practice && !practice_write_json (page->practice, &json, error))
    return FALSE;
  json_close_object (&json);
  return TRUE;
}

gboolean
page_write (const Page *page, const Rendering *rendering, FILE *out, GError **error)
{
  g_autofree char *title
      = g_markup_escape_text (page->figure->title ? page->figure->title : "plytree", -1);
  /* Each @@ in the page is a place for one of the parts below. */
  g_auto (GStrv) frame = g_strsplit ((const char *) page_html, "@@", -1);
  guint start = 0;
  Rendering stage = { .theme = rendering->theme, .steps = page->practice ? NULL : &start };
  fprintf (out, "%s%s%s", frame[0], title, frame[1]);
  write_styles (rendering->theme, out);
  fprintf (out, "%s%s%s", frame[2], title, frame[3]);
  if (!svg_write (page->stage, &stage, out, error))
    return FALSE;
  fputs (frame[4], out);
  if (!write_data (page, rendering->theme, out, error))
    return FALSE;
  fprintf (out, "%s%s%s%s", frame[5], (const char *) stage_js,
           (const char *) (page->practice ? practice_js : player_js), frame[6]);
  return TRUE;
}
