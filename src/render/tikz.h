/* What TikZ offers beside its back end. */
#pragma once

#include "render/scene.h"

/* As tex_write_text(), but a sign that the text fonts lack is written as one that looks like it. */
void tikz_write_text (const char *text, FILE *out);

/* As tex_find_unsettable(), for a TEXT that is written in that way, and for all the text of SCENE.
 */
void tikz_find_unsettable_in (const char *text, GString *found);
void tikz_find_unsettable (const Scene *scene, GString *found);
