/* Plain TikZ, ready for \input. A style that the author has already defined is left alone. */
#include "render/tikz.h"

#include "base/tex.h"

#define LARGEST_DIMENSION 16000.0 /* TeX's own limit is 16,383 points */

/* The usual room for a picture, in pixels: an article's line, and a 16:9 frame with a title or
 * without. */
enum { LINE_WIDTH = 458, FRAME_WIDTH = 529, FRAME_HEIGHT = 258, BARE_FRAME_HEIGHT = 334 };

/* The picture is set in a box, since only TeX knows how much room the document has for it. Text is
 * set at ten points and then scaled, because Computer Modern comes in few sizes. */
static const char opening[]
    = "% Needs \\usepackage{tikz}. To change the look, define a style before this, as in\n"
      "%   \\tikzset{plytree edge/.style={draw=gray, thick}}\n"
      "\\noindent\\begingroup\n"
      "% The picture shrinks to fit these, which may also be defined before this.\n"
      "\\providecommand\\plytreewidth{\\linewidth}%\n"
      "\\providecommand\\plytreeheight{0.8\\textheight}%\n"
      "\\def\\plytreestyle#1#2{\\pgfkeysifdefined{/tikz/plytree #1/.@cmd}{}{\\tikzset{plytree "
      "#1/.style={#2}}}}%\n"
      "\\def\\plytreescale{1}%\n"
      "\\def\\plytreesize#1{\\def\\plytreescale{#1}\\upshape\\fontsize{10}{10}\\selectfont}%\n"
      "% Text that comes out wider than the room kept for it is narrowed to fit.\n"
      "\\def\\plytreefit#1#2{\\setbox0\\hbox{\\scalebox{\\plytreescale}{#2}}%\n"
      "  \\ifdim\\wd0>#1\\relax\\resizebox{#1}{\\height}{\\box0}\\else\\box0 \\fi}%\n"
      "\\setbox0\\hbox\\bgroup\n";

static const char shrinking[]
    = "\\egroup\n"
      "\\ifdim\\ht0>\\plytreeheight\\relax\n"
      "  \\setbox0\\hbox{\\resizebox{!}{\\plytreeheight}{\\box0}}\\fi\n"
      "\\ifdim\\wd0>\\plytreewidth\\relax\n"
      "  \\setbox0\\hbox to\\plytreewidth{\\resizebox{\\plytreewidth}{!}{\\box0}\\hss}\\fi\n";

static const char closing[]
    = "% In a paragraph, a line may end early on either side of the picture.\n"
      "\\hfil\\penalty1000\\hfilneg\\box0\\hfil\\penalty1000\\hfilneg\\kern0pt\\endgroup%\n";

/* TeX for a similar glyph, if the text fonts lack C; else NULL. A picture is never read back, so it
 * need not be the same character. */
