#include "api/renderer.h"

#include "figure/figure-scene.h"
#include "methods/depth-first/defaults.h"
#include "render/tikz.h"

#define CM_PER_PIXEL (2.54 / 96)
#define WIDEST_FOR_PRINT 2100.0 /* twice a landscape page */

/* A page can be panned and zoomed, and so is folded only if it is larger than this. */
enum { MOST_PAGE_NODES = 5000 };

Renderer *
renderer_new (const Request *request, Result result, GError **error)
{
  if (!result.subject)
    return NULL;
  g_autoptr (Renderer) renderer = g_new (Renderer, 1);
  *renderer = (Renderer){ request, &request->options, result, .circumstances = NOTHING_WRITTEN };
  return output_spec_read (&request->options, result.problem ? result.problem->tree : NULL,
                           &renderer->spec, error)
             ? g_steal_pointer (&renderer)
             : NULL;
}

static void
picture_clear (Picture *picture)
{
  g_clear_pointer (&picture->scene, scene_free);
  g_clear_pointer (&picture->figure, figure_free);
}

void
renderer_free (Renderer *renderer)
{
  for (PictureKind kind = 0; kind < PICTURE_KINDS; kind++)
    picture_clear (&renderer->pictures[kind]);
  g_clear_pointer (&renderer->typesetter, typesetter_free);
  if (renderer->result.type->free)
    renderer->result.type->free (renderer->result.subject);
  g_free (renderer);
}

static void
note_picture (Renderer *renderer)
{
  const Problem *problem = renderer->result.problem;
  renderer->circumstances &= ~WITHOUT_PICTURE;
  if (view_shows (&renderer->spec.view, SHOW_TITLE))
    renderer->circumstances &= ~WITHOUT_TITLE;
  if (renderer->is_attachment)
    return;
  renderer->circumstances &= ~WITHOUT_TREE_PICTURE;
  if (problem && problem->game && problem->game->type->board)
    renderer->circumstances &= ~WITHOUT_BOARDS;
}

const Figure *
renderer_figure (Renderer *renderer, PictureKind kind, GError **error)
{
  const Result *result = &renderer->result;
  if (renderer->pictures[kind].figure)
    return renderer->pictures[kind].figure;
  if (!result->type->make_figure)
    return fail_null (error, "this result has no steps");
  note_picture (renderer);
  View view = renderer->spec.view;
  view.has_steps = kind == PICTURE_STEPS || kind == PICTURE_PAGE;
  view.is_on_page = kind >= PICTURE_STILL_PAGE && !renderer->options->practice
                    && !renderer->options->interactive;
  /* A bad step is reported when the number of steps is known. */
  if (kind == PICTURE_STEPS && span_is_given (renderer->options->step))
    span_to_count (renderer->options->step, "this", 0, G_MAXINT, &view.step, NULL);
  /* Layout keeps room for these notes, and on a practice page that room would tell which nodes are
   * visited. */
  if (kind == PICTURE_PAGE && renderer->options->practice)
    view.hidden |= 1U << SHOW_WINDOWS | 1U << SHOW_TRUE | 1U << SHOW_PATH | 1U << SHOW_BOUNDS
                   | 1U << SHOW_SUMS;
  view.has_depth |= kind >= PICTURE_STILL_PAGE && result->problem->tree->count <= MOST_PAGE_NODES;
  return renderer->pictures[kind].figure
         = result->type->make_figure (result->subject, &view, error);
}

static gboolean
is_too_small (const Renderer *renderer, const Scene *scene)
{
  return renderer->spec.rendering.width > 0
         && renderer->spec.rendering.width < LEAST_READABLE_SCALE * scene->width;
}

