/* Steps through a search in the terminal. */
#pragma once

#include "api/terminal.h"
#include "figure/figure.h"

gboolean slideshow_present (const Terminal *terminal, const Figure *figure, Pace pace,
                            GError **error);
