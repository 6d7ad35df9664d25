/* The back ends, which write a Scene as a file. */
#pragma once

#include "base/error.h"
#include "render/scene.h"

#include <stdio.h>

typedef struct {
  Theme theme;
  double scale;          /* 0 for the format's default */
  double width;          /* in pixels, instead of a scale; or 0 */
  gboolean is_for_paper; /* the width was given as a length, so a PNG has finer dots than pixels */
  gboolean standalone;   /* TikZ as a whole document */
  guint step;            /* the one to draw, of a scene that has steps */
  const guint *steps;    /* or, for a format that holds several, these */
  guint step_count;
} Rendering;

#define POINTS_PER_PIXEL 0.75

typedef gboolean (*SceneWriter) (const Scene *scene, const Rendering *rendering, FILE *out,
                                 GError **error);

gboolean png_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error);
gboolean pdf_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error);
gboolean svg_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error);

gboolean tikz_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error);

gboolean gif_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error);

static inline double
rendering_scale (const Rendering *rendering, const Scene *scene, double by_default)
{
  if (rendering->width > 0)
    return rendering->width / scene->width;
  return rendering->scale > 0 ? rendering->scale : by_default;
}

#define TOO_LARGE_FIX                                                                              \
  "Write .svg, or show less with " OPT ("show-depth N") ", " OPT ("collapse-pruned") " or " OPT (  \
      "focus NAME") "."
