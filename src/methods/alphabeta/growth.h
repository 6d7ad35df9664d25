/* The growth of the searches, as a table, as JSON and as a plot. */
#pragma once

#include "render/scene.h"
#include "search/growth.h"

#include <stdio.h>

void growth_write_text (const Growth *growth, FILE *out);
void growth_write_json (const Growth *growth, FILE *out);
Scene *growth_scene (const Growth *growth, Typesetter *typesetter);
