/* The four orderings of a comparison in one picture. */
#pragma once

#include "figure/view.h"
#include "methods/alphabeta/comparison.h"
#include "render/scene.h"

Scene *comparison_scene (gconstpointer comparison, const View *view, Typesetter *typesetter,
                         GError **error);
