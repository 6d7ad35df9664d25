#include "api/formats.h"

#include "base/tex.h"
#include "figure/dot.h"
#include "formats/write/tree-file.h"
#include "formats/write/writer.h"
#include "games/go/go.h"
#include "render/tikz.h"

enum { MOST_FRAMES = 2000 };

/* TeX's largest dimension is just under 16,384 of its points, which are 72.27 to the inch. */
#define TEX_LARGEST_PIXELS (16383.0 * 96 / 72.27)

static gboolean
write_dot (Renderer *renderer, FILE *out, GError **error)
{
  const Figure *figure = renderer_figure (renderer, PICTURE_STILL, error);
  Problem shown = *renderer->result.problem;
  if (renderer->result.searched)
    shown.tree = (Tree *) renderer->result.searched;
  return figure && figure_write_dot (figure, &shown, renderer->spec.rendering.theme, out, error);
}

static gboolean
write_efg (Renderer *renderer, FILE *out, GError **error)
{
  g_autoptr (Messages) remarks = messages_new ();
  gboolean written = tree_writer_run (&efg_writer, renderer->result.problem, out, "the .efg file",
                                      remarks, error);
  host_tell_all (renderer->request->host, remarks);
  return written;
}

static gboolean
write_html (Renderer *renderer, FILE *out, GError **error)
{
  Page page;
  return renderer_page (renderer, &page, error)
         && page_write (&page, renderer->spec.rendering.theme, out, error);
}

static gboolean
write_json (Renderer *renderer, FILE *out, GError **error G_GNUC_UNUSED)
{
  if (renderer->result.type->json_has_title)
    renderer->circumstances &= ~WITHOUT_TITLE;
  renderer->result.type->write_json (renderer->result.subject, renderer->options->summary, out);
  return TRUE;
}

static gboolean
write_text (Renderer *renderer, FILE *out, GError **error G_GNUC_UNUSED)
{
  result_write_text (renderer->result.type, renderer->result.subject, renderer->options->summary,
                     out);
  return TRUE;
}

static gboolean
write_tree (Renderer *renderer, FILE *out, GError **error G_GNUC_UNUSED)
{
  problem_write_outline (renderer->result.problem, out);
  return TRUE;
}

static gboolean
write_csv (Renderer *renderer, FILE *out, GError **error G_GNUC_UNUSED)
{
  renderer->result.type->write_csv (renderer->result.subject, out);
  return TRUE;
}

static gboolean
write_sgf (Renderer *renderer, FILE *out, GError **error G_GNUC_UNUSED)
{
  renderer->result.type->write_sgf (renderer->result.subject, out);
  return TRUE;
}

typedef enum { NEEDS_PICTURE, NEEDS_FIGURE, NEEDS_TEXT, NEEDS_JSON, NEEDS_CSV, NEEDS_SGF } Needs;

/* Whether a file of the format shows one picture, all the steps if --steps is given, or always all.
 */
typedef enum { HOLDS_ONE, HOLDS_STEPS_IF_ASKED, HOLDS_STEPS } Holds;

typedef struct {
  const char *extension;
  Needs needs;
  Holds holds;
  Circumstances rules_out; /* beside those that depend on the view, the size and the pace */
  SceneWriter write_scene;
  gboolean (*write) (Renderer *renderer, FILE *out, GError **error);
} Format;

