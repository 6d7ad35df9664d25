#include "course/print/sheet.h"

#include "figure/figure-scene.h"
#include "methods/catalogue.h"
#include "methods/depth-first/defaults.h"

#define MARGIN 52.0
#define BLOCK_GAP 12.0
#define INDENT 24.0
#define LINE_PITCH 33.0 /* nearly 9 mm, to write in */
#define LABEL_GAP 6.0
#define LEAST_SCALE 0.55
#define MOST_SCALE 1.0

enum { BLANKS_PER_ROW = 4, MOST_PAGES = 30 };

typedef struct {
  const Worksheet *sheet;
  Typesetter *typesetter;
  GArray *placements;
  double width; /* between the margins */
  guint page;
  double y;
} Flow;

static void
placement_clear (gpointer placement)
{
  scene_free (((Placement *) placement)->scene);
}

/* Takes SCENE over, and starts a page if it does not fit on this one. */
static void
place (Flow *flow, Scene *scene, double scale)
{
  if (flow->y > MARGIN && flow->y + scene->height * scale > flow->sheet->paper.height - MARGIN) {
    flow->page++;
    flow->y = MARGIN;
  }
  Placement placement = {
    scene, flow->page, { MARGIN + (flow->width - scene->width * scale) / 2, flow->y }, scale
  };
  g_array_append_val (flow->placements, placement);
  flow->y += scene->height * scale + BLOCK_GAP;
}

static double
scale_to_fit (const Flow *flow, const Scene *scene)
{
  return MIN (flow->width / scene->width, (flow->sheet->paper.height - 2 * MARGIN) / scene->height);
}

static void
place_text (Flow *flow, Scene *scene)
{
  scene->width = flow->width;
  scene->height = scene->drawn.bottom + 4;
  place (flow, scene, MIN (1, scale_to_fit (flow, scene)));
}

/* Returns the bottom of the paragraph. */
static double
add_paragraph (Scene *scene, Style style, const char *text, Point at, double right)
{
  TextBlock block = typeset (scene->typesetter, style, text, right - at.x);
  scene_block (scene, &block, at, ANCHOR_START);
  return at.y + block.height;
}

/* Draws LABEL, and a line to write on from there to RIGHT. Returns where the line starts. */
static double
add_line (Scene *scene, const char *label, Point at, double right)
{
  double start
      = scene_text (scene, STYLE_PROSE, label, (Point){ at.x, at.y - 3 }, ANCHOR_START).right
        + LABEL_GAP;
  scene_line (scene, STYLE_GRID, (Point){ start, at.y + 2 }, (Point){ right, at.y + 2 });
  return start;
}

static void
add_heading (Flow *flow)
{
  const Worksheet *sheet = flow->sheet;
  Scene *scene = scene_new (flow->typesetter);
  double y = add_paragraph (scene, STYLE_TITLE,
                            sheet->is_key ? strings_printf (scene->strings, "%s: key", sheet->title)
                                          : sheet->title,
                            (Point){ 0, 0 }, flow->width)
             + LINE_PITCH;
  double start = add_line (scene, "Name:", (Point){ 0, y }, 0.7 * flow->width);
  if (sheet->student)
    add_paragraph (scene, STYLE_PROSE, sheet->student, (Point){ start, y - 13 }, flow->width);
  place_text (flow, scene);
}

static void
add_long_blank (const Flow *flow, Scene *scene, const Blank *blank, Point *at)
{
  double start = add_line (scene, blank->label, *at, flow->width);
  TextBlock answer = typeset (flow->typesetter, STYLE_ANSWER,
                              flow->sheet->is_key ? blank->answer : NULL, flow->width - start);
  for (guint i = 0; i < MAX (blank->lines, answer.count); i++, at->y += LINE_PITCH) {
    if (i > 0)
      add_line (scene, "", (Point){ start - LABEL_GAP, at->y }, flow->width);
    if (i < answer.count)
      scene_text (scene, STYLE_ANSWER, answer.lines[i].text, (Point){ start, at->y - 3 },
                  ANCHOR_START);
  }
}

