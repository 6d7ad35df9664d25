/* The system's fonts, through Pango. Text is unhinted, so it measures the same at every scale. */
#pragma once

#include "render/typesetter.h"

#include <pango/pangocairo.h>

extern const TextMeasurer pango_measurer;

/* TEXT, shaped and ready to draw. It is valid until the next call on TYPESETTER, which must measure
 * with pango_measurer. */
PangoLayoutLine *typesetter_shape (Typesetter *typesetter, Style style, const char *text);
