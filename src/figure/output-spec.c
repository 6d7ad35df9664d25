#include "figure/output-spec.h"

#include "base/limits.h"
#include "tree/names.h"

/* By Annotation. */
static const char *const annotation_names[]
    = { "title",  "legend",      "levels",  "names",  "moves", "values",
        "bounds", "windows",     "history", "true",   "cuts",  "path",
        "sums",   "evaluations", "owners",  "scores", "table", NULL };

const OptionGroup output_options
    = { "Output", OPTIONS ({ "output", FIELD (output), "FILE",
                             "write a file, by its extension; repeatable", .letter = 'o' },
                           { "json", FIELD (json), .help = "print one JSON object instead of text",
                             .idle_if = IN_SLIDESHOW },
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
        .choices = WORDS ("fine", "node", "cutoff"), .label = "Stop at",
        .labels = WORDS ("Every step", "Each node’s result", "Cutoffs only"),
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
             .most = 50, .label = "Scale", .otherwise = "as drawn", .idle_if = WITHOUT_SIZE },
           { "width", FIELD (width), "LENGTH", .help = "size, as 12cm, 4in, 300pt or pixels",
             .least = 50, .most = LIMIT_PIXELS_A_SIDE, .label = "Width (12cm, 4in or pixels)",
             .otherwise = "as drawn", .idle_if = WITHOUT_SIZE },
           { "standalone", FIELD (standalone), .help = "make a .tex file a whole document",
             .label = "TikZ as a whole document", .idle_if = WITHOUT_TEX })
};

const OptionGroup view_options = {
  "What a picture shows",
  OPTIONS (
      { "show", FIELD (show), "LIST", .help = "only these of {}", .choices = annotation_names,
        .form = FORM_LIST, .noun = "annotation", .label = "Show only", .idle_if = WITHOUT_PICTURE },
      { "hide", FIELD (hide), "LIST", .help = "all but these", .choices = annotation_names,
        .form = FORM_LIST, .noun = "annotation", .label = "Show",
        .labels = WORDS ("Title", "Legend", "Levels", "Names", "Moves", "Values", "≤ and ≥",
                         "α and β", "Old values", "True values", "Cuts", "Best path", "Sums",
                         "Evaluations", "Whose wins", "UCT values", "The table"),
        .idle_if = WITHOUT_PICTURE },
      { "no-title", FIELD (no_title), .help = "short for --hide title", .label = "No title",
        .idle_if = WITHOUT_PICTURE },
      { "no-legend", FIELD (no_legend), .help = "short for --hide legend", .label = "No legend",
        .idle_if = WITHOUT_PICTURE },
      { "boards", FIELD (boards), "none|leaves|all", .help = "which nodes show their board ()",
        .choices = WORDS ("leaves", "none", "all"), .label = "Boards",
        .labels = WORDS ("At the leaves", "Nowhere", "At every node"), .idle_if = WITHOUT_BOARDS },
      { "show-depth", FIELD (show_depth), "N|all", .help = "fold all below N levels, or nothing",
        .label = "Levels shown", .otherwise = "as many as fit", .idle_if = WITHOUT_TREE_PICTURE },
      { "collapse-pruned", FIELD (collapse_pruned), .help = "fold pruned subtrees",
        .label = "Fold what is pruned", .idle_if = WITHOUT_TREE_PICTURE },
      { "focus", FIELD (focus), "NAME", .help = "draw only this node's subtree",
        .label = "Only below the node", .otherwise = "the root", .idle_if = WITHOUT_TREE_PICTURE })
};

const OptionGroup caption_options
    = { NULL, OPTIONS ({ "title", FIELD (title), "TEXT", .help = "the picture's title",
                         .label = "Title", .idle_if = WITHOUT_TITLE },
                       { "no-title", FIELD (no_title), .help = "leave the title out",
                         .label = "No title", .idle_if = WITHOUT_PICTURE },
                       { "no-legend", FIELD (no_legend), .help = "leave the legend out",
                         .label = "No legend", .idle_if = WITHOUT_PICTURE }) };

static guint
hidden_annotations (const Options *options)
{
  return options->hide.bits | (options->show.texts.count > 0 ? ~options->show.bits : 0)
         | (options->no_title ? 1U << SHOW_TITLE : 0)
         | (options->no_legend ? 1U << SHOW_LEGEND : 0);
}

static gboolean
read_view (const Options *options, const Tree *tree, View *view, GError **error)
{
  *view = (View){ hidden_annotations (options), tree ? tree->title : NULL,
                  options->boards.index,        .has_depth = span_is_given (options->show_depth),
                  .depth = LIMIT_DEPTH,         .collapse_pruned = options->collapse_pruned };
  if (view->has_depth && !span_is (options->show_depth, "all")
      && !span_to_count (options->show_depth, "this", 0, LIMIT_DEPTH, &view->depth, error))
    return FALSE;
  return !span_is_given (options->focus)
         || tree_find_named (tree, options->focus, &view->focus, error);
}

gboolean
output_spec_read (const Options *options, const Tree *tree, OutputSpec *spec, GError **error)
{
  if (IS_GIVEN (options->scale) && IS_GIVEN (options->width))
    return fail (error,
                 OPT ("scale") " and " OPT ("width") " both set the size\nGive one of them.");
  *spec = (OutputSpec){ .rendering = { .theme = options->theme.index,
                                       .scale = options->scale.value,
                                       .width = options->width.pixels,
                                       .is_for_paper = options->width.has_unit,
                                       .standalone = options->standalone },
                        .pace = options->pace.index };
  return read_view (options, tree, &spec->view, error);
}
