/* The pictures of a UCT result: its tree, and its scores against c. */
#pragma once

#include "figure/figure.h"
#include "figure/view.h"
#include "methods/uct/result.h"
#include "render/scene.h"

/* UCT must outlive the figure. */
Figure *uct_figure (gconstpointer subject, const View *view, GError **error);

Scene *uct_plot (gconstpointer subject, const View *view, Typesetter *typesetter, GError **error);