static const Format formats[] = {
  { "png", NEEDS_PICTURE, HOLDS_ONE, WITHOUT_COLOURS, .write_scene = png_write },
  { "svg", NEEDS_PICTURE, HOLDS_ONE, WITHOUT_COLOURS, .write_scene = svg_write },
  { "pdf", NEEDS_PICTURE, HOLDS_STEPS_IF_ASKED, WITHOUT_COLOURS, .write_scene = pdf_write },
  { "tex", NEEDS_PICTURE, HOLDS_STEPS_IF_ASKED, WITHOUT_COLOURS | WITHOUT_TEX,
    .write_scene = tikz_write },
  { "gif", NEEDS_FIGURE, HOLDS_STEPS, WITHOUT_COLOURS, .write_scene = gif_write },
  { "html", NEEDS_FIGURE, HOLDS_STEPS, WITHOUT_COLOURS | WITHOUT_STEPS, .write = write_html },
  { "dot", NEEDS_FIGURE, HOLDS_ONE, WITHOUT_COLOURS, .write = write_dot },
  { "tree", NEEDS_FIGURE, HOLDS_ONE, WITHOUT_TITLE, .write = write_tree },
  { "efg", NEEDS_FIGURE, HOLDS_ONE, WITHOUT_TITLE, .write = write_efg },
  { "json", NEEDS_JSON, HOLDS_ONE, WITHOUT_STEPS | WITHOUT_TEXT, .write = write_json },
  { "txt", NEEDS_TEXT, HOLDS_ONE, WITHOUT_STEPS | WITHOUT_TEXT, .write = write_text },
  { "csv", NEEDS_CSV, HOLDS_ONE, .write = write_csv },
  { "sgf", NEEDS_SGF, HOLDS_ONE, .write = write_sgf },
};

static gboolean
can_take (const Result *result, const Format *format)
{
  const gboolean has[] = { [NEEDS_PICTURE] = result->type->make_figure || result->type->make_scene,
                           [NEEDS_FIGURE] = result->type->make_figure != NULL,
                           [NEEDS_TEXT] = result->type->report || result->type->write_listing,
                           [NEEDS_JSON] = result->type->write_json != NULL,
                           [NEEDS_CSV] = result->type->write_csv != NULL,
                           [NEEDS_SGF] = result->type->write_sgf && go_of (result->problem->game) };
  return has[format->needs];
}

static const Format *
find_format (const Result *result, const char *path, GError **error)
{
  const char *extensions[G_N_ELEMENTS (formats)];
  gsize count = 0;
  for (const Format *format = formats; format < formats + G_N_ELEMENTS (formats); format++) {
    if (!can_take (result, format))
      continue;
    if (path_has_extension (path, format->extension))
      return format;
    extensions[count++] = format->extension;
  }
  g_autoptr (Strings) strings = strings_new ();
  const char *list = strings_list (strings, extensions, count, "or");
  if (path_is_printed (path))
    return fail_null (error, "this cannot be written as '%s'\nUse " OPT ("to") " %s.",
                      strrchr (path, '.') + 1, list);
  return fail_null (
      error,
      "the name '%s' does not end in a format that this can be written in\nEnd it with one of %s.",
      path, list);
}

/* PATH with NUMBER in place of its %d or %02d; NULL if it has none. */
static char *
numbered (const char *path, guint number)
{
  for (const char *mark = strchr (path, '%'); mark; mark = strchr (mark + 1, '%')) {
    gsize digits = strspn (mark + 1, "0123456789");
    if (digits <= 2 && mark[1 + digits] == 'd')
      return g_strdup_printf ("%.*s%0*u%s", (int) (mark - path), path,
                              digits ? mark[digits] - '0' : 0, number, mark + digits + 2);
  }
  return NULL;
}

static gboolean
shows_steps (const Options *options, const Format *format, const char *path)
{
  g_autofree char *first = numbered (path, 0);
  return format->holds == HOLDS_STEPS || span_is_given (options->step)
         || (options->steps && (format->holds == HOLDS_STEPS_IF_ASKED || first));
}

gboolean
format_holds_steps (const char *extension)
{
  for (const Format *format = formats; format < formats + G_N_ELEMENTS (formats); format++) {
    if (span_is (span_of (extension), format->extension))
      return format->holds == HOLDS_STEPS;
  }
  return FALSE;
}

gboolean
options_need_steps (const Options *options)
{
  gboolean needs = options->steps || span_is_given (options->step) || options->interactive;
  for (guint i = 0; i < options->output.count; i++) {
    const char *dot = strrchr (options->output.items[i], '.');
    needs |= dot && format_holds_steps (dot + 1);
  }
  return needs;
}

/* The scene for the file PATH, with RENDERING set to the step or steps that it is to show. The
 * caller frees the list of steps. */
