/* We write SVG ourselves because cairo's SVG surface turns text into outlines and cannot give a
 * node an id, and both editors and our own pages need those. Styles are written as attributes,
 * since not every program that imports SVG reads style sheets. */
#include "render/backend.h"

/* A large picture is a million short pieces, and a call into stdio for each would take most of its
 * time. They gather here instead. */
typedef struct {
  FILE *file;
  gsize length;
  char bytes[1 << 16];
} Output;

static void
flush (Output *svg)
{
  fwrite (svg->bytes, 1, svg->length, svg->file);
  svg->length = 0;
}

static inline void
write_bytes (Output *svg, const char *bytes, gsize count)
{
  if (count <= sizeof svg->bytes - svg->length) {
    memcpy (svg->bytes + svg->length, bytes, count);
    svg->length += count;
  } else {
    flush (svg);
    fwrite (bytes, 1, count, svg->file);
  }
}

static inline void
write_string (Output *svg, const char *text)
{
  write_bytes (svg, text, strlen (text));
}

/* For what is rare enough to be left to fprintf(). */
static FILE *
flushed (Output *svg)
{
  flush (svg);
  return svg->file;
}

/* Two decimals at most. */
static void
write_number (Output *svg, double number)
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
  write_bytes (svg, start, end - start);
}

static void
write_length (Output *svg, const char *name, double length)
{
  write_string (svg, " ");
  write_string (svg, name);
  write_string (svg, "=\"");
  write_number (svg, length);
  write_string (svg, "\"");
}

static void
write_escaped (Output *svg, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  write_string (svg, escaped);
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
write_path (const Scene *scene, const Item *item, const char *attributes, Output *svg)
{
  write_string (svg, "<path d=\"");
  for (guint i = 0; i < item->point_count; i++) {
    write_bytes (svg, i == 0 ? "M" : "L", 1);
    write_number (svg, item_points (scene, item)[i].x);
    write_string (svg, " ");
    write_number (svg, item_points (scene, item)[i].y);
  }
  write_string (svg, item->kind == ITEM_POLYGON ? "Z\"" : "\"");
  write_string (svg, attributes);
  write_string (svg, "/>\n");
}

static void
write_ellipse (const Item *item, const char *attributes, Output *svg)
{
  write_string (svg, "<ellipse");
  write_length (svg, "cx", box_centre (item->box).x);
  write_length (svg, "cy", box_centre (item->box).y);
  write_length (svg, "rx", box_width (item->box) / 2);
  write_length (svg, "ry", box_height (item->box) / 2);
  write_string (svg, attributes);
  write_string (svg, "/>\n");
}

static void
write_text (const Item *item, const char *attributes, Output *svg)
{
  static const char *const anchors[] = { "", " text-anchor=\"middle\"", " text-anchor=\"end\"" };
  write_string (svg, "<text");
  write_length (svg, "x", item_anchor_x (item));
  write_length (svg, "y", item->baseline);
  write_string (svg, anchors[item->anchor]);
  write_string (svg, attributes);
  if (item->face)
    fprintf (flushed (svg), " style=\"font-size: %gpx%s\"",
             style_font_size (style_in_face (item->style, item->face)),
             item->face & FACE_ITALIC ? "; font-style: italic" : "");
  write_string (svg, ">");
  write_escaped (svg, item->text);
  write_string (svg, "</text>\n");
}

static void
write_item (const Scene *scene, const Item *item, const char *attributes, Output *svg)
{
  switch (item->kind) {
  case ITEM_GROUP:
    write_string (svg, "<g id=\"");
    write_string (svg, item->text);
    write_string (svg, "\">\n");
    break;
  case ITEM_GROUP_END:
    write_string (svg, "</g>\n");
    break;
  case ITEM_TEXT:
    write_text (item, attributes, svg);
    break;
  case ITEM_ELLIPSE:
    write_ellipse (item, attributes, svg);
    break;
  default:
    write_path (scene, item, attributes, svg);
  }
}

static void
write_opening (const Scene *scene, const Rendering *rendering, Output *svg)
{
  double scale = rendering_scale (rendering, scene, 1);
  write_string (svg,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" xml:space=\"preserve\"");
  write_length (svg, "width", scene->width * scale);
  write_length (svg, "height", scene->height * scale);
  fprintf (flushed (svg),
           " viewBox=\"0 0 %.0f %.0f\" font-family=\"%s\" fill=\"none\" stroke-linecap=\"round\" "
           "stroke-linejoin=\"round\">\n",
           scene->width, scene->height, FONT_FAMILIES);
  if (scene->description) {
    write_string (svg, "<title>");
    write_escaped (svg, scene->description);
    write_string (svg, "</title>\n");
  }
  fprintf (flushed (svg), "<rect class=\"paper\" width=\"%.0f\" height=\"%.0f\" fill=\"#%06x\"/>\n",
           scene->width, scene->height, theme_colour (rendering->theme, INK_PAPER));
}

gboolean
svg_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error G_GNUC_UNUSED)
{
  g_auto (GStrv) attributes = g_new0 (char *, STYLE_COUNT + 1);
  for (Style style = 0; style < STYLE_COUNT; style++)
    attributes[style] = style_attributes (style, rendering->theme);
  g_autofree Output *svg = g_new0 (Output, 1);
  svg->file = out;
  write_opening (scene, rendering, svg);

  for (guint i = 0; i < scene->items->len; i++) {
    const Item *item = scene_item (scene, i);
    if (period_holds (item->period, rendering->step))
      write_item (scene, item, attributes[item->style], svg);
  }

  fputs ("</svg>\n", flushed (svg));
  return TRUE;
}
