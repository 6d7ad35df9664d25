#include "render/cairo/fonts.h"

enum { MOST_SHAPED = 1000 }; /* kept, for each style */

typedef struct {
  PangoContext *context;
  PangoLayout *layouts[FONT_COUNT]; /* made on first use */
  GHashTable *shaped[FONT_COUNT];   /* text → PangoLayout */
} Fonts;

static gpointer
open_fonts (void)
{
  Fonts *fonts = g_new0 (Fonts, 1);
  PangoContext *context = fonts->context
      = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  /* Left to the locale, the language would choose the fallback fonts. */
  pango_context_set_language (context, pango_language_from_string ("en"));
  pango_context_set_base_dir (context, PANGO_DIRECTION_LTR);
  pango_context_set_round_glyph_positions (context, FALSE);

  cairo_font_options_t *options = cairo_font_options_create ();
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  return fonts;
}

static void
close_fonts (gpointer data)
{
  Fonts *fonts = data;
  for (guint style = 0; style < FONT_COUNT; style++) {
    g_clear_object (&fonts->layouts[style]);
    g_clear_pointer (&fonts->shaped[style], g_hash_table_unref);
  }
  g_object_unref (fonts->context);
  g_free (fonts);
}

static PangoLayout *
layout_new (PangoContext *context, Style style)
{
  const StyleSpec *spec = style_spec (style);
  Face face = style_face (style);
  PangoFontDescription *font = pango_font_description_new ();
  pango_font_description_set_family (font, face & FACE_MONO ? MONO_FAMILIES
                                           : spec->serif    ? SERIF_FAMILIES
                                                            : FONT_FAMILIES);
  pango_font_description_set_absolute_size (font, style_font_size (style) * PANGO_SCALE);
  pango_font_description_set_weight (font, spec->bold || face & FACE_BOLD ? PANGO_WEIGHT_BOLD
                                                                          : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style (font,
                                    face & FACE_ITALIC ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  PangoLayout *layout = pango_layout_new (context);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);

  /* Each line is set again on its own, where a hyphen that Pango had added would be missing. */
  PangoAttrList *attributes = pango_attr_list_new ();
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_attributes (layout, attributes);
  pango_attr_list_unref (attributes);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  return layout;
}

static PangoLayout *
layout_of (Fonts *fonts, Style style, const char *text)
{
  if (!fonts->layouts[style])
    fonts->layouts[style] = layout_new (fonts->context, style);
  pango_layout_set_width (fonts->layouts[style], -1);
  pango_layout_set_text (fonts->layouts[style], text, -1);
  return fonts->layouts[style];
}

/* Shaped text is cached, since most texts are measured and then drawn, and pages and frames repeat
 * the same few many times. A full cache starts again, so that it follows a class from sheet to
 * sheet. */
static PangoLayout *
shape (Fonts *fonts, Style style, const char *text)
{
  GHashTable **shaped = &fonts->shaped[style];
  if (!*shaped)
    *shaped = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  PangoLayout *layout = g_hash_table_lookup (*shaped, text);
  if (layout)
    return layout;
  if (g_hash_table_size (*shaped) == MOST_SHAPED)
    g_hash_table_remove_all (*shaped);
  layout = pango_layout_copy (layout_of (fonts, style, text));
  g_hash_table_insert (*shaped, g_strdup (text), layout);
  return layout;
}

PangoLayoutLine *
typesetter_shape (Typesetter *typesetter, Style style, const char *text)
{
  return pango_layout_get_line_readonly (shape (typesetter_fonts (typesetter), style, text), 0);
}

static GStrv
break_lines (gpointer fonts, Style style, const char *text, double width)
{
  PangoLayout *layout = layout_of (fonts, style, text);
  pango_layout_set_width (layout, pango_units_from_double (MIN (width, G_MAXINT16)));
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  for (const GSList *item = pango_layout_get_lines_readonly (layout); item; item = item->next) {
    const PangoLayoutLine *line = item->data;
    g_autofree char *part = g_strndup (text + line->start_index, line->length);
    g_strv_builder_add (lines, g_strchomp (part));
  }
  return g_strv_builder_end (lines);
}

/* A text is kept for drawing only once its style has been drawn, since SVG and TikZ just measure.
 */
static TextExtent
measure (gpointer fonts, Style style, const char *text)
{
  PangoLayout *layout = (((Fonts *) fonts)->shaped[style] ? shape : layout_of) (fonts, style, text);
  PangoRectangle ink, logical;
  pango_layout_line_get_extents (pango_layout_get_line_readonly (layout, 0), &ink, &logical);
  return (TextExtent){ pango_units_to_double (logical.width), pango_units_to_double (-ink.y),
                       pango_units_to_double (ink.y + ink.height),
                       pango_layout_get_unknown_glyphs_count (layout) > 0 };
}

const TextMeasurer pango_measurer = { open_fonts, close_fonts, measure, break_lines };