static const char *
lookalike_of (gunichar c)
{
  static const struct {
    gunichar c;
    const char *tex;
  } table[] = {
    { 0x2212, "\\textendash{}" },
    { 0x2211, "$\\Sigma$" },
    { 0x2713, "$\\surd$" },
    { 0x2717, "$\\times$" },
    { 0x2080, "$_0$" },
    { 0x2081, "$_1$" },
    { 0x2082, "$_2$" },
    { 0x2191, "$\\uparrow$" },
    { 0xD7, "$\\times$" },
    { 0xB7, "$\\cdot$" },
    { 0xB1, "$\\pm$" },
    { '<', "$<$" },
    { '>', "$>$" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (table); i++) {
    if (table[i].c == c)
      return table[i].tex;
  }
  return NULL;
}

void
tikz_write_text (const char *text, FILE *out)
{
  for (; *text; text = g_utf8_next_char (text)) {
    const char *lookalike = lookalike_of (g_utf8_get_char (text));
    if (lookalike)
      fputs (lookalike, out);
    else
      tex_write_character (g_utf8_get_char (text), out);
  }
}

static void
write_colour (const char *key, Theme theme, Ink ink, FILE *out)
{
  guint32 colour = theme_colour (theme, ink);
  if (ink != INK_NONE)
    fprintf (out, "%s={rgb,255:red,%u;green,%u;blue,%u}, ", key, colour >> 16, colour >> 8 & 0xFF,
             colour & 0xFF);
}

static void
write_style (const StyleSpec *spec, Theme theme, double unit, FILE *out)
{
  fprintf (out, "\\plytreestyle{%s}{", spec->name);
  write_colour (spec->font_size > 0 ? "text" : "fill", theme, spec->fill, out);
  write_colour ("draw", theme, spec->stroke, out);
  if (spec->dashed)
    fprintf (out, "dash pattern=on %.2fbp off %.2fbp, line cap=butt, ", DASH_ON * unit,
             DASH_OFF * unit);
  if (spec->font_size > 0)
    fprintf (out, "font=\\%sseries\\plytreesize{%.3f}}\n", spec->bold ? "bf" : "md",
             spec->font_size * unit / 10);
  else
    fprintf (out, "line width=%.2fbp}\n", spec->line_width * unit);
}

static void
write_definitions (const Scene *scene, Theme theme, double unit, FILE *out)
{
  write_style (&(StyleSpec){ "paper", .fill = theme == THEME_DARK ? INK_PAPER : INK_NONE }, theme,
               unit, out);
  gboolean is_used[STYLE_COUNT] = { FALSE };
  for (guint i = 0; i < scene->items->len; i++)
    is_used[scene_item (scene, i)->style] = TRUE;
  for (Style style = 0; style < STYLE_COUNT; style++) {
    if (is_used[style])
      write_style (style_spec (style), theme, unit, out);
  }
}

/* LaTeX's default encoding lacks some letters and quotation marks. */
static gboolean
needs_t1 (const char *text)
{
  g_autoptr (GString) in_ot1 = g_string_new (NULL), in_t1 = g_string_new (NULL);
  tex_find_unsettable (text, TEX_OT1, in_ot1);
  tex_find_unsettable (text, TEX_T1, in_t1);
  return !g_string_equal (in_ot1, in_t1);
}

static void
write_item (const Scene *scene, const Item *item, double unit, FILE *out)
{
  static const char *const anchors[] = { "base west", "base", "base east" };
  const char *style = style_spec (item->style)->name;
  if (item->kind == ITEM_TEXT) {
    fprintf (out, "\\node[plytree %s, anchor=%s] at (%.2f,%.2f) {\\plytreefit{%.2fbp}{", style,
             anchors[item->anchor], item_anchor_x (item), item->baseline,
             (box_width (item->box) + 1) * unit);
    if (needs_t1 (item->text))
      fputs ("\\ifdefined\\Umathchar\\else\\fontencoding{T1}\\selectfont\\fi ", out);
    tikz_write_text (item->text, out);
    fputs ("}};\n", out);
  } else if (item->kind == ITEM_ELLIPSE) {
    fprintf (out, "\\path[plytree %s] (%.2f,%.2f) ellipse[x radius=%.2f, y radius=%.2f];\n", style,
             box_centre (item->box).x, box_centre (item->box).y, box_width (item->box) / 2,
             box_height (item->box) / 2);
  } else if (item->point_count > 0) {
    fprintf (out, "\\path[plytree %s]", style);
    for (guint i = 0; i < item->point_count; i++)
      fprintf (out, "%s (%.2f,%.2f)", i ? " --" : "", item_points (scene, item)[i].x,
               item_points (scene, item)[i].y);
    fputs (item->kind == ITEM_POLYGON ? " -- cycle;\n" : ";\n", out);
  }
}

void
tikz_find_unsettable_in (const char *text, GString *found)
{
  for (const char *at = text; *at; at = g_utf8_next_char (at)) {
    char character[8];
    if (!lookalike_of (g_utf8_get_char (at)))
      tex_find_unsettable (g_utf8_strncpy (character, at, 1), TEX_T1, found);
  }
}

void
tikz_find_unsettable (const Scene *scene, GString *found)
{
  for (guint i = 0; i < scene->items->len; i++) {
    if (scene_item (scene, i)->kind == ITEM_TEXT)
      tikz_find_unsettable_in (scene_item (scene, i)->text, found);
  }
}

/* How many of the steps come before STEP. */
static guint
overlays_before (const Rendering *rendering, guint step)
{
  guint count = 0;
  while (rendering->steps && count < rendering->step_count && rendering->steps[count] < step)
    count++;
  return count;
}

static void
write_timed_item (const Scene *scene, const Item *item, const Rendering *rendering, double unit,
                  FILE *out)
{
  guint first = overlays_before (rendering, item->period.from) + 1,
        last = overlays_before (rendering, item->period.until);
  gboolean comes_and_goes = first > 1 || last < rendering->step_count;
  if (rendering->steps ? first > last : !period_holds (item->period, rendering->step))
    return;
  /* A handout has one page for all the steps, which shows the last. */
  if (comes_and_goes)
    fprintf (out, "\\only<%u-%u%s>{", first, last,
             last < rendering->step_count ? "|handout:0" : "");
  write_item (scene, item, unit, out);
  if (comes_and_goes)
    fputs ("}\n", out);
}

const char *
tikz_shrinks_too_far (const Scene *scene, const Rendering *rendering)
{
  double least = MIN (LEAST_READABLE_SCALE, rendering_scale (rendering, scene, 1));
  if (rendering->steps)
    return least * scene->width > FRAME_WIDTH
                   || least * scene->height
                          > (rendering->standalone ? BARE_FRAME_HEIGHT : FRAME_HEIGHT)
               ? "shrunk to fit a slide"
               : NULL;
  /* Whoever gives a width knows the line. */
  return !rendering->standalone && rendering->width == 0 && least * scene->width > LINE_WIDTH
             ? "shrunk to an article's line of 12 cm"
             : NULL;
}

static void
write_preamble (const Scene *scene, const Rendering *rendering, double unit, FILE *out)
{
  if (rendering->steps)
    fputs ("\\documentclass[aspectratio=169]{beamer}\n\\beamertemplatenavigationsymbolsempty\n",
           out);
  else
    fprintf (
        out,
        "\\documentclass{article}\n\\usepackage[paperwidth=%.2fbp, paperheight=%.2fbp, "
        "margin=0pt]{geometry}\n\\pagestyle{empty}\n\\renewcommand\\familydefault{\\sfdefault}\n",
        scene->width * unit, scene->height * unit + 2);
  fprintf (out,
           "\\usepackage{tikz}\n\\newcommand\\plytreeheight{\\dimexpr\\textheight-1pt}\n\\begin{"
           "document}\n%s",
           rendering->steps ? "\\begin{frame}[fragile]\n\\centering\n" : "");
}

/* LaTeX warns if it has shrunk the picture to under LEAST_WIDTH. */
static void
write_warning (double least_width, FILE *out)
{
  fprintf (
      out,
      "\\ifdim\\wd0<%.2fbp\\PackageWarning{plytree}{Shrunk to fit, this picture is too small to "
      "read.\\MessageBreak\n  Give it more room, or draw less of it}\\fi\n",
      least_width);
}

gboolean
tikz_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error)
{
  double scale = rendering_scale (rendering, scene, 1), unit = POINTS_PER_PIXEL * scale;
  if (MAX (scene->width, scene->height) * MAX (1, unit) > LARGEST_DIMENSION)
    return fail (error, "the picture is too large for TeX\n%s", TOO_LARGE_FIX);
  if (rendering->standalone)
    write_preamble (scene, rendering, unit, out);
  fprintf (out,
           "%s\\begin{tikzpicture}[x=%.5fbp, y=-%.5fbp, inner sep=0pt, outer sep=0pt, line "
           "cap=round, line join=round]\n",
           opening, unit, unit);
  write_definitions (scene, rendering->theme, unit, out);
  fprintf (out, "\\path[plytree paper, use as bounding box] (0,0) rectangle (%.0f,%.0f);\n",
           scene->width, scene->height);
  for (guint i = 0; i < scene->items->len; i++)
    write_timed_item (scene, scene_item (scene, i), rendering, unit, out);
  fprintf (out, "\\end{tikzpicture}%%\n%s", shrinking);
  write_warning (scene->width * MIN (unit, POINTS_PER_PIXEL * LEAST_READABLE_SCALE) - 1, out);
  fputs (closing, out);
  if (rendering->standalone)
    fprintf (out, "%s\\end{document}\n", rendering->steps ? "\\end{frame}\n" : "");
  return TRUE;
}
