/* Paints a Scene with cairo, for the back ends that use it. */
#pragma once

#include "render/scene.h"

#include <cairo.h>

/* Fills the page and paints the scene on it as it is at STEP, SCALE times its size. */
void scene_paint (const Scene *scene, Theme theme, guint step, cairo_t *cr, double scale);
