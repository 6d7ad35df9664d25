/* One page for the instructor: the scores, the hardest questions, the commonest misconceptions and
 * what is left to review. */
#pragma once

#include "figure/result.h"

/* For ResultType.make_scene. The subject is a Gradebook. */
Scene *class_report (gconstpointer subject, const View *view, Typesetter *typesetter,
                     GError **error);
