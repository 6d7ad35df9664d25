/* Measures and wraps text with Pango, unhinted, so that it measures the same at every scale. */
#pragma once

#include "render/style.h"

#include <pango/pango.h>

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

Typesetter *typesetter_new (void);
void typesetter_free (Typesetter *typesetter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Typesetter, typesetter_free)

/* Breaks TEXT, which may be NULL, at its line ends and to fit WIDTH. The lines belong to the
 * typesetter. */
TextBlock typeset (Typesetter *typesetter, Style style, const char *text, double width);

/* TEXT on one line, however long. */
const TextLine *typeset_line (Typesetter *typesetter, Style style, const char *text);

/* The space between the lines of a block. */
double style_leading (Style style);

/* TEXT, shaped and ready to draw. It serves until the next call on the typesetter. */
PangoLayoutLine *typesetter_shape (Typesetter *typesetter, Style style, const char *text);

/* The first text that held a character for which no font is installed, or NULL. */
const char *typesetter_missing_glyphs (const Typesetter *typesetter);