/* A tree that --width would make too small to read is folded further instead. */
const Scene *
renderer_scene (Renderer *renderer, PictureKind kind, GError **error)
{
  const Result *result = &renderer->result;
  Picture *picture = &renderer->pictures[kind];
  if (!renderer->typesetter)
    renderer->typesetter = typesetter_new (renderer->request->host->measurer);
  note_picture (renderer);
  if (!picture->scene && result->type->make_scene && kind == PICTURE_STILL)
    return picture->scene = result->type->make_scene (result->subject, &renderer->spec.view,
                                                      renderer->typesetter, error);
  while (!picture->scene && renderer_figure (renderer, kind, error)) {
    picture->scene = (kind >= PICTURE_STILL_PAGE ? figure_stage : figure_scene) (
        picture->figure, renderer->typesetter);
    guint tips = figure_count_tips (picture->figure), asked = renderer->spec.view.most_tips;
    if (kind >= PICTURE_STILL_PAGE || !is_too_small (renderer, picture->scene)
        || renderer->spec.view.has_depth || tips <= FEWEST_TIPS || (asked > 0 && tips > asked))
      break;
    renderer->circumstances &= ~WITHOUT_SIZE;
    renderer->spec.view.most_tips = tips * 3 / 4;
    picture_clear (picture);
  }
  return picture->scene;
}

gboolean
renderer_page (Renderer *renderer, Page *page, GError **error)
{
  gboolean is_practice = renderer->options->practice;
  const SearchResult *search
      = renderer->result.type == &search_type ? renderer->result.subject : NULL;
  if (is_practice && !(search && search->trace))
    return fail (error, OPT ("practice") " needs one search of leaves that are plain numbers\nUse "
                                         "minimax, alphabeta or expectimax on such a tree.");
  if (is_practice && spec_lists_calls (&search->spec))
    return fail (error, OPT ("practice") " is not for Scout, MTD(f), a table or a window at the "
                                         "root\nSet such a question with " OTHER_COMMAND (
                                             "worksheet") ", or use Practise in the playground.");
  if (!is_practice)
    renderer->circumstances &= ~WITHOUT_FRAMES;
  const Scene *stage = renderer_scene (renderer, PICTURE_PAGE, error);
  const Figure *figure = renderer->pictures[PICTURE_PAGE].figure;
  if (stage && is_practice && figure->nodes->len != renderer->result.problem->tree->count)
    return fail (error, OPT ("practice") " needs the whole tree, and this one is folded");
  *page = (Page){ figure,
                  stage,
                  renderer->spec.pace,
                  is_practice ? search : NULL,
                  renderer->request,
                  renderer->result.problem,
                  .title = renderer->spec.view.title };
  return stage != NULL;
}

void
renderer_warn_too_small (const Renderer *renderer, const Scene *scene, const char *cause)
{
  double width = LEAST_READABLE_SCALE * scene->width;
  host_warn (
      renderer->request->host,
      "%s, the text is too small to read\nGive the picture %.0f by %.0f cm (%.0f pixels across)%s.",
      cause, ceil (width * CM_PER_PIXEL),
      ceil (LEAST_READABLE_SCALE * scene->height * CM_PER_PIXEL), ceil (width),
      renderer->result.type->make_figure ? ", or show less with " OPT ("show-depth N") ", " OPT (
          "focus NAME") " or " OPT ("hide LIST")
                                         : "");
}

void
renderer_remark (const Renderer *renderer)
{
  Host *host = renderer->request->host;
  const Picture *picture = renderer->pictures;
  while (!picture->figure && !picture->scene && picture < &renderer->pictures[PICTURE_PAGE])
    picture++;
  const Scene *printed = picture >= &renderer->pictures[PICTURE_STILL_PAGE] ? NULL : picture->scene;
  if (picture->figure && picture->figure->folding_note)
    host_note (host, "%s", picture->figure->folding_note);
  if (printed && is_too_small (renderer, printed))
    renderer_warn_too_small (renderer, printed, "at this " OPT ("width"));
  else if (printed && printed->width > WIDEST_FOR_PRINT && !renderer->spec.view.has_depth)
    host_note (host, "The picture is too wide to read on one page; show less "
                     "with " OPT ("show-depth N") " or " OPT ("focus NAME") ".");
  if (renderer->typesetter)
    typesetter_warn (renderer->typesetter, host);
}
