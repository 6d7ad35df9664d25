#include "cli/output.h"

#include "figures/dot.h"
#include "figures/figure-scene.h"
#include "formats/tree-write.h"

/* Below this scale the smallest text is under six pixels high. */
#define LEAST_READABLE_SCALE 0.5
#define WIDEST_FOR_PRINT 2100.0 /* twice a landscape page */

const OptionGroup output_options
    = { "Output", OPTIONS ({ "output", "FILE", "write a file, by its extension; repeatable", 'o' },
                           { "json", .help = "print one JSON object instead of text" },
                           { "summary", .help = "leave out all that is per node" }) };

/* The figure and the scene are made for the first file that needs them. */
typedef struct {
  const Result *result;
  gboolean summary;
  View view;
  Rendering rendering;
  Typesetter *typesetter;
  Figure *figure;
  Scene *scene;
} Delivery;

static void
delivery_clear (Delivery *delivery)
{
  g_clear_pointer (&delivery->scene, scene_free);
  g_clear_pointer (&delivery->figure, figure_free);
  g_clear_pointer (&delivery->typesetter, typesetter_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Delivery, delivery_clear)

static gboolean
need_figure (Delivery *delivery, GError **error)
{
  if (!delivery->figure)
    delivery->figure
        = delivery->result->make_figure (delivery->result->subject, &delivery->view, error);
  return delivery->figure != NULL;
}

static gboolean
is_too_small (const Delivery *delivery)
{
  return delivery->rendering.width > 0
         && delivery->rendering.width < LEAST_READABLE_SCALE * delivery->scene->width;
}

/* A tree that --width would shrink to dust is folded further instead. */
static gboolean
need_scene (Delivery *delivery, GError **error)
{
  if (!delivery->typesetter)
    delivery->typesetter = typesetter_new ();
  if (!delivery->scene && delivery->result->make_scene)
    return (delivery->scene = delivery->result->make_scene (
                delivery->result->subject, &delivery->view, delivery->typesetter, error))
           != NULL;
  while (!delivery->scene && need_figure (delivery, error)) {
    delivery->scene = figure_scene (delivery->figure, delivery->typesetter);
    guint tips = figure_count_tips (delivery->figure), asked = delivery->view.most_tips;
    if (!is_too_small (delivery) || delivery->view.has_depth || tips <= FEWEST_TIPS
        || (asked > 0 && tips > asked))
      break;
    delivery->view.most_tips = tips * 3 / 4;
    g_clear_pointer (&delivery->scene, scene_free);
    g_clear_pointer (&delivery->figure, figure_free);
  }
  return delivery->scene != NULL;
}

static gboolean
write_dot (Delivery *delivery, FILE *out, GError **error)
{
  return need_figure (delivery, error)
         && figure_write_dot (delivery->figure, delivery->rendering.theme, out, error);
}

static gboolean
write_json (Delivery *delivery, FILE *out, GError **error G_GNUC_UNUSED)
{
  delivery->result->write_json (delivery->result->subject, delivery->summary, out);
  return TRUE;
}

static gboolean
write_text (Delivery *delivery, FILE *out, GError **error G_GNUC_UNUSED)
{
  delivery->result->write_text (delivery->result->subject, delivery->summary, out);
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

typedef enum { NEEDS_PICTURE, NEEDS_FIGURE, NEEDS_TEXT, NEEDS_JSON, NEEDS_CSV } Needs;

typedef struct {
  const char *extension;
  Needs needs;
  SceneWriter write_scene;
  gboolean (*write) (Delivery *delivery, FILE *out, GError **error);
} Format;

static const Format formats[] = {
  { "png", NEEDS_PICTURE, .write_scene = png_write },
  { "svg", NEEDS_PICTURE, .write_scene = svg_write },
  { "pdf", NEEDS_PICTURE, .write_scene = pdf_write },
  { "tex", NEEDS_PICTURE, .write_scene = tikz_write },
  { "dot", NEEDS_FIGURE, .write = write_dot },
  { "tree", NEEDS_FIGURE, .write = write_tree },
  { "json", NEEDS_JSON, .write = write_json },
  { "txt", NEEDS_TEXT, .write = write_text },
  { "csv", NEEDS_CSV, .write = write_csv },
};

static gboolean
can_take (const Result *result, const Format *format)
{
  const gboolean has[] = { [NEEDS_PICTURE] = result->make_figure || result->make_scene,
                           [NEEDS_FIGURE] = result->make_figure != NULL,
                           [NEEDS_TEXT] = result->write_text != NULL,
                           [NEEDS_JSON] = result->write_json != NULL,
                           [NEEDS_CSV] = result->write_csv != NULL };
  return has[format->needs];
}

gboolean
path_has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');
  return dot && g_ascii_strcasecmp (dot + 1, extension) == 0;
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

static gboolean
add_file (Delivery *delivery, const char *path, Batch *batch, GError **error)
{
  const Format *format = find_format (delivery->result, path, error);
  FILE *out = format ? batch_add (batch, path, error) : NULL;
  if (!out)
    return FALSE;
  gboolean written = format->write ? format->write (delivery, out, error)
                                   : need_scene (delivery, error)
                                         && format->write_scene (delivery->scene,
                                                                 &delivery->rendering, out, error);
  if (!written)
    g_prefix_error (error, "cannot write %s: ", path);
  return written;
}

/* These go to standard error, so that standard output does not depend on -o. */
static void
remark_on_pictures (const Delivery *delivery)
{

  if (delivery->figure && delivery->figure->folding_note)
    fprintf (stderr, "%s\n", delivery->figure->folding_note);
  if (delivery->scene && is_too_small (delivery))
    fputs ("plytree: warning: at this --width the text is too small to read\n", stderr);
  else if (delivery->scene && delivery->scene->width > WIDEST_FOR_PRINT
           && !delivery->view.has_depth)
    fputs ("The picture is too wide to read on one page; show less with --show-depth N or --focus "
           "NAME.\n",
           stderr);
  if (delivery->typesetter)
    picture_warn_of_missing_glyphs (delivery->typesetter);
}

static gboolean
delivery_init (Delivery *delivery, const Args *args, const Result *result, GError **error)
{
  *delivery = (Delivery){ .result = result, .summary = args_has (args, "summary") };
  return picture_read_rendering (args, &delivery->rendering, error)
         && picture_read_view (args, result->problem ? result->problem->tree : NULL,
                               &delivery->view, error);
}

gboolean
output_add (const Args *args, const Result *result, const char *path, Batch *batch, GError **error)
{
  g_auto (Delivery) delivery = { 0 };
  return delivery_init (&delivery, args, result, error) && add_file (&delivery, path, batch, error);
}

gboolean
output_deliver (const Args *args, const Result *result, Batch *batch, GError **error)
{
  g_auto (Delivery) delivery = { 0 };
  if (!delivery_init (&delivery, args, result, error))
    return FALSE;
  for (guint i = 0; i < args_count (args, "output"); i++) {
    if (!add_file (&delivery, args_nth (args, "output", i), batch, error))
      return FALSE;
  }
  if (!batch_commit (batch, error))
    return FALSE;
  remark_on_pictures (&delivery);
  return (args_has (args, "json") ? write_json : write_text) (&delivery, stdout, error);
}
