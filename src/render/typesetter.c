#include "render/typesetter.h"

#include <pango/pangocairo.h>

/* As shares of the font's size. */
#define CAPITAL_HEIGHT 0.73
#define DESCENDER_DEPTH 0.21
#define LEADING 0.2

enum { MOST_SHAPED = 1000 }; /* kept, for each style */

typedef struct {
  TextBlock block;
  TextLine lines[];
} Paragraph;

struct Typesetter {
  GHashTable *shaped[STYLE_COUNT];   /* text → PangoLayout */
  PangoLayout *layouts[STYLE_COUNT]; /* made on first use */
  GHashTable *measured[STYLE_COUNT]; /* text → TextLine */
  PangoContext *context;
  GHashTable
      *paragraphs; /* "style width text" → Paragraph; a class's sheets share most of theirs */
  const char *missing_glyphs;
};

Typesetter *
typesetter_new (void)
{
  Typesetter *typesetter = g_new0 (Typesetter, 1);
  typesetter->paragraphs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  PangoContext *context = typesetter->context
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
  return typesetter;
}

void
typesetter_free (Typesetter *typesetter)
{
  for (Style style = 0; style < STYLE_COUNT; style++) {
    g_clear_object (&typesetter->layouts[style]);
    g_clear_pointer (&typesetter->shaped[style], g_hash_table_unref);
    g_clear_pointer (&typesetter->measured[style], g_hash_table_unref);
  }
  g_object_unref (typesetter->context);
  g_hash_table_unref (typesetter->paragraphs);
  g_free (typesetter);
}

