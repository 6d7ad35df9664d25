/* Checks that a scene is fit to print. */
#pragma once

#include "render/scene.h"

/* Nothing is clipped, no two texts overlap, text and nodes do not overlap unless the one is wholly
 * inside the other, no two nodes overlap, and no edge or cut runs through a text or a node. */
void assert_scene_is_clean (const Scene *scene);
