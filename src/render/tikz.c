/* Plain TikZ, ready for \input. A style that the author has already defined is left alone. */
#include "render/tikz.h"

#include "base/tex.h"
#include "render/backend.h"

#define BEAMER_WIDTH 525.0 /* what a 16:9 frame has room for, in pixels */
#define BEAMER_HEIGHT 310.0
#define LARGEST_DIMENSION 16000.0 /* TeX's own limit is 16,383 points */

/* TeX for a similar glyph, if the text fonts lack C; else NULL. A picture is never read back, so it
 * need not be the same character. */
static const char *
lookalike_of (gunichar c)
{
  static const struct {
    gunichar c;
    const char *tex;
  } table[] = {
    { 0x2212, "\\textendash{}" }, { 0x2211, "$\\Sigma$" },   { 0x2713, "$\\surd$" },
    { 0x2717, "$\\times$" },      { 0x2080, "$_0$" },        { 0x2081, "$_1$" },
    { 0x2082, "$_2$" },           { 0x2191, "$\\uparrow$" },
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
    fprintf (out, "dash pattern=on %.2fpt off %.2fpt, line cap=butt, ", DASH_ON * unit,
             DASH_OFF * unit);
  if (spec->font_size > 0)
    fprintf (out, "font=\\usefont{T1}{phv}{%s}{n}\\fontsize{%.2f}{%.2f}\\selectfont}\n",
             spec->bold ? "b" : "m", spec->font_size * unit, spec->font_size * unit);
  else
    fprintf (out, "line width=%.2fpt}\n", spec->line_width * unit);
}

static void
write_definitions (const Scene *scene, Theme theme, double unit, FILE *out)
{
  fputs ("\\def\\plytreestyle#1#2{\\pgfkeysifdefined{/tikz/plytree #1/.@cmd}{}{\\tikzset{plytree "
         "#1/.style={#2}}}}\n"
         "% Text that comes out wider than the room kept for it is narrowed to fit.\n"
         "\\def\\plytreefit#1#2{\\setbox0\\hbox{#2}\\ifdim\\wd0>#1\\relax\\resizebox{#1}{\\height}{"
         "#2}\\else#2\\fi}\n",
         out);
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

static void
write_item (const Scene *scene, const Item *item, double unit, FILE *out)
{
  static const char *const anchors[] = { "base west", "base", "base east" };
  const char *style = style_spec (item->style)->name;
  if (item->kind == ITEM_TEXT) {
    fprintf (out, "\\node[plytree %s, anchor=%s] at (%.2f,%.2f) {\\plytreefit{%.2fpt}{", style,
             anchors[item->anchor], item_anchor_x (item), item->baseline,
             (box_width (item->box) + 1) * unit);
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
  if (comes_and_goes)
    fprintf (out, "\\only<%u-%u>{", first, last);
  write_item (scene, item, unit, out);
  if (comes_and_goes)
    fputs ("}\n", out);
}

gboolean
tikz_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error)
{
  double unit = POINTS_PER_PIXEL
                * rendering_scale (rendering, scene,
                                   rendering->steps ? MIN (BEAMER_WIDTH / scene->width,
                                                           BEAMER_HEIGHT / scene->height)
                                                    : 1);
  if (MAX (scene->width, scene->height) * MAX (1, unit) > LARGEST_DIMENSION)
    return fail (error, "the picture is too large for TeX\n%s", TOO_LARGE_FIX);
  if (rendering->standalone && rendering->steps)
    fputs ("\\documentclass[aspectratio=169]{beamer}\n\\usepackage{tikz}"
           "\n\\beamertemplatenavigationsymbolsempty\n\\begin{document}\n\\begin{frame}[fragile]"
           "\n\\centering\n",
           out);
  else if (rendering->standalone)
    fprintf (out,
             "\\documentclass{article}\n\\usepackage[paperwidth=%.0fpt, paperheight=%.0fpt, "
             "margin=0pt]{geometry}\n\\usepackage{tikz}\n\\pagestyle{empty}\n\\begin{document}"
             "\n\\noindent\n",
             scene->width * unit + 2, scene->height * unit + 2);
  fputs ("% Needs \\usepackage{tikz}. To change the look, define a style before this, as in\n%   "
         "\\tikzset{plytree edge/.style={draw=gray, thick}}\n",
         out);
  fprintf (out,
           "\\begin{tikzpicture}[x=%.4fpt, y=-%.4fpt, inner sep=0pt, outer sep=0pt, line "
           "cap=round, line join=round]\n",
           unit, unit);
  write_definitions (scene, rendering->theme, unit, out);
  fprintf (out, "\\path[plytree paper, use as bounding box] (0,0) rectangle (%.0f,%.0f);\n",
           scene->width, scene->height);
  for (guint i = 0; i < scene->items->len; i++)
    write_timed_item (scene, scene_item (scene, i), rendering, unit, out);
  fputs ("\\end{tikzpicture}%\n", out);
  if (rendering->standalone)
    fprintf (out, "%s\\end{document}\n", rendering->steps ? "\\end{frame}\n" : "");
  return TRUE;
}
