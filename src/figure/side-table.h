/* A table that stands beside a picture, and may fill step by step. */
#pragma once

#include "figure/figure.h"
#include "render/scene.h"

/* To the right of all that SCENE has so far. */
void side_table_draw (Scene *scene, const SideTable *table);
