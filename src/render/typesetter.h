/* Sets text in lines and blocks, and remembers what it has measured. */
#pragma once

#include "base/host.h"
#include "render/style.h"

typedef struct {
  double width;
  double above, below; /* how far the ink reaches from the baseline */
  gboolean lacks_glyphs;
} TextExtent;

/* All that layout needs to know about fonts. The command line asks Pango, and a browser could ask
 * its canvas. FONTS is what open() returned. */
typedef struct TextMeasurer {
  gpointer (*open) (void);
  void (*close) (gpointer fonts);
  TextExtent (*measure) (gpointer fonts, Style style, const char *text);
  /* Breaks TEXT at its line ends and to fit WIDTH. The caller frees the lines. */
  GStrv (*break_lines) (gpointer fonts, Style style, const char *text, double width);
} TextMeasurer;

typedef struct Typesetter Typesetter;

typedef struct {
  const char *text;
  double width;
  double above, below; /* the baseline; at least what capitals and descenders take */
} TextLine;

/* Lines of one style. The zeroed block is empty. */
typedef struct {
  Style style;
  const TextLine *lines;
  guint count;
  double width, height;
} TextBlock;

Typesetter *typesetter_new (const TextMeasurer *measurer);
void typesetter_free (Typesetter *typesetter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Typesetter, typesetter_free)

/* Breaks TEXT, which may be NULL, at its line ends and to fit WIDTH. The lines belong to the
 * typesetter. */
TextBlock typeset (Typesetter *typesetter, Style style, const char *text, double width);

/* TEXT on one line, however long. */
const TextLine *typeset_line (Typesetter *typesetter, Style style, const char *text);

/* The space between the lines of a block. */
double style_leading (Style style);

/* What the measurer's open() returned. */
gpointer typesetter_fonts (const Typesetter *typesetter);

/* Tells HOST of the first text, if any, that held a character for which no font is installed.
 * Returns whether there was one. */
gboolean typesetter_warn (const Typesetter *typesetter, Host *host);
