#include "cli/output.h"

#include "cli/delivery.h"
#include "cli/terminal.h"
#include "figure/dot.h"
#include "formats/tree-write.h"
#include "formats/writer.h"
#include "web/page.h"

enum { MOST_FRAMES = 2000 };

const OptionGroup output_options
    = { "Output",
        OPTIONS ({ "output", "FILE", "write a file, by its extension; repeatable", .letter = 'o' },
                 { "json", .help = "print one JSON object instead of text" },
                 { "summary", .help = "leave out all that is per node" }) };

static gboolean
write_dot (Delivery *delivery, FILE *out, GError **error)
{
  const Figure *figure = delivery_figure (delivery, CUT_STILL, error);
  Problem shown = *delivery->result->problem;
  if (delivery->result->search)
    shown.tree = (Tree *) delivery->result->search->tree;
  return figure && figure_write_dot (figure, &shown, delivery->rendering.theme, out, error);
}

static gboolean
write_efg (Delivery *delivery, FILE *out, GError **error)
{
  g_autoptr (GString) remarks = g_string_new (NULL);
  gboolean written = tree_writer_run (&efg_writer, delivery->result->problem, out, "the .efg file",
                                      remarks, error);
  fputs (remarks->str, stderr);
  return written;
}

static gboolean
write_html (Delivery *delivery, FILE *out, GError **error)
{
  gboolean is_practice = request_has (delivery->request, "practice");
  if (is_practice && !delivery->result->search)
    return fail (error, "--practice is for minimax, alphabeta and expectimax");
  const Scene *stage = delivery_scene (delivery, CUT_PAGE, error);
  const Figure *figure = delivery->pictures[CUT_PAGE].figure;
  if (stage && is_practice && figure->nodes->len != delivery->result->problem->tree->count)
    return fail (error, "--practice needs the whole tree, and this one is folded");
  return stage
         && page_write (&(Page){ figure, stage, delivery->pace,
                                 is_practice ? delivery->result->search : NULL },
                        &delivery->rendering, out, error);
}

static gboolean
write_json (Delivery *delivery, FILE *out, GError **error G_GNUC_UNUSED)
{
  delivery->result->write_json (delivery->result->subject,
                                request_has (delivery->request, "summary"), out);
  return TRUE;
}

static gboolean
write_text (Delivery *delivery, FILE *out, GError **error G_GNUC_UNUSED)
{
  delivery->result->write_text (delivery->result->subject,
                                request_has (delivery->request, "summary"), out);
  return TRUE;
}

static gboolean
write_tree (Delivery *delivery, FILE *out, GError **error G_GNUC_UNUSED)
{
  problem_write_outline (delivery->result->problem, out);
  return TRUE;
}

static gboolean
write_csv (Delivery *delivery, FILE *out, GError **error G_GNUC_UNUSED)
{
  delivery->result->write_csv (delivery->result->subject, out);
  return TRUE;
}

static gboolean
write_sgf (Delivery *delivery, FILE *out, GError **error G_GNUC_UNUSED)
{
  delivery->result->write_sgf (delivery->result->subject, out);
  return TRUE;
}

typedef enum { NEEDS_PICTURE, NEEDS_FIGURE, NEEDS_TEXT, NEEDS_JSON, NEEDS_CSV, NEEDS_SGF } Needs;

/* When one file holds all the steps. */
typedef enum { HOLDS_ONE, HOLDS_STEPS_IF_ASKED, HOLDS_STEPS } Holds;

typedef struct {
  const char *extension;
  Needs needs;
  Holds holds;
  SceneWriter write_scene;
  gboolean (*write) (Delivery *delivery, FILE *out, GError **error);
} Format;

static const Format formats[] = {
  { "png", NEEDS_PICTURE, .write_scene = png_write },
  { "svg", NEEDS_PICTURE, .write_scene = svg_write },
  { "pdf", NEEDS_PICTURE, HOLDS_STEPS_IF_ASKED, .write_scene = pdf_write },
  { "tex", NEEDS_PICTURE, HOLDS_STEPS_IF_ASKED, .write_scene = tikz_write },
  { "gif", NEEDS_FIGURE, HOLDS_STEPS, .write_scene = gif_write },
  { "html", NEEDS_FIGURE, HOLDS_STEPS, .write = write_html },
  { "dot", NEEDS_FIGURE, .write = write_dot },
  { "tree", NEEDS_FIGURE, .write = write_tree },
  { "efg", NEEDS_FIGURE, .write = write_efg },
  { "json", NEEDS_JSON, .write = write_json },
  { "txt", NEEDS_TEXT, .write = write_text },
  { "csv", NEEDS_CSV, .write = write_csv },
  { "sgf", NEEDS_SGF, .write = write_sgf },
};

