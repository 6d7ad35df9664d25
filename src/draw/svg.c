/* SVG with real text and an id for each node, which cairo's own would lack. The look is written as
 * attributes, since not every program that imports SVG reads style sheets. */
#include "draw/backend.h"

/* Two decimals at most. printf() would take most of the time of a large picture. */
static void
write_number (FILE *out, double number)
{
  char digits[32], *start = digits + sizeof digits;
  gint64 hundredths = llround (fabs (number) * 100);
  gboolean is_negative = number < 0 && hundredths > 0;
  int places = 2;
  for (; places > 0 && hundredths % 10 == 0; places--)
    hundredths /= 10;
  for (int i = 0; hundredths > 0 || i <= places; i++, hundredths /= 10) {
    if (i == places && i > 0)
      *--start = '.';
    *--start = (char) ('0' + hundredths % 10);
  }
  if (is_negative)
    *--start = '-';
  fwrite (start, 1, digits + sizeof digits - start, out);
}

static void
write_length (FILE *out, const char *name, double length)
{
  fprintf (out, " %s=\"", name);
  write_number (out, length);
  fputc ('"', out);
}

static void
write_escaped (FILE *out, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  fputs (escaped, out);
}

static char *
style_attributes (Style style, Theme theme)
{
  const StyleSpec *spec = style_spec (style);
  GString *text = g_string_new (NULL);
  g_string_printf (text, " class=\"%s\"", spec->name);
  if (spec->fill != INK_NONE)
    g_string_append_printf (text, " fill=\"#%06x\"", theme_colour (theme, spec->fill));
  if (spec->stroke != INK_NONE)
    g_string_append_printf (text, " stroke=\"#%06x\" stroke-width=\"%g\"",
                            theme_colour (theme, spec->stroke), spec->line_width);
  if (spec->dashed)
    g_string_append_printf (text, " stroke-dasharray=\"%g %g\" stroke-linecap=\"butt\"", DASH_ON,
                            DASH_OFF);
  if (spec->font_size > 0)
    g_string_append_printf (text, " font-size=\"%g\"%s", spec->font_size,
                            spec->bold ? " font-weight=\"bold\"" : "");
  return g_string_free (text, FALSE);
}

static void
write_path (const Scene *scene, const Item *item, const char *attributes, FILE *out)
{
  fputs ("<path d=\"", out);
  for (guint i = 0; i < item->point_count; i++) {
    fputc (i == 0 ? 'M' : 'L', out);
    write_number (out, item_points (scene, item)[i].x);
    fputc (' ', out);
    write_number (out, item_points (scene, item)[i].y);
  }
  fprintf (out, "%s\"%s/>\n", item->kind == ITEM_POLYGON ? "Z" : "", attributes);
}

static void
write_ellipse (const Item *item, const char *attributes, FILE *out)
{
  fputs ("<ellipse", out);
  write_length (out, "cx", box_centre (item->box).x);
  write_length (out, "cy", box_centre (item->box).y);
  write_length (out, "rx", box_width (item->box) / 2);
  write_length (out, "ry", box_height (item->box) / 2);
  fprintf (out, "%s/>\n", attributes);
}

static void
write_text (const Item *item, const char *attributes, FILE *out)
{
  static const char *const anchors[] = { "", " text-anchor=\"middle\"", " text-anchor=\"end\"" };
  fputs ("<text", out);
  write_length (out, "x", item_anchor_x (item));
  write_length (out, "y", item->baseline);
  fprintf (out, "%s%s>", anchors[item->anchor], attributes);
  write_escaped (out, item->text);
  fputs ("</text>\n", out);
}

static void
write_item (const Scene *scene, const Item *item, const char *attributes, FILE *out)
{
  switch (item->kind) {
  case ITEM_GROUP:
    fprintf (out, "<g id=\"%s\">\n", item->text);
    break;
  case ITEM_GROUP_END:
    fputs ("</g>\n", out);
    break;
  case ITEM_TEXT:
    write_text (item, attributes, out);
    break;
  case ITEM_ELLIPSE:
    write_ellipse (item, attributes, out);
    break;
  default:
    write_path (scene, item, attributes, out);
  }
}

static void
write_opening (const Scene *scene, const Rendering *rendering, FILE *out)
{
  double scale = rendering_scale (rendering, scene, 1);
  fputs ("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" xml:space=\"preserve\"", out);
  write_length (out, "width", scene->width * scale);
  write_length (out, "height", scene->height * scale);
  fprintf (out,
           " viewBox=\"0 0 %.0f %.0f\" font-family=\"%s\" fill=\"none\" stroke-linecap=\"round\" "
           "stroke-linejoin=\"round\">\n",
           scene->width, scene->height, FONT_FAMILIES);
  if (scene->description) {
    fputs ("<title>", out);
    write_escaped (out, scene->description);
    fputs ("</title>\n", out);
  }
  fprintf (out, "<rect class=\"paper\" width=\"%.0f\" height=\"%.0f\" fill=\"#%06x\"/>\n",
           scene->width, scene->height, theme_colour (rendering->theme, INK_PAPER));
}

/* With several steps, what comes and goes is grouped and hidden, for a script to show. */
static void
change_period (Period *open, Period next, FILE *out)
{
  if (open->from == next.from && open->until == next.until)
    return;
  if (open->from > 0 || open->until < G_MAXUINT)
    fputs ("</g>\n", out);
  if (next.from > 0 || next.until < G_MAXUINT)
    fprintf (out, "<g data-from=\"%u\" data-until=\"%u\" display=\"none\">\n", next.from,
             next.until);
  *open = next;
}

gboolean
svg_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error G_GNUC_UNUSED)
{
  g_auto (GStrv) attributes = g_new0 (char *, STYLE_COUNT + 1);
  for (Style style = 0; style < STYLE_COUNT; style++)
    attributes[style] = style_attributes (style, rendering->theme);
  write_opening (scene, rendering, out);
  Period open = ALWAYS;
  for (guint i = 0; i < scene->items->len; i++) {
    const Item *item = scene_item (scene, i);
    if (rendering->steps)
      change_period (&open, item->period, out);
    if (rendering->steps || period_holds (item->period, rendering->step))
      write_item (scene, item, attributes[item->style], out);
  }
  change_period (&open, ALWAYS, out);
  fputs ("</svg>\n", out);
  return TRUE;
}
