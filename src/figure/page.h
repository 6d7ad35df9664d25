/* What surrounds a drawing: the title above, the legend below, and the margins. */
#pragma once

#include "figure/figure.h"
#include "figure/view.h"
#include "render/scene.h"

/* Moves what SCENE holds into place, adds the rest, and sets the size of the page. LEGEND holds
 * LegendEntry. Any but the scene may be NULL. */
void page_surround (Scene *scene, const char *title, const char *subtitle, const GArray *legend);

/* The small drawing of each entry of LEGEND, all at the origin, each in a group of its own. */
Scene *legend_samples (const GArray *legend, Typesetter *typesetter);

/* The width between the margins for a drawing that is DRAWING wide: text may need more. */
double page_width (Typesetter *typesetter, double drawing, const char *title, const char *subtitle,
                   const GArray *legend);

/* As page_surround(), but VIEW may replace the title, or hide it or the legend. */
void page_surround_as_viewed (Scene *scene, const View *view, const char *title,
                              const char *subtitle, const LegendEntry *entries, guint count);

/* What fills SAMPLE_LIGHT, SAMPLE_MIDDLE or SAMPLE_DARK. */
static inline Style
shade_style (Sample sample)
{
  return STYLE_HEAT + (sample - SAMPLE_LIGHT) * (HEAT_STEPS / 2 - 1);
}
