#include "render/typesetter.h"

/* As shares of the font's size. */
#define CAPITAL_HEIGHT 0.73
#define DESCENDER_DEPTH 0.21
#define LEADING 0.2
#define TEXT_LEADING 0.34 /* the long lines of a sheet need more */

typedef struct {
  TextBlock block;
  TextLine lines[];
} Paragraph;

struct Typesetter {
  const TextMeasurer *measurer;
  gpointer fonts;
  GHashTable *measured[FONT_COUNT]; /* text → TextLine */
  /* "style width text" → Paragraph. The sheets of a class share most of theirs. */
  GHashTable *paragraphs;
  const char *missing_glyphs;
};

Typesetter *
typesetter_new (const TextMeasurer *measurer)
{
  Typesetter typesetter
      = { measurer, measurer->open (),
          .paragraphs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
  return g_memdup2 (&typesetter, sizeof typesetter);
}

void
typesetter_free (Typesetter *typesetter)
{
  for (guint style = 0; style < FONT_COUNT; style++)
    g_clear_pointer (&typesetter->measured[style], g_hash_table_unref);
  typesetter->measurer->close (typesetter->fonts);
  g_hash_table_unref (typesetter->paragraphs);
  g_free (typesetter);
}

gpointer
typesetter_fonts (const Typesetter *typesetter)
{
  return typesetter->fonts;
}

static TextLine
measure_shaped (Typesetter *typesetter, Style style, const char *text)
{
  TextExtent extent = typesetter->measurer->measure (typesetter->fonts, style, text);
  if (!typesetter->missing_glyphs && extent.lacks_glyphs)
    typesetter->missing_glyphs = text;
  double size = style_font_size (style);
  return (TextLine){ text, extent.width, MAX (CAPITAL_HEIGHT * size, extent.above),
                     MAX (DESCENDER_DEPTH * size, extent.below) };
}

/* Capitals are kerned in pairs and form no ligatures, so their measures follow exactly from those
 * of the pairs. That spares the measurer the thousands of names in a large tree. */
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

const TextLine *
typeset_line (Typesetter *typesetter, Style style, const char *text)
{
  if (!typesetter->measured[style])
    typesetter->measured[style] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  TextLine *line = g_hash_table_lookup (typesetter->measured[style], text);
  if (!line) {
    char *kept = g_strdup (text);
    gsize capitals = strspn (text, G_CSET_A_2_Z);
    TextLine measured = capitals > 2 && !text[capitals] ? measure_capitals (typesetter, style, kept)
                                                        : measure_shaped (typesetter, style, kept);
    line = g_memdup2 (&measured, sizeof measured);
    g_hash_table_insert (typesetter->measured[style], kept, line);
  }
  return line;
}

static gboolean
has_line_end (const char *text)
{
  return strchr (text, '\n') || strstr (text, "\u2028") || strstr (text, "\u2029");
}

double
style_leading (Style style)
{
  return (style_spec (style)->serif ? TEXT_LEADING : LEADING) * style_spec (style)->font_size;
}

static Paragraph *
paragraph_new (Typesetter *typesetter, Style style, const char *text, double width)
{
  g_autofree char *spaced = g_strdelimit (g_strdup (text), "\t", ' ');
  g_auto (GStrv) parts
      = typesetter->measurer->break_lines (typesetter->fonts, style, spaced, width);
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

gboolean
typesetter_warn (const Typesetter *typesetter, Host *host)
{
  if (typesetter->missing_glyphs)
    host_warn (host,
               "no installed font has all the characters of '%s'\nInstall one "
               "that does, such as Noto.",
               typesetter->missing_glyphs);
  return typesetter->missing_glyphs != NULL;
}
