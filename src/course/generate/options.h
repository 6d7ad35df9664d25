/* The options that describe a tree to generate, for generate and worksheet. */
#pragma once

#include "base/request.h"
#include "course/generate/spec.h"

extern const OptionGroup shape_options, demand_options;

/* LIKE is the tree whose shape is to be kept, or NULL. It must outlive SPEC. */
gboolean spec_read (const Request *request, const Problem *like, GeneratorSpec *spec,
                    GError **error);
