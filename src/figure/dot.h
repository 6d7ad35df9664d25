/* Writes a Figure as DOT, for Graphviz to lay out. */
#pragma once

#include "figure/figure.h"
#include "games/problem.h"

/* PROBLEM is what the figure shows. It goes into attributes that Graphviz passes over, so that the
 * file can be read as a tree again. */
gboolean figure_write_dot (const Figure *figure, const Problem *problem, Theme theme, FILE *out,
                           GError **error);
