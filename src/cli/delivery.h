/* One result on its way into files. Its figures and scenes are made for the first file that needs
 * them. */
#pragma once

#include "cli/output.h"

typedef enum { CUT_STILL, CUT_STEPS, CUT_PAGE, CUT_COUNT } Cut;

typedef struct {
  Figure *figure;
  Scene *scene;
} Picture;

typedef struct {
  const Request *request;
  const Result *result;
  View view;
  Rendering rendering;
  Pace pace;
  Typesetter *typesetter;
  Picture pictures[CUT_COUNT];
} Delivery;

gboolean delivery_init (Delivery *delivery, const Request *request, const Result *result,
                        GError **error);
void delivery_clear (Delivery *delivery);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Delivery, delivery_clear)

const Figure *delivery_figure (Delivery *delivery, Cut cut, GError **error);
const Scene *delivery_scene (Delivery *delivery, Cut cut, GError **error);

/* Says on standard error what a user should know of the pictures that were made. */
void delivery_remark (const Delivery *delivery);
