#include "cli/delivery.h"

#include "figure/figure-scene.h"

/* Below this scale the smallest text is under six pixels high. */
#define LEAST_READABLE_SCALE 0.5
#define WIDEST_FOR_PRINT 2100.0 /* twice a landscape page */

/* A page can be panned and zoomed, and so is folded only if it is larger than this. */
enum { MOST_PAGE_NODES = 5000 };

gboolean
delivery_init (Delivery *delivery, const Request *request, const Result *result, GError **error)
{
  static const char *const paces[] = { "fine", "node", "cutoff", NULL };
  guint pace = PACE_FINE;
  *delivery = (Delivery){ .request = request, .result = result };
  if (!request_choice (request, "pace", paces, &pace, error))
    return FALSE;
  delivery->pace = pace;
  return picture_read_rendering (request, &delivery->rendering, error)
         && picture_read_view (request, result->problem ? result->problem->tree : NULL,
                               &delivery->view, error);
}

static void
picture_clear (Picture *picture)
{
  g_clear_pointer (&picture->scene, scene_free);
  g_clear_pointer (&picture->figure, figure_free);
}

void
delivery_clear (Delivery *delivery)
{
  for (Cut cut = 0; cut < CUT_COUNT; cut++)
    picture_clear (&delivery->pictures[cut]);
  g_clear_pointer (&delivery->typesetter, typesetter_free);
}

const Figure *
delivery_figure (Delivery *delivery, Cut cut, GError **error)
{
  const Result *result = delivery->result;
  if (delivery->pictures[cut].figure)
    return delivery->pictures[cut].figure;
  if (!result->make_figure)
    return fail_null (error, "this result has no steps");
  View view = delivery->view;
  view.has_steps = cut != CUT_STILL;
  /* The room that is kept for a window would tell which nodes are visited. */
  if (cut == CUT_PAGE && request_has (delivery->request, "practice"))
    view.hidden |= 1U << SHOW_WINDOWS | 1U << SHOW_TRUE | 1U << SHOW_PATH | 1U << SHOW_BOUNDS
                   | 1U << SHOW_SUMS;
  view.has_depth |= cut == CUT_PAGE && !result->problem->tree->is_mcts
                    && result->problem->tree->count <= MOST_PAGE_NODES;
  return delivery->pictures[cut].figure = result->make_figure (result->subject, &view, error);
}

static gboolean
is_too_small (const Delivery *delivery, const Scene *scene)
{
  return delivery->rendering.width > 0
         && delivery->rendering.width < LEAST_READABLE_SCALE * scene->width;
}

/* A tree that --width would shrink to dust is folded further instead. */
const Scene *
delivery_scene (Delivery *delivery, Cut cut, GError **error)
{
  const Result *result = delivery->result;
  Picture *picture = &delivery->pictures[cut];
  if (!delivery->typesetter)
    delivery->typesetter = typesetter_new (delivery->request->host->measurer);
  if (!picture->scene && result->make_scene && cut == CUT_STILL)
    return picture->scene
           = result->make_scene (result->subject, &delivery->view, delivery->typesetter, error);
  while (!picture->scene && delivery_figure (delivery, cut, error)) {
    picture->scene
        = (cut == CUT_PAGE ? figure_stage : figure_scene) (picture->figure, delivery->typesetter);
    guint tips = figure_count_tips (picture->figure), asked = delivery->view.most_tips;
    if (cut == CUT_PAGE || !is_too_small (delivery, picture->scene) || delivery->view.has_depth
        || tips <= FEWEST_TIPS || (asked > 0 && tips > asked))
      break;
    delivery->view.most_tips = tips * 3 / 4;
    picture_clear (picture);
  }
  return picture->scene;
}

void
delivery_remark (const Delivery *delivery)
{
  const Picture *picture = delivery->pictures;
  while (!picture->figure && !picture->scene && picture < &delivery->pictures[CUT_PAGE])
    picture++;
  const Scene *printed = picture == &delivery->pictures[CUT_PAGE] ? NULL : picture->scene;
  if (picture->figure && picture->figure->folding_note)
    fprintf (stderr, "%s\n", picture->figure->folding_note);
  if (printed && is_too_small (delivery, printed))
    fputs ("plytree: warning: at this --width the text is too small to read\n", stderr);
  else if (printed && printed->width > WIDEST_FOR_PRINT && !delivery->view.has_depth)
    fputs ("The picture is too wide to read on one page; show less with --show-depth N or --focus "
           "NAME.\n",
           stderr);
  if (delivery->typesetter)
    picture_warn_of_missing_glyphs (delivery->typesetter);
}