static const Scene *
choose_scene (Renderer *renderer, const Format *format, const char *path, Rendering *rendering,
              GError **error)
{
  *rendering = renderer->spec.rendering;
  if (!renderer->result.type->make_figure || !shows_steps (renderer->options, format, path))
    return renderer_scene (renderer, PICTURE_STILL, error);
  const Scene *scene = renderer_scene (renderer, PICTURE_STEPS, error);
  if (!scene)
    return NULL;
  const Figure *figure = renderer->pictures[PICTURE_STEPS].figure;
  if (span_is_given (renderer->options->step))
    return span_to_count (renderer->options->step, "this", 0, figure->animation->len - 1,
                          &rendering->step, error)
               ? scene
               : NULL;
  renderer->circumstances &= ~(WITHOUT_STEPS | WITHOUT_FRAMES);
  g_autoptr (GArray) steps = figure_steps_at (figure, renderer->spec.pace);
  if (steps->len > MOST_FRAMES)
    return fail_null (error,
                      "%s would have %u frames, and the limit is %d\n"
                      "Use " OPT ("pace cutoff") ", " OPT ("show-depth N") ", or .html.",
                      path, steps->len, MOST_FRAMES);
  rendering->step_count = steps->len;
  rendering->steps = g_memdup2 (steps->data, steps->len * sizeof (guint));
  return scene;
}

static gboolean
write_scene (Renderer *renderer, const Format *format, const Scene *scene,
             const Rendering *rendering, FILE *out, GError **error)
{
  /* Slides have one size. */
  if (format->write_scene != pdf_write || !rendering->steps)
    renderer->circumstances &= ~WITHOUT_SIZE;
  return format->write_scene (scene, rendering, out, error);
}

/* Warns if TeX will stop at the picture PATH, or make it too small. */
static void
warn_for_tex (const Renderer *renderer, const Format *format, const Scene *scene,
              const Rendering *rendering, const char *path)
{
  Host *host = renderer->request->host;
  const char *shrinking
      = format->write_scene == tikz_write ? tikz_shrinks_too_far (scene, rendering) : NULL;
  if (shrinking)
    renderer_warn_too_small (renderer, scene, shrinking);
  g_autoptr (GString) found = g_string_new (NULL);
  g_autoptr (Messages) remarks = messages_new ();
  if (format->write_scene == tikz_write)
    tikz_find_unsettable (scene, found);
  tex_warn_unsettable (found, path, remarks);
  host_tell_all (host, remarks);
  if (format->write_scene == pdf_write && !rendering->steps
      && MAX (scene->width, scene->height) * rendering_scale (rendering, scene, 1)
             > TEX_LARGEST_PIXELS)
    host_tell (host, WARNING_ON (path),
               "the page is too %s for TeX to include, which stops at 16,384 pt\nUse a smaller %s, "
               "or show less with %s or %s.",
               scene->width > scene->height ? "wide" : "tall", OPT ("scale"), OPT ("show-depth N"),
               OPT ("focus NAME"));
}

static gboolean
write_picture (Renderer *renderer, const Format *format, const char *name, FILE *out,
               GError **error)
{
  Rendering rendering;
  const Scene *scene = choose_scene (renderer, format, name, &rendering, error);
  gboolean is_written = scene && write_scene (renderer, format, scene, &rendering, out, error);
  if (is_written)
    warn_for_tex (renderer, format, scene, &rendering, name);
  g_free ((gpointer) rendering.steps);
  return is_written;
}

static gboolean
add_scene (Renderer *renderer, const Format *format, const Scene *scene, const Rendering *rendering,
           const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  FILE *out = renderer->request->host->create (renderer->request->host, path, error);
  return out
         && (write_scene (renderer, format, scene, rendering, out, &cause)
             || fail (error, "cannot write %s: %s", path, cause->message));
}

