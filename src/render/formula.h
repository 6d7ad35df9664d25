/* Sets a parsed formula as mathematics. */
#pragma once

#include "base/maths.h"
#include "render/scene.h"

/* A row is a scene whose baseline is at y = 0, and whose width says where the next thing goes.
 * These add to its end. ATOM goes without its neighbours, but with the gap after it. */
void row_add_text (Scene *row, Style style, const char *text);
void row_add_atom (Scene *row, Style style, const Atom *atom, gboolean is_display);
