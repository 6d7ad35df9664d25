#include "figure/output-spec.h"

#include "base/limits.h"
#include "tree/names.h"

/* By Annotation and by Boards. */
static const char *const annotation_names[]
    = { "title",  "legend",      "levels",  "names",  "moves", "values",
        "bounds", "windows",     "history", "true",   "cuts",  "path",
        "sums",   "evaluations", "owners",  "scores", NULL };
static const char *const boards_names[] = { "leaves", "none", "all", NULL };

const OptionGroup output_options
    = { "Output", OPTIONS ({ "output", FIELD (output), "FILE",
                             "write a file, by its extension; repeatable", .letter = 'o' },
                           { "json", FIELD (json), .help = "print one JSON object instead of text",
                             .idle_if = WITHOUT_TEXT },
                           { "summary", FIELD (summary), .help = "leave out all that is per node",
                             .idle_if = WITHOUT_TEXT | WITHOUT_ROUND_ROBIN }) };

const OptionGroup steps_options = {
  "Steps",
  OPTIONS (
      { "steps", FIELD (steps),
        .help
        = "add the trace; a .pdf or .tex then holds every step, and 'x-%02d.png' a file for each",
        .idle_if = WITHOUT_STEPS },
      { "step", FIELD (step), "N", .help = "draw the moment after step N" },
      { "pace", FIELD (pace), .help = "how much a step of a picture holds ()",
        .choices = WORDS ("fine", "node", "cutoff"), .label = "Steps",
        .labels = WORDS ("Every one", "One for each node", "Only cutoffs"),
        .idle_if = WITHOUT_FRAMES },
      { "practice", FIELD (practice), .help = "in a .html page, let the student do the search" },
      { "interactive", FIELD (interactive), .help = "step through the search in the terminal" })
};

const OptionGroup look_options = {
  "Pictures",
  OPTIONS ({ "theme", FIELD (theme), .help = "print is black and white ()", .choices = theme_names,
             .label = "Colours", .labels = WORDS ("Light", "Dark", "Black and white"),
             .idle_if = WITHOUT_COLOURS },
           { "scale", FIELD (scale), "FACTOR",
             .help = "size, from 96 pixels to the inch (PNG 3, others 1)", .least = 0.05,
             .most = 50, .label = "Scale", .idle_if = WITHOUT_SIZE },
           { "width", FIELD (width), "PIXELS", .help = "size, as a width", .least = 50,
             .most = LIMIT_PIXELS_A_SIDE, .label = "Width in pixels", .idle_if = WITHOUT_SIZE },
           { "standalone", FIELD (standalone), .help = "make a .tex file a whole document",
             .label = "TikZ as a whole document", .idle_if = WITHOUT_TEX })
};

const OptionGroup view_options = {
  "What a picture shows",
  OPTIONS (
      { "show", FIELD (show), "LIST", .help = "only these of {}", .choices = annotation_names,
        .form = FORM_LIST, .noun = "annotation", .label = "Show only", .idle_if = WITHOUT_PICTURE },
      { "hide", FIELD (hide), "LIST", .help = "all but these", .choices = annotation_names,
        .form = FORM_LIST, .noun = "annotation", .label = "Hide", .idle_if = WITHOUT_PICTURE },
      { "no-title", FIELD (no_title), .help = "short for --hide title", .label = "No title",
        .idle_if = WITHOUT_PICTURE },
      { "no-legend", FIELD (no_legend), .help = "short for --hide legend", .label = "No legend",
        .idle_if = WITHOUT_PICTURE },
      { "boards", FIELD (boards), "none|leaves|all", .help = "which nodes show their board ()",
        .choices = WORDS ("leaves", "none", "all"), .label = "Boards",
        .labels = WORDS ("At the leaves", "Nowhere", "At every node"), .idle_if = WITHOUT_BOARDS },
      { "show-depth", FIELD (show_depth), "N|all", .help = "fold all below N levels, or nothing",
        .label = "Levels shown", .idle_if = WITHOUT_TREE_PICTURE },
      { "collapse-pruned", FIELD (collapse_pruned), .help = "fold pruned subtrees",
        .label = "Fold what is pruned", .idle_if = WITHOUT_TREE_PICTURE },
      { "focus", FIELD (focus), "NAME", .help = "draw only this node's subtree",
        .label = "Focus on node", .idle_if = WITHOUT_TREE_PICTURE })
};

