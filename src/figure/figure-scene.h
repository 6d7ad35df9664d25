/* Lays a Figure out as a Scene. */
#pragma once

#include "figure/figure.h"
#include "render/scene.h"

/* What goes before "node-N" and "edge-N" in the groups of SHAPE. */
const char *group_prefix (Shape shape);

/* Groups are called node-N and edge-N, where N is the node's index in the tree, breadth first. */
Scene *figure_scene (const Figure *figure, Typesetter *typesetter);

/* The same without the title, the sentences and the legend, for a page that shows those itself. */
Scene *figure_stage (const Figure *figure, Typesetter *typesetter);