static void
add_blanks (const Flow *flow, Scene *scene, const GArray *blanks, Point at)
{
  double column = (flow->width - INDENT) / BLANKS_PER_ROW;
  for (guint i = 0; i < blanks->len; i++) {
    const Blank *blank = &g_array_index (blanks, Blank, i);
    double needed = typeset_line (flow->typesetter, STYLE_PROSE, blank->label)->width + column / 2;
    double width = blank->lines > 0 ? flow->width - INDENT : column * ceil (needed / column);
    if (at.x > INDENT && at.x + width > flow->width + 1)
      at = (Point){ INDENT, at.y + LINE_PITCH };
    if (blank->lines > 0) {
      add_long_blank (flow, scene, blank, &at);
      continue;
    }
    double start = add_line (scene, blank->label, at, at.x + width - 2 * LABEL_GAP);
    if (flow->sheet->is_key && blank->answer)
      scene_text (scene, STYLE_ANSWER, blank->answer, (Point){ start + 2, at.y - 3 }, ANCHOR_START);
    at.x += width;
  }
}

static void
add_question (Flow *flow, guint index)
{
  const Question *question = &flow->sheet->questions[index];
  g_auto (Words) words = words_new (question->exercise->problem);
  g_autoptr (GArray) blanks = g_array_new (FALSE, FALSE, sizeof (Blank));
  question->method->add_blanks (blanks, &words, question);
  Scene *scene = scene_new (flow->typesetter);
  add_paragraph (scene, STYLE_PROSE, say (&words, "[%u]", index + 1), (Point){ 0, 4 }, 2 * INDENT);
  double y = add_paragraph (scene, STYLE_PROSE, question_say (&words, question, NULL),
                            (Point){ INDENT + (index >= 9 ? LABEL_GAP : 0), 4 }, flow->width);
  add_blanks (flow, scene, blanks, (Point){ INDENT, y + LINE_PITCH - 4 });
  place_text (flow, scene);
}

/* A paragraph for each method that has rules. */
static void
add_conventions (Flow *flow, guint first, guint end)
{
  g_auto (Words) words = words_new (flow->sheet->questions[first].exercise->problem);
  g_autoptr (GHashTable) told = g_hash_table_new (NULL, NULL);
  for (guint i = first; i < end; i++) {
    const Question *question = &flow->sheet->questions[i];
    const char *text = question->method->say_sheet_rules
                           ? question->method->say_sheet_rules (&words, question)
                           : NULL;
    if (!text || !g_hash_table_add (told, (gpointer) question->method))
      continue;
    Scene *scene = scene_new (flow->typesetter);
    add_paragraph (scene, STYLE_PROSE, text, (Point){ 0, 0 }, flow->width);
    place_text (flow, scene);
  }
}

/* A tree that would be too small to read is drawn in pieces: the root and its children, and then
 * each child's subtree. */
static gboolean
add_tree (Flow *flow, const Result *shown, View view, const char *caption, GError **error)
{
  g_autoptr (Figure) figure = shown->type->make_figure (shown->subject, &view, error);
  if (!figure)
    return FALSE;
  const Node *top = &shown->problem->tree->nodes[view.focus];
  figure->subtitle = view.focus == ROOT
                         ? caption
                         : strings_printf (figure->strings, "The subtree at %s", top->name);
  if (view.focus != ROOT)
    g_array_set_size (figure->legend, 0);
  g_autoptr (Scene) scene = figure_scene (figure, flow->typesetter);
  double scale = scale_to_fit (flow, scene);
  if (scale >= LEAST_SCALE || figure->level_names->len <= 2 || view.depth == 1) {
    place (flow, g_steal_pointer (&scene), MIN (scale, MOST_SCALE));
    return TRUE;
  }
  View overview = view;
  overview.depth = 1;
  if (!add_tree (flow, shown, overview, caption, error))
    return FALSE;
  FOR_EACH_CHILD (child, top) {
    view.focus = child;
    if (shown->problem->tree->nodes[child].child_count > 0
        && !add_tree (flow, shown, view, NULL, error))
      return FALSE;
  }
  return TRUE;
}

