/* Text as the browser measures it. This is the one file that needs a page around it. */
#include "api/job.h"
#include "api/memory-host.h"

/* engine/imports.js provides these. The first fills EXTENT with the width, and the ink above and
 * below the baseline. The second returns TEXT with more line ends, from malloc(). */
void page_measure (const char *font, const char *text, double extent[3]);
char *page_wrap (const char *font, const char *text, double width);

MemoryHost *browser_host_new (void);

static char *
css_font (Style style)
{
  const StyleSpec *spec = style_spec (style);
  return g_strdup_printf ("%s%s %gpx " FONT_FAMILIES,
                          style_face (style) & FACE_ITALIC ? "italic " : "",
                          spec->bold ? "bold" : "normal", style_font_size (style));
}

static gpointer
open_fonts (void)
{
  return g_new0 (char *, FONT_COUNT);
}

static void
close_fonts (gpointer fonts)
{
  for (guint style = 0; style < FONT_COUNT; style++)
    g_free (((char **) fonts)[style]);
  g_free (fonts);
}

static const char *
font_of (char **fonts, Style style)
{
  return fonts[style] ? fonts[style] : (fonts[style] = css_font (style));
}

static TextExtent
measure (gpointer fonts, Style style, const char *text)
{
  double extent[3];
  page_measure (font_of (fonts, style), text, extent);
  return (TextExtent){ extent[0], extent[1], extent[2], FALSE };
}

static GStrv
break_lines (gpointer fonts, Style style, const char *text, double width)
{
  g_autofree char *wrapped = page_wrap (font_of (fonts, style), text, width);
  return g_strsplit (wrapped, "\n", -1);
}

MemoryHost *
browser_host_new (void)
{
  static const TextMeasurer measurer = { open_fonts, close_fonts, measure, break_lines };
  return memory_host_new (&measurer);
}
