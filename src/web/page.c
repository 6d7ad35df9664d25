#include "web/page.h"

#include "figure/figure-scene.h"
#include "figure/page.h"
#include "games/words.h"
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

/* Each is "ID PARENT PREFIX NAME". */
static void
write_nodes (Json *json, const Figure *figure)
{
  json_open_array (json, "nodes");
  for (guint i = 0; i < figure->nodes->len; i++) {
    const FigureNode *node = figure_node (figure, i);
    g_autofree char *code
        = g_strdup_printf ("%u %d %s %s", node->id, i == 0 ? -1 : (int) node->parent,
                           group_prefix (node->shape), node->name ? node->name : "");
    json_string (json, NULL, code);
  }
  json_close_array (json);
}

/* The trees that come before the figure's own, if it is one of several. */
static void
write_panels (Json *json, const Figure *figure)
{
  json_open_array (json, "panels");
  for (guint i = 0; figure->panels && i < figure->panels->len; i++) {
    const Figure *panel = figure->panels->pdata[i];
    json_open_object (json, NULL);
    json_string (json, "heading", panel->heading);
    json_integer (json, "firstStep", panel->first_step);
    write_nodes (json, panel);
    json_close_object (json);
  }
  json_close_array (json);
}

/* A page sets the legend itself, so that it wraps and is never cut. */
static void
write_legend (Json *json, const Figure *figure, Typesetter *typesetter)
{
  g_autoptr (Scene) samples = legend_samples (figure->legend, typesetter);
  json_open_object (json, "legend");
  picture_write_json (samples, FALSE, json);
  json_open_array (json, "texts");
  for (guint i = 0; i < figure->legend->len; i++)
    json_string (json, NULL, g_array_index (figure->legend, LegendEntry, i).text);
  json_close_array (json);
  json_close_object (json);
}

static gboolean
is_in_word (char c)
{
  return g_ascii_isupper (c) || g_ascii_isdigit (c) || c == '.' || c == '/' || c == '\t';
}

/* Sentences differ mostly in their names and numbers. This appends those to WORDS, and returns the
 * rest, with a tab for each. */
static char *
split_sentence (const char *sentence, GString *words)
{
  GString *phrase = g_string_new (NULL);
  for (const char *c = sentence; *c; c++) {
    if (!is_in_word (*c)) {
      g_string_append_c (phrase, *c);
      continue;
    }
    if (c == sentence || !is_in_word (c[-1])) {
      g_string_append_c (phrase, '\t');
      g_string_append_c (words, ' ');
    }
    g_string_append_c (words, *c);
  }
  return g_string_free (phrase, FALSE);
}

static const char *
landmark_of (const Figure *figure)
{
  return figure->landmark                                  ? figure->landmark
         : shape_is_tally (figure_node (figure, 0)->shape) ? "iteration"
         : figure->stretch_count > 0                       ? "case"
                                                           : "cutoff";
}

/* Appends " PHRASE WORD…" for one PART of EXPLANATION as a JSON object. */
static void
append_part (GString *code, Glossary *phrases, const Explanation *explanation, guint part)
{
  g_autofree char *text = NULL;
  size_t length;
  Json json = { .stream = open_memstream (&text, &length) };
  json_open_object (&json, NULL);
  explanation_write_part (explanation, part, &json);
  json_close_object (&json);
  fclose (json.stream);
  g_autoptr (GString) words = g_string_new (NULL);
  g_autofree char *phrase = split_sentence (text, words);
  g_string_append_printf (code, " %u%s", glossary_place (phrases, phrase), words->str);
}

/* A moment is "STEP NODE LINE IS_LANDMARK", and then each part of its explanation. */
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
    Explanation explanation = step->explanation ? *step->explanation : (Explanation){ 0 };
    if (!explanation.lead)
      explanation.lead = step->sentence;
    g_autoptr (GString) code = g_string_new (NULL);
    g_string_printf (code, "%u %u %u %d", index, step->node, step->line,
                     index > 0 && step->pace == PACE_CUTOFF);
    for (guint part = 0; part < EXPLANATION_PARTS; part++)
      append_part (code, &phrases, &explanation, part);
    json_string (json, NULL, code->str);
  }
  json_close_array (json);
  glossary_finish (&phrases, json, "phrases");
  json_close_object (json);
}

static void
write_figure (Json *json, const Page *page)
{
  const Figure *figure = page->figure;
  g_auto (Words) words = words_new (page->problem);
  json_open_array (json, "players");
  json_string (json, NULL, say_player (&words, SIDE_MAX));
  json_string (json, NULL, say_player (&words, SIDE_MIN));
  json_close_array (json);
  json_string (json, "subtitle", figure->subtitle);
  json_boolean (json, "hasCounts", page->problem->tree->is_mcts);
  json_string (json, "heading", figure->heading);
  json_integer (json, "firstStep", figure->first_step);
  write_nodes (json, figure);
  write_panels (json, figure);
  write_legend (json, figure, page->stage->typesetter);
  json_open_object (json, "explanation");
  for (guint part = 0; figure->explanation && part < EXPLANATION_PARTS; part++)
    explanation_write_part (figure->explanation, part, json);
  json_close_object (json);
}

gboolean
page_write_data (const Page *page, Theme theme, FILE *out, GError **error)
{
  const Figure *figure = page->figure;
  Json json = { .stream = out, .in_html = TRUE };
  json_open_object (&json, NULL);
  json_boolean (&json, "isDark", theme == THEME_DARK);
  json_string (&json, "title", page->title);
  if (figure)
    write_figure (&json, page);
  picture_write_json (page->stage, !page->practice, &json);
  if (!page->practice && !page->is_still)
    write_animation (&json, page);
  if (page->practice && !practice_write_json (page->practice, page->request, &json, error))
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
