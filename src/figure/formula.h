/* Sets a formula that is written in plain text as mathematics. */
#pragma once

#include "base/strings.h"
#include "render/scene.h"

/* Draws TEXT on one line, in the style of a legend, from AT on its baseline. "√(x)" gets a root
 * sign with a bar, and "N_word" a subscript. Neither nests. It takes no more room than the plain
 * text. */
void formula_draw (Scene *scene, const char *text, Point at);

/* TEXT as plain words, with each subscript in brackets: "N(parent)". */
const char *formula_flatten (Strings *strings, const char *text);
