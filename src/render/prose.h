/* Sets text that may hold markup. */
#pragma once

#include "base/markup.h"
#include "render/scene.h"

/* Sets TEXT, which may be NULL, from its top left CORNER, wrapped at WIDTH. Returns the height. */
double scene_prose (Scene *scene, Style style, const char *text, Point corner, double width);

/* The same in a scene of its own, from (0, 0), with the width and height that the text takes. */
Scene *prose_scene (Typesetter *typesetter, Style style, const char *text, double width);
