/* SVG with real text and an id for each node, which cairo's own would lack. The look is written as
 * attributes, since not every program that imports SVG reads style sheets. */
#include "draw/backend.h"

/* A large picture is a million short pieces, and a call into stdio for each would take most of its
 * time. They gather here instead. */
typedef struct {
  FILE *file;
  gsize length;
  char bytes[1 << 16];
} Output;

static void
flush (Output *out)
{
  fwrite (out->bytes, 1, out->length, out->file);
  out->length = 0;
}

static inline void
write_bytes (Output *out, const char *bytes, gsize count)
{
  if (count <= sizeof out->bytes - out->length) {
    memcpy (out->bytes + out->length, bytes, count);
    out->length += count;
  } else {
    flush (out);
    fwrite (bytes, 1, count, out->file);
  }
}

static inline void
write_string (Output *out, const char *text)
{
  write_bytes (out, text, strlen (text));
}

/* For what is rare enough to be left to fprintf(). */
static FILE *
flushed (Output *out)
{
  flush (out);
  return out->file;
}

/* Two decimals at most. */
static void
write_number (Output *out, double number)
{
  char digits[32], *end = digits + sizeof digits, *start = end;
  guint64 hundredths = llround (fabs (number) * 100), whole = hundredths / 100;
  if (hundredths % 10)
    *--start = (char) ('0' + hundredths % 10);
  if (hundredths % 100) {
    *--start = (char) ('0' + hundredths / 10 % 10);
    *--start = '.';
  }
  do
    *--start = (char) ('0' + whole % 10);
  while (whole /= 10);
  if (number < 0 && hundredths > 0)
    *--start = '-';
  write_bytes (out, start, end - start);
}

static void
write_length (Output *out, const char *name, double length)
{
  write_string (out, " ");
  write_string (out, name);
  write_string (out, "=\"");
  write_number (out, length);
  write_string (out, "\"");
}

static void
write_escaped (Output *out, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  write_string (out, escaped);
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
write_path (const Scene *scene, const Item *item, const char *attributes, Output *out)
{
  write_string (out, "<path d=\"");
  for (guint i = 0; i < item->point_count; i++) {
    write_bytes (out, i == 0 ? "M" : "L", 1);
    write_number (out, item_points (scene, item)[i].x);
    write_string (out, " ");
    write_number (out, item_points (scene, item)[i].y);
  }
  write_string (out, item->kind == ITEM_POLYGON ? "Z\"" : "\"");
  write_string (out, attributes);
  write_string (out, "/>\n");
}

static void
write_ellipse (const Item *item, const char *attributes, Output *out)
{
  write_string (out, "<ellipse");
  write_length (out, "cx", box_centre (item->box).x);
  write_length (out, "cy", box_centre (item->box).y);
  write_length (out, "rx", box_width (item->box) / 2);
  write_length (out, "ry", box_height (item->box) / 2);
  write_string (out, attributes);
  write_string (out, "/>\n");
}

static void
write_text (const Item *item, const char *attributes, Output *out)
{
  static const char *const anchors[] = { "", " text-anchor=\"middle\"", " text-anchor=\"end\"" };
  write_string (out, "<text");
  write_length (out, "x", item_anchor_x (item));
  write_length (out, "y", item->baseline);
  write_string (out, anchors[item->anchor]);
  write_string (out, attributes);
  write_string (out, ">");
  write_escaped (out, item->text);
  write_string (out, "</text>\n");
}

static void
write_item (const Scene *scene, const Item *item, const char *attributes, Output *out)
{
  switch (item->kind) {
  case ITEM_GROUP:
    write_string (out, "<g id=\"");
    write_string (out, item->text);
    write_string (out, "\">\n");
    break;
  case ITEM_GROUP_END:
    write_string (out, "</g>\n");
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
write_opening (const Scene *scene, const Rendering *rendering, Output *out)
{
  double scale = rendering_scale (rendering, scene, 1);
  write_string (out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" xml:space=\"preserve\"");
  write_length (out, "width", scene->width * scale);
  write_length (out, "height", scene->height * scale);
  fprintf (flushed (out),
           " viewBox=\"0 0 %.0f %.0f\" font-family=\"%s\" fill=\"none\" stroke-linecap=\"round\" "
           "stroke-linejoin=\"round\">\n",
           scene->width, scene->height, FONT_FAMILIES);
  if (scene->description) {
    write_string (out, "<title>");
    write_escaped (out, scene->description);
    write_string (out, "</title>\n");
  }
  fprintf (flushed (out), "<rect class=\"paper\" width=\"%.0f\" height=\"%.0f\" fill=\"#%06x\"/>\n",
           scene->width, scene->height, theme_colour (rendering->theme, INK_PAPER));
}

/* With several steps, what comes and goes is grouped and hidden, for a script to show. */
static void
change_period (Period *open, Period next, Output *out)
{
  if (open->from == next.from && open->until == next.until)
    return;
  if (open->from > 0 || open->until < G_MAXUINT)
    write_string (out, "</g>\n");
  if (next.from > 0 || next.until < G_MAXUINT)
    fprintf (flushed (out), "<g data-from=\"%u\" data-until=\"%u\" display=\"none\">\n", next.from,
             next.until);
  *open = next;
}

gboolean
svg_write (const Scene *scene, const Rendering *rendering, FILE *file, GError **error G_GNUC_UNUSED)
{
  g_auto (GStrv) attributes = g_new0 (char *, STYLE_COUNT + 1);
  for (Style style = 0; style < STYLE_COUNT; style++)
    attributes[style] = style_attributes (style, rendering->theme);
  g_autofree Output *out = g_new0 (Output, 1);
  out->file = file;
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
  fputs ("</svg>\n", flushed (out));
  return TRUE;
}