static gboolean
can_take (const Result *result, const Format *format)
{
  const gboolean has[] = { [NEEDS_PICTURE] = result->make_figure || result->make_scene,
                           [NEEDS_FIGURE] = result->make_figure != NULL,
                           [NEEDS_TEXT] = result->write_text != NULL,
                           [NEEDS_JSON] = result->write_json != NULL,
                           [NEEDS_CSV] = result->write_csv != NULL,
                           [NEEDS_SGF] = result->write_sgf != NULL };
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
  return fail_null (
      error,
      "the name '%s' does not end in a format that this can be written in\nEnd it with one of %s.",
      path, strings_list (strings, extensions, count, "or"));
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
add_scene (const Request *request, const Format *format, const Scene *scene,
           const Rendering *rendering, const char *path, GError **error)
{
  FILE *out = scene ? request->host->create (request->host, path, error) : NULL;
  if (!out || format->write_scene (scene, rendering, out, error))
    return out != NULL;
  g_prefix_error (error, "cannot write %s: ", path);
  return FALSE;
}

static gboolean
add_steps (Delivery *delivery, const Format *format, const char *path, GError **error)
{
  const Scene *scene = delivery_scene (delivery, CUT_STEPS, error);
  if (!scene)
    return FALSE;
  const Figure *figure = delivery->pictures[CUT_STEPS].figure;
  Rendering rendering = delivery->rendering;
  if (request_has (delivery->request, "step"))
    return request_whole (delivery->request, "step", 0, figure->animation->len - 1, &rendering.step,
                          error)
           && add_scene (delivery->request, format, scene, &rendering, path, error);

  g_autoptr (GArray) steps = figure_steps_at (figure, delivery->pace);
  g_autofree char *first = numbered (path, 0);
  if (steps->len > MOST_FRAMES)
    return fail (error,
                 "%s would have %u frames, and the limit is %d\nUse --pace cutoff, --show-depth N, "
                 "or .html.",
                 path, steps->len, MOST_FRAMES);
  for (guint i = 0; first && i < steps->len; i++) {
    g_autofree char *name = numbered (path, i);
    rendering.step = g_array_index (steps, guint, i);
    if (!add_scene (delivery->request, format, scene, &rendering, name, error))
      return FALSE;
  }
  rendering.steps = steps->len > 0 ? (const guint *) (void *) steps->data : NULL;
  rendering.step_count = steps->len;
  return first || add_scene (delivery->request, format, scene, &rendering, path, error);
}

static gboolean
shows_steps (const Request *request, const Format *format, const char *path)
{
  g_autofree char *first = numbered (path, 0);
  return format->holds == HOLDS_STEPS || request_has (request, "step")
         || (request_has (request, "steps") && (format->holds == HOLDS_STEPS_IF_ASKED || first));
}

gboolean
output_needs_steps (const Request *request)
{
  gboolean needs = request_has (request, "steps") || request_has (request, "step")
                   || request_has (request, "interactive");
  for (guint i = 0; i < request_count (request, "output"); i++) {
    for (const Format *format = formats; format < formats + G_N_ELEMENTS (formats); format++)
      needs |= format->holds == HOLDS_STEPS
               && path_has_extension (request_nth (request, "output", i), format->extension);
  }
  return needs;
}

static gboolean
add_picture (Delivery *delivery, const Format *format, const char *path, GError **error)
{
  g_autofree char *first = numbered (path, 0);
  if (first
      && (!request_has (delivery->request, "steps") || request_has (delivery->request, "step")))
    return fail (error, "the name '%s' is for numbered frames\nAdd --steps, without --step.", path);
  if (delivery->result->make_figure && shows_steps (delivery->request, format, path))
    return add_steps (delivery, format, path, error);
  return add_scene (delivery->request, format, delivery_scene (delivery, CUT_STILL, error),
                    &delivery->rendering, path, error);
}

static gboolean
add_file (Delivery *delivery, const char *path, GError **error)
{
  const Format *format = find_format (delivery->result, path, error);
  if (!format)
    return FALSE;
  if (format->write_scene)
    return add_picture (delivery, format, path, error);
  FILE *out = delivery->request->host->create (delivery->request->host, path, error);
  return out && format->write (delivery, out, error);
}

gboolean
output_check (const Request *request, const Result *result, GError **error)
{
  g_auto (Delivery) delivery = { 0 };
  for (guint i = 0; i < request_count (request, "output"); i++) {
    if (!find_format (result, request_nth (request, "output", i), error))
      return FALSE;
  }
  return delivery_init (&delivery, request, result, error);
}

gboolean
output_add (const Request *request, const Result *result, const char *path, GError **error)
{
  g_auto (Delivery) delivery = { 0 };
  return delivery_init (&delivery, request, result, error) && add_file (&delivery, path, error);
}

gboolean
output_deliver (const Request *request, const Result *result, GError **error)
{
  g_auto (Delivery) delivery = { 0 };
  if (!delivery_init (&delivery, request, result, error))
    return FALSE;
  for (guint i = 0; i < request_count (request, "output"); i++) {
    if (!add_file (&delivery, request_nth (request, "output", i), error))
      return FALSE;
  }
  if (request_has (request, "practice") && !delivery.pictures[CUT_PAGE].scene)
    return fail (error, "--practice needs -o FILE.html");
  if (request_has (request, "step") && !delivery.pictures[CUT_STEPS].scene)
    return fail (error, "--step needs a picture to draw, as in -o step.png");
  if (!request->host->commit (request->host, error))
    return FALSE;
  /* On standard error, so that standard output does not depend on -o. */
  delivery_remark (&delivery);
  if (result->is_told && !request_has (request, "json"))
    return TRUE;
  if (!request_has (request, "interactive"))
    return (request_has (request, "json") ? write_json : write_text) (&delivery, stdout, error);
  const Figure *figure = delivery_figure (&delivery, CUT_PAGE, error);
  return figure && terminal_play (figure, delivery.pace, error);
}
