/* Writes a Figure as DOT, for Graphviz to lay out. */
#pragma once

#include "figures/figure.h"

gboolean figure_write_dot (const Figure *figure, Theme theme, FILE *out, GError **error);
