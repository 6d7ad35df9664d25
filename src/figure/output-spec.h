/* The options that say how a result is shown. */
#pragma once

#include "base/options.h"
#include "figure/figure.h"
#include "figure/view.h"
#include "render/backend.h"

extern const OptionGroup output_options, steps_options, look_options, view_options;

/* For pictures other than trees, in place of view_options. */
extern const OptionGroup caption_options;

typedef struct {
  View view;
  Rendering rendering;
  Pace pace;

} OutputSpec;

/* TREE is what --focus names a node of; it may be NULL. */
gboolean output_spec_read (const Options *options, const Tree *tree, OutputSpec *spec,
                           GError **error);
