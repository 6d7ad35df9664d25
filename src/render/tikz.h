/* What TikZ offers beside its back end. */
#pragma once

#include "render/backend.h"

/* Below this scale the smallest text is under six pixels high. */
#define LEAST_READABLE_SCALE 0.5

/* If a usual document would shrink SCENE to under that, words that say so; else NULL. */
const char *tikz_shrinks_too_far (const Scene *scene, const Rendering *rendering);

/* As tex_write_text(), but a sign that the text fonts lack is written as one that looks like it. */
void tikz_write_text (const char *text, FILE *out);

/* As tex_find_unsettable(), for a TEXT that is written in that way, and for all the text of SCENE.
 */
void tikz_find_unsettable_in (const char *text, GString *found);
void tikz_find_unsettable (const Scene *scene, GString *found);