#define WHOLE_TREE ((View){ .hidden = 1U << SHOW_TITLE, .has_depth = TRUE, .depth = G_MAXUINT })

static gboolean
add_problem (Flow *flow, guint first, guint end, GError **error)
{
  const Problem *problem = flow->sheet->questions[first].exercise->problem;
  g_autoptr (SearchResult) bare
      = search_run (problem, &(SearchSpec){ .method = &draw_method }, error);
  if (!bare
      || !add_tree (flow, &(Result){ &search_type, bare, .problem = problem }, WHOLE_TREE,
                    problem->tree->title, error))
    return FALSE;
  add_conventions (flow, first, end);
  for (guint i = first; i < end; i++)
    add_question (flow, i);
  return TRUE;
}

/* The key's solved trees come last, so that its earlier pages match the student's sheet. One
 * picture serves all the questions about an MCTS tree. */
static gboolean
add_worked_pictures (Flow *flow, GError **error)
{
  const Question *questions = flow->sheet->questions;
  for (guint i = 0; i < flow->sheet->count; i++) {
    if (questions[i].method->needs_counts && i > 0
        && questions[i - 1].exercise->problem == questions[i].exercise->problem)
      continue;
    g_autofree char *caption
        = g_strdup_printf ("[%u] worked out%s", i + 1,
                           questions[i].has_many_keys ? ", in one of the optimal orderings" : "");
    if (!add_tree (flow, &questions[i].key, WHOLE_TREE, caption, error))
      return FALSE;
  }
  return TRUE;
}

/* On a sheet of several pages each names its student, so that loose pages of different variants are
 * not mixed up. The pages are done last to first, since inserting moves what follows. */
static void
add_footers (Flow *flow)
{
  const Worksheet *sheet = flow->sheet;
  GArray *placements = flow->placements;
  for (guint end = placements->len, page = flow->page; flow->page > 0 && end > 0; page--) {
    Scene *scene = scene_new (flow->typesetter);
    const char *text
        = strings_printf (scene->strings, "%s, page %u of %u",
                          sheet->student ? sheet->student : sheet->title, page + 1, flow->page + 1);
    add_paragraph (scene, STYLE_CAPTION, text, (Point){ 0, 0 }, flow->width);
    g_array_insert_vals (
        placements, end,
        &(Placement){ scene, page, { MARGIN, sheet->paper.height - MARGIN + BLOCK_GAP }, 1 }, 1);
    while (end > 0 && g_array_index (placements, Placement, end - 1).page == page)
      end--;
  }
}

GArray *
worksheet_lay_out (const Worksheet *sheet, Typesetter *typesetter, GError **error)
{
  g_autoptr (GArray) placements = g_array_new (FALSE, FALSE, sizeof (Placement));
  g_array_set_clear_func (placements, placement_clear);
  Flow flow = { sheet, typesetter, placements, sheet->paper.width - 2 * MARGIN, 0, MARGIN };
  add_heading (&flow);
  for (guint first = 0, end = 0; first < sheet->count; first = end) {
    while (end < sheet->count
           && sheet->questions[end].exercise->problem == sheet->questions[first].exercise->problem)
      end++;
    if (!add_problem (&flow, first, end, error))
      return NULL;
  }
  if (flow.page >= MOST_PAGES)
    return fail_null (error,
                      "this sheet would have %u pages, and the limit is %d\nUse a smaller tree.",
                      flow.page + 1, MOST_PAGES);
  if (sheet->is_key && !add_worked_pictures (&flow, error))
    return NULL;
  add_footers (&flow);
  return g_steal_pointer (&placements);
}

guint
placements_print (const GArray *placements, Document *document)
{
  for (guint i = 0; i < placements->len; i++) {
    const Placement *placement = &g_array_index (placements, Placement, i);
    document_place (document, placement->scene, placement->corner, placement->scale);
    if (i + 1 == placements->len || placement[1].page != placement->page)
      document_end_page (document);
  }
  return g_array_index (placements, Placement, placements->len - 1).page + 1;
}