/* A PATH with a %d in it gives a file for each step. */
static gboolean
add_picture (Renderer *renderer, const Format *format, const char *path, GError **error)
{
  g_autofree char *first = numbered (path, 0);
  if (first && (!renderer->options->steps || span_is_given (renderer->options->step)))
    return fail (
        error,
        "the name '%s' is for numbered frames\nAdd " OPT ("steps") ", without " OPT ("step") ".",
        path);
  Rendering rendering;
  const Scene *scene = choose_scene (renderer, format, path, &rendering, error);
  g_autofree const guint *steps = rendering.steps;
  if (!scene)
    return FALSE;
  Rendering frame = renderer->spec.rendering;
  gboolean has_frames = first && steps;
  if (!has_frames && !add_scene (renderer, format, scene, &rendering, path, error))
    return FALSE;
  for (guint i = 0; has_frames && i < rendering.step_count; i++) {
    g_autofree char *name = numbered (path, i);
    frame.step = steps[i];
    if (!add_scene (renderer, format, scene, &frame, name, error))
      return FALSE;
  }
  warn_for_tex (renderer, format, scene, has_frames ? &frame : &rendering, path);
  return TRUE;
}

/* Writes PATH in the format that NAME ends in. */
static gboolean
add_file (Renderer *renderer, const char *name, const char *path, GError **error)
{
  const Format *format = find_format (&renderer->result, name, error);
  if (!format)
    return FALSE;
  renderer->circumstances &= ~format->rules_out;
  if (format->write_scene)
    return add_picture (renderer, format, path, error);
  FILE *out = renderer->request->host->create (renderer->request->host, path, error);
  return out && format->write (renderer, out, error);
}

static gboolean
add_attachment (Renderer *renderer, const Attachment *attachment, GError **error)
{
  const char *path = G_STRUCT_MEMBER (const char *, renderer->options, attachment->path);
  if (!path)
    return TRUE;
  g_autofree char *name
      = attachment->format ? g_strconcat (".", attachment->format, NULL) : g_strdup (path);
  ResultType borrowed = *attachment->type;
  borrowed.free = NULL;
  Result result = { &borrowed, renderer->result.subject, .problem = renderer->result.problem };
  g_autoptr (Renderer) own = renderer_new (renderer->request, result, error);
  if (!own)
    return FALSE;
  own->is_attachment = TRUE;
  gboolean is_added = add_file (own, name, path, error);
  renderer->circumstances &= own->circumstances;
  return is_added;
}

gboolean
renderer_check_names (const Renderer *renderer, GError **error)
{
  for (guint i = 0; i < renderer->options->output.count; i++) {
    if (!find_format (&renderer->result, renderer->options->output.items[i], error))
      return FALSE;
  }
  return TRUE;
}

gboolean
renderer_save (Renderer *renderer, GError **error)
{
  const Request *request = renderer->request;
  for (const Attachment *attachment = renderer->result.type->attachments;
       attachment && attachment->type; attachment++) {
    if (!add_attachment (renderer, attachment, error))
      return FALSE;
  }
  for (guint i = 0; i < request->options.output.count; i++) {
    const char *path = request->options.output.items[i];
    if (!add_file (renderer, path, path, error))
      return FALSE;
  }
  if (renderer->options->practice && !renderer->pictures[PICTURE_PAGE].scene)
    return fail (error, OPT ("practice") " needs -o FILE.html");
  if (span_is_given (renderer->options->step) && !renderer->pictures[PICTURE_STEPS].scene)
    return fail (error, OPT ("step") " needs a picture to draw, as in -o step.png");
  if (!request->host->commit (request->host, error))
    return FALSE;
  renderer_remark (renderer);
  return TRUE;
}

gboolean
renderer_write (Renderer *renderer, const char *extension, FILE *out, GError **error)
{
  g_autofree char *name = g_strconcat (".", extension, NULL);
  const Format *format = find_format (&renderer->result, name, error);
  if (!format)
    return FALSE;
  renderer->circumstances &= ~format->rules_out;
  if (!format->write_scene)
    return format->write (renderer, out, error);
  if (!write_picture (renderer, format, name, out, error))
    return FALSE;
  renderer_remark (renderer);
  return TRUE;
}