static PangoLayout *
layout_new (PangoContext *context, const StyleSpec *spec)
{
  PangoFontDescription *font = pango_font_description_new ();
  pango_font_description_set_family (font, FONT_FAMILIES);
  pango_font_description_set_absolute_size (font, spec->font_size * PANGO_SCALE);
  pango_font_description_set_weight (font, spec->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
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
typesetter_layout (Typesetter *typesetter, Style style, const char *text)
{
  if (!typesetter->layouts[style])
    typesetter->layouts[style] = layout_new (typesetter->context, style_spec (style));
  pango_layout_set_width (typesetter->layouts[style], -1);
  pango_layout_set_text (typesetter->layouts[style], text, -1);
  return typesetter->layouts[style];
}

/* Pages and frames repeat the same few texts many times over. */
PangoLayoutLine *
typesetter_shape (Typesetter *typesetter, Style style, const char *text)
{
  GHashTable **shaped = &typesetter->shaped[style];
  if (!*shaped)
    *shaped = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  PangoLayout *layout = g_hash_table_lookup (*shaped, text);
  if (!layout)
    layout = typesetter_layout (typesetter, style, text);
  if (layout == typesetter->layouts[style] && g_hash_table_size (*shaped) < MOST_SHAPED)
    g_hash_table_insert (*shaped, g_strdup (text), layout = pango_layout_copy (layout));
  return pango_layout_get_line_readonly (layout, 0);
}

static TextLine
measure_shaped (Typesetter *typesetter, Style style, const char *text)
{
  PangoLayout *layout = typesetter_layout (typesetter, style, text);
  PangoRectangle ink, logical;
  pango_layout_line_get_extents (pango_layout_get_line_readonly (layout, 0), &ink, &logical);
  if (!typesetter->missing_glyphs && pango_layout_get_unknown_glyphs_count (layout) > 0)
    typesetter->missing_glyphs = text;

  double size = style_spec (style)->font_size;
  return (TextLine){ text, pango_units_to_double (logical.width),
                     MAX (CAPITAL_HEIGHT * size, pango_units_to_double (-ink.y)),
                     MAX (DESCENDER_DEPTH * size, pango_units_to_double (ink.y + ink.height)) };
}

/* Capitals are kerned in pairs and form no ligatures, so their measures follow exactly from those
 * of the pairs. That spares Pango the thousands of names in a large tree. */
static TextLine
measure_capitals (Typesetter *typesetter, Style style, const char *text)
{
  TextLine line = { .text = text };
  for (const char *at = text; at[1]; at++) {
    const TextLine *pair = typeset_line (typesetter, style, (char[]){ at[0], at[1], 0 });
    line.width += pair->width;
    if (at > text)
      line.width -= typeset_line (typesetter, style, (char[]){ at[0], 0 })->width;
    line.above = MAX (line.above, pair->above);
    line.below = MAX (line.below, pair->below);
  }
  return line;
}

static TextLine *
measure (Typesetter *typesetter, Style style, const char *text)
{
  gsize capitals = strspn (text, G_CSET_A_2_Z);
  TextLine line = (capitals > 2 && !text[capitals] ? measure_capitals
                                                   : measure_shaped) (typesetter, style, text);
  return g_memdup2 (&line, sizeof line);
}

const TextLine *
typeset_line (Typesetter *typesetter, Style style, const char *text)
{
  if (!typesetter->measured[style])
    typesetter->measured[style] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  TextLine *line = g_hash_table_lookup (typesetter->measured[style], text);
  if (!line) {
    char *kept = g_strdup (text);
    line = measure (typesetter, style, kept);
    g_hash_table_insert (typesetter->measured[style], kept, line);
  }
  return line;
}

static GStrv
break_lines (Typesetter *typesetter, Style style, const char *text, double width)
{
  PangoLayout *layout = typesetter_layout (typesetter, style, text);
  pango_layout_set_width (layout, pango_units_from_double (MIN (width, G_MAXINT16)));
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  for (const GSList *item = pango_layout_get_lines_readonly (layout); item; item = item->next) {
    const PangoLayoutLine *line = item->data;
    g_autofree char *part = g_strndup (text + line->start_index, line->length);
    g_strv_builder_add (lines, g_strchomp (part));
  }
  return g_strv_builder_end (lines);
}

static gboolean
has_line_end (const char *text)
{
  return strchr (text, '\n') || strstr (text, "\u2028") || strstr (text, "\u2029");
}

double
style_leading (Style style)
{
  return LEADING * style_spec (style)->font_size;
}

static Paragraph *
paragraph_new (Typesetter *typesetter, Style style, const char *text, double width)
{
  g_autofree char *spaced = g_strdelimit (g_strdup (text), "\t", ' ');
  g_auto (GStrv) parts = break_lines (typesetter, style, spaced, width);
  Paragraph *paragraph = g_malloc (sizeof *paragraph + g_strv_length (parts) * sizeof (TextLine));
  TextBlock block = { style, paragraph->lines, .height = -style_leading (style) };
  for (; parts[block.count]; block.count++) {
    TextLine line = paragraph->lines[block.count]
        = *typeset_line (typesetter, style, parts[block.count]);
    block.width = MAX (block.width, line.width);
    block.height += style_leading (style) + line.above + line.below;
  }
  paragraph->block = block;
  return paragraph;
}

TextBlock
typeset (Typesetter *typesetter, Style style, const char *text, double width)
{
  if (!text || !*text)
    return (TextBlock){ 0 };
  const TextLine *whole
      = has_line_end (text) || strchr (text, '\t') ? NULL : typeset_line (typesetter, style, text);
  if (whole && whole->width <= width)
    return (TextBlock){ style, whole, 1, whole->width, whole->above + whole->below };

  g_autofree char *key = g_strdup_printf ("%d %a %s", style, width, text);
  Paragraph *paragraph = g_hash_table_lookup (typesetter->paragraphs, key);
  if (!paragraph) {
    paragraph = paragraph_new (typesetter, style, text, width);
    g_hash_table_insert (typesetter->paragraphs, g_steal_pointer (&key), paragraph);
  }
  return paragraph->block;
}

const char *
typesetter_missing_glyphs (const Typesetter *typesetter)
{
  return typesetter->missing_glyphs;
}
