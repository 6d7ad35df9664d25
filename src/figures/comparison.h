/* The four orderings of a comparison in one picture. */
#pragma once

#include "figures/view.h"
#include "render/scene.h"
#include "report/comparison.h"

Scene *comparison_scene (const Comparison *comparison, const View *view, Typesetter *typesetter,
                         GError **error);
