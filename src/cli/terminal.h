/* Steps through a search in the terminal, with the keys of the HTML page. */
#pragma once

#include "figure/figure.h"

gboolean terminal_play (const Figure *figure, Pace pace, GError **error);
