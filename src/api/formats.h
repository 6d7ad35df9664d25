/* The formats that a result can be written in, by extension. */
#pragma once

#include "api/renderer.h"

/* Whether a file with this EXTENSION always shows every step. */
gboolean format_holds_steps (const char *extension);

/* Whether a search must keep its steps, for the text or for a picture. */
gboolean options_need_steps (const Options *options);

/* Fails if a file's extension would, so that long work is not done in vain. */
gboolean renderer_check_names (const Renderer *renderer, GError **error);

/* Writes every file that the request names, and has the host commit them. */
gboolean renderer_save (Renderer *renderer, GError **error);

gboolean renderer_write (Renderer *renderer, const char *extension, FILE *out, GError **error);
