/* The options that shape a picture. */
#pragma once

#include "base/request.h"
#include "figure/view.h"
#include "render/backend.h"

extern const OptionGroup look_options, view_options;

/* For pictures that are no trees, in place of view_options. */
extern const OptionGroup caption_options;

gboolean picture_read_rendering (const Request *request, Rendering *rendering, GError **error);

void picture_warn_of_missing_glyphs (const Typesetter *typesetter);

/* TREE is what --focus names a node of. */
gboolean picture_read_view (const Request *request, const Tree *tree, View *view, GError **error);