const OptionGroup caption_options
    = { NULL, OPTIONS ({ "title", FIELD (title), "TEXT", .help = "the picture's title",
                         .label = "Title", .idle_if = WITHOUT_TITLE },
                       { "no-title", FIELD (no_title), .help = "leave the title out",
                         .label = "No title", .idle_if = WITHOUT_PICTURE },
                       { "no-legend", FIELD (no_legend), .help = "leave the legend out",
                         .label = "No legend", .idle_if = WITHOUT_PICTURE }) };

static gboolean
read_rendering (const Request *request, Rendering *rendering, GError **error)
{
  guint theme = THEME_LIGHT, width = 0;
  if (request_has (request, "scale") && request_has (request, "width"))
    return fail (error,
                 OPT ("scale") " and " OPT ("width") " both set the size\nGive one of them.");
  if (!request_choice (request, "theme", theme_names, &theme, error)
      || !request_real (request, "scale", 0.05, 50, &rendering->scale, error)
      || !request_whole (request, "width", 50, LIMIT_PIXELS_A_SIDE, &width, error))
    return FALSE;
  rendering->theme = theme;
  rendering->width = width;
  rendering->standalone = request_has (request, "standalone");
  return TRUE;
}

/* A bit for each annotation that the option NAME lists. */
static gboolean
read_annotations (const Request *request, const char *name, guint *bits, GError **error)
{
  for (guint i = 0; i < request_count (request, name); i++) {
    Span list;
    if (!request_nth_span (request, name, i, &list, error))
      return FALSE;
    while (span_skip_separators (&list, ",")) {
      Span word = span_take_word (&list, ",");
      guint annotation;
      if (span_is (word, "all"))
        *bits = G_MAXUINT;
      else if (span_is (word, "none"))
        continue;
      else if (span_to_choice (word, "annotation", annotation_names, &annotation, error))
        *bits |= 1U << annotation;
      else
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
read_hidden (const Request *request, View *view, GError **error)
{
  guint shown = 0;
  if (!read_annotations (request, "show", &shown, error)
      || !read_annotations (request, "hide", &view->hidden, error))
    return FALSE;
  if (request_has (request, "show"))
    view->hidden |= ~shown;
  if (request_has (request, "no-title"))
    view->hidden |= 1U << SHOW_TITLE;
  if (request_has (request, "no-legend"))
    view->hidden |= 1U << SHOW_LEGEND;
  return TRUE;
}

static gboolean
read_view (const Request *request, const Tree *tree, View *view, GError **error)
{
  guint boards = BOARDS_LEAVES;
  *view = (View){ .title = tree ? tree->title : NULL,
                  .has_depth = request_has (request, "show-depth"),
                  .depth = LIMIT_DEPTH,
                  .collapse_pruned = request_has (request, "collapse-pruned") };
  if (g_strcmp0 (request_value (request, "show-depth"), "all") != 0
      && !request_whole (request, "show-depth", 0, LIMIT_DEPTH, &view->depth, error))
    return FALSE;
  if (!request_choice (request, "boards", boards_names, &boards, error))
    return FALSE;
  view->boards = boards;
  Span focus = { 0 };
  if (!read_hidden (request, view, error) || !request_span (request, "focus", &focus, error))
    return FALSE;
  return !span_is_given (focus) || tree_find_named (tree, focus, &view->focus, error);
}

static void
set_options_aside (const Request *request)
{
  request_set_aside (request, "theme show hide no-title no-legend", "without a picture");
  request_set_aside (request, "title", "where no title is shown");
  request_set_aside (request, "show-depth collapse-pruned focus", "without a picture of a tree");
  request_set_aside (request, "boards", "without a picture of a game's tree with boards");
  request_set_aside (request, "scale width",
                     "without a .png, .svg, .tex, .gif or one-page .pdf picture");
  request_set_aside (request, "standalone", "without a .tex picture");
  request_set_aside (request, "steps", "on a single picture");
  request_set_aside (request, "pace", "without an animation, slides or frames");
}

gboolean
output_spec_read (const Request *request, const Tree *tree, OutputSpec *spec, GError **error)
{
  static const char *const paces[] = { "fine", "node", "cutoff", NULL };
  guint pace = PACE_FINE;
  if (!request_choice (request, "pace", paces, &pace, error))
    return FALSE;
  set_options_aside (request);
  *spec = (OutputSpec){ .pace = pace,
                        .all_steps = request_has (request, "steps"),
                        .one_step = request_has (request, "step"),
                        .is_practice = request_has (request, "practice") };
  return read_rendering (request, &spec->rendering, error)
         && read_view (request, tree, &spec->view, error);
}
