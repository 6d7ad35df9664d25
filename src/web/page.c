#include "web/page.h"

#include "figure/figure-scene.h"
#include "web-assets.h"
#include "web/picture.h"

static void
write_theme (const char *selector, Theme theme, FILE *out)
{
  fprintf (out, "%s { color-scheme: %s;", selector, theme == THEME_DARK ? "dark" : "light");
  for (Ink ink = INK_PAPER; ink < INK_COUNT; ink++)
    fprintf (out, " --%s: #%06x;", ink_names[ink], theme_colour (theme, ink));
  fputs (" }\n", out);
}

void
page_write_styles (Theme theme, FILE *out)
{
  write_theme (":root", theme == THEME_PRINT ? THEME_PRINT : THEME_LIGHT, out);
  write_theme (":root.dark", THEME_DARK, out);
  for (Style style = 0; style < STYLE_COUNT; style++) {
    const StyleSpec *spec = style_spec (style);
    fprintf (out, ".stage .%s {", spec->name);
    if (spec->fill != INK_NONE)
      fprintf (out, " fill: var(--%s);", ink_names[spec->fill]);
    if (spec->stroke != INK_NONE)
      fprintf (out, " stroke: var(--%s); stroke-width: %g;", ink_names[spec->stroke],
               spec->line_width);
    if (spec->dashed)
      fprintf (out, " stroke-dasharray: %g %g; stroke-linecap: butt;", DASH_ON, DASH_OFF);
    if (spec->font_size > 0)
      fprintf (out, " font: %s %gpx %s;", spec->bold ? "bold" : "normal", spec->font_size,
               FONT_FAMILIES);
    fputs (" }\n", out);
  }
  fputs ((const char *) views_css, out);
}

/* Each is "ID PARENT PREFIX". */
static void
write_nodes (Json *json, const Figure *figure)
{
  json_open_array (json, "nodes");
  for (guint i = 0; i < figure->nodes->len; i++) {
    const FigureNode *node = figure_node (figure, i);
    g_autofree char *code = g_strdup_printf ("%u %d %s", node->id, i == 0 ? -1 : (int) node->parent,
                                             group_prefix (node->shape));
    json_string (json, NULL, code);
  }
  json_close_array (json);
}

/* Sentences differ mostly in their names and numbers. This appends those to WORDS, and returns the
 * rest, with a tab for each. */
static char *
split_sentence (const char *sentence, GString *words)
{
  GString *phrase = g_string_new (NULL);
  for (const char *c = sentence; *c;) {
    gsize length = strspn (c, "\tABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789./");
    g_string_append_c (phrase, length > 0 ? '\t' : *c);
    if (length > 0)
      g_string_append_len (g_string_append_c (words, ' '), c, (gssize) length);
    c += MAX (length, 1);
  }
  return g_string_free (phrase, FALSE);
}

static const char *
landmark_of (const Figure *figure)
{
  return shape_is_tally (figure_node (figure, 0)->shape) ? "iteration"
         : figure->stretch_count > 0                     ? "case"
         : figure->panels                                ? "cutoff or round"
                                                         : "cutoff";
}

/* A moment is "STEP NODE LINE IS_LANDMARK PHRASE WORD…". */
static void
write_animation (Json *json, const Page *page)
{
  g_autoptr (GArray) steps = figure_steps_at (page->figure, page->pace);
  Glossary phrases = glossary_new ();
  json_open_object (json, "animation");
  json_string (json, "pseudocode", page->figure->pseudocode);
  json_string (json, "landmark", landmark_of (page->figure));
  json_open_array (json, "moments");
  for (guint i = 0; i < steps->len; i++) {
    guint index = g_array_index (steps, guint, i);
    const AnimationStep *step = &g_array_index (page->figure->animation, AnimationStep, index);
    g_autoptr (GString) words = g_string_new (NULL);
    g_autofree char *phrase = split_sentence (step->sentence, words);
    g_autofree char *code = g_strdup_printf ("%u %u %u %d %u%s", index, step->node, step->line,
                                             index > 0 && step->pace == PACE_CUTOFF,
                                             glossary_place (&phrases, phrase), words->str);
    json_string (json, NULL, code);
  }
  json_close_array (json);
  glossary_finish (&phrases, json, "phrases");
  json_close_object (json);
}

gboolean
page_write_data (const Page *page, Theme theme, FILE *out, GError **error)
{
  const Figure *figure = page->figure;
  Json json = { .stream = out, .in_html = TRUE };
  json_open_object (&json, NULL);
  json_string (&json, "subtitle", figure->subtitle);
  json_boolean (&json, "isDark", theme == THEME_DARK);
  write_nodes (&json, figure);
  picture_write_json (page->stage, !page->practice, &json);
  if (!page->practice)
    write_animation (&json, page);
  else if (!practice_write_json (page->practice, page->request, &json, error))
    return FALSE;
  json_close_object (&json);
  return TRUE;
}

/* Writes the page up to its data, and returns the two parts that stand around its script. */
static GStrv
begin_page (const char *title, Theme theme, const unsigned char *css, FILE *out)
{
  g_autofree char *escaped = g_markup_escape_text (title, -1);
  /* Each @@ in the page is a place for one of its parts. */
  g_auto (GStrv) frame = g_strsplit ((const char *) page_html, "@@", -1);
  fprintf (out, "%s%s%s", frame[0], escaped, frame[1]);
  page_write_styles (theme, out);
  fprintf (out, "%s%s%s%s", (const char *) css, frame[2], escaped, frame[3]);
  return g_strdupv (frame + 4);
}

gboolean
page_write (const Page *page, Theme theme, FILE *out, GError **error)
{
  g_auto (GStrv) rest
      = begin_page (page->figure->title ? page->figure->title : "plytree", theme, page_css, out);
  if (!page_write_data (page, theme, out, error))
    return FALSE;
  fprintf (out, "%s%s%s", rest[0], (const char *) page_js, rest[1]);
  return TRUE;
}

static void
write_object (KeysWriter *write_keys, gconstpointer subject, FILE *out)
{
  Json json = { .stream = out, .in_html = TRUE };
  json_open_object (&json, NULL);
  write_keys (subject, &json);
  json_close_object (&json);
}

void
page_write_for_answers (const char *title, Theme theme, KeysWriter *write_sheet,
                        KeysWriter *write_forms, gconstpointer subject, FILE *out)
{
  g_auto (GStrv) rest = begin_page (title, theme, answer_css, out);
  write_object (write_sheet, subject, out);
  fputs ("</script>\n    <script id=\"forms\" type=\"application/json\">\n", out);
  write_object (write_forms, subject, out);
  fprintf (out, "%s%s%s", rest[0], (const char *) answer_js, rest[1]);
}
