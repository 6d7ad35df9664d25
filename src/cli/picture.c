#include "cli/picture.h"

#include "base/limits.h"
#include "tree/names.h"

const OptionGroup look_options = {
  "Pictures",
  OPTIONS ({ "theme", "light|dark|print", .help = "print is black and white (light)" },
           { "scale", "FACTOR", .help = "size, from 96 pixels to the inch (PNG 3, others 1)" },
           { "width", "PIXELS", .help = "size, as a width" },
           { "standalone", .help = "make a .tex file a whole document" })
};

const OptionGroup view_options = {
  "What a picture shows",
  OPTIONS (
      { "show", "LIST",
        .help = "only these of title, legend, levels, names, moves, values, "
                "bounds, windows, history, true, cuts, path, sums, evaluations, owners, scores" },
      { "hide", "LIST", .help = "all but these" }, { "no-title", .help = "short for --hide title" },
      { "no-legend", .help = "short for --hide legend" },
      { "boards", "none|leaves|all", .help = "which nodes show their board (leaves)" },
      { "show-depth", "N|all", .help = "fold all below N levels, or nothing" },
      { "collapse-pruned", .help = "fold pruned subtrees" },
      { "focus", "NAME", .help = "draw only this node's subtree" })
};

const OptionGroup caption_options
    = { NULL, OPTIONS ({ "title", "TEXT", .help = "the picture's title" },
                       { "no-title", .help = "leave the title out" },
                       { "no-legend", .help = "leave the legend out" }) };

gboolean
picture_read_rendering (const Args *args, Rendering *rendering, GError **error)
{
  guint theme = THEME_LIGHT, width = 0;
  if (args_has (args, "scale") && args_has (args, "width"))
    return fail (error, "--scale and --width both set the size\nGive one of them.");
  if (!args_choice (args, "theme", theme_names, &theme, error)
      || !args_real (args, "scale", 0.05, 50, &rendering->scale, error)
      || !args_whole (args, "width", 50, LIMIT_PIXELS_A_SIDE, &width, error))
    return FALSE;
  rendering->theme = theme;
  rendering->width = width;
  rendering->standalone = args_has (args, "standalone");
  return TRUE;
}

/* A bit for each annotation that the option NAME lists. */
static gboolean
read_annotations (const Args *args, const char *name, guint *bits, GError **error)
{
  g_autofree char *label = g_strconcat ("--", name, NULL);
  for (guint i = 0; i < args_count (args, name); i++) {
    Span list;
    if (!args_decode (args, label, args_nth (args, name, i), &list, error))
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
read_hidden (const Args *args, View *view, GError **error)
{
  guint shown = 0;
  if (!read_annotations (args, "show", &shown, error)
      || !read_annotations (args, "hide", &view->hidden, error))
    return FALSE;
  if (args_has (args, "show"))
    view->hidden |= ~shown;
  if (args_has (args, "no-title"))
    view->hidden |= 1U << SHOW_TITLE;
  if (args_has (args, "no-legend"))
    view->hidden |= 1U << SHOW_LEGEND;
  return TRUE;
}

static gboolean
read_focus (const Args *args, const Tree *tree, View *view, GError **error)
{
  Span name = { 0 };
  if (!args_span (args, "focus", &name, error))
    return FALSE;
  return !span_is_given (name) || tree_find_named (tree, name, &view->focus, error);
}

gboolean
picture_read_view (const Args *args, const Tree *tree, View *view, GError **error)
{
  guint boards = BOARDS_LEAVES;
  *view = (View){ .title = tree ? tree->title : NULL,
                  .has_depth = args_has (args, "show-depth"),
                  .depth = LIMIT_DEPTH,
                  .collapse_pruned = args_has (args, "collapse-pruned") };
  if (g_strcmp0 (args_value (args, "show-depth"), "all") != 0
      && !args_whole (args, "show-depth", 0, LIMIT_DEPTH, &view->depth, error))
    return FALSE;
  if (!args_choice (args, "boards", boards_names, &boards, error))
    return FALSE;
  view->boards = boards;
  return read_hidden (args, view, error) && read_focus (args, tree, view, error);
}

void
picture_warn_of_missing_glyphs (const Typesetter *typesetter)
{
  const char *text = typesetter_missing_glyphs (typesetter);
  if (text)
    fprintf (stderr,
             "plytree: warning: no installed font has all the characters of '%s'\nInstall one that "
             "does, such as Noto.\n",
             text);
}
