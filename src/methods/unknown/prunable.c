#include "methods/unknown/prunable.h"

#include "methods/alphabeta/alphabeta.h"
#include "methods/bare-figure.h"
#include "methods/depth-first/outputs.h"
#include "methods/node-steps.h"
#include "methods/text-tree.h"
#include "methods/unknown/prunable-words.h"

static gboolean
check_independent (const Tree *tree, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  for (NodeId id = 0; id < tree->count; id++) {
    const char *unknown = tree_unknown (tree, id);
    if (unknown && !g_str_equal (unknown, BLANK) && !g_hash_table_add (seen, (gpointer) unknown))
      return fail (error,
                   "prunable is exact only for independent leaves, and %s stands at two\nFor one "
                   "unknown, alphabeta lists the cases.",
                   unknown);
  }
  return TRUE;
}

static gboolean
check_exact (const Tree *tree, const SearchSpec *spec, GError **error)
{
  if (tree->is_mcts)
    return fail (
        error,
        "this is an MCTS tree, whose nodes hold wins/visits and not values\nUse " OTHER_COMMAND (
            "uct") ".");
  if (spec->deepens || spec->order == ORDER_BEST || spec->order == ORDER_WORST)
    return fail (error, "prunable needs a fixed order\nUse " OPT ("order") " given or reverse.");
  if (rules_use_star1 (&spec->rules, tree))
    return fail (error, "prunable is not exact where chance nodes prune too\n"
                        "Leave " OPT ("range") " out. For one unknown, alphabeta lists the cases.");
  if (rules_hide_cutoffs (&spec->rules))
    return fail (error, "prunable is not exact where clamped values hide strict cutoffs\n"
                        "Leave " OPT ("fail") " out.");
  return check_independent (tree, error) && check_range (tree, &spec->rules, error);
}

Prunable *
prunable_new (const Problem *problem, const SearchSpec *spec, GError **error)
{
  Trace *trace
      = check_exact (problem->tree, spec, error) ? trace_new (problem->tree, FALSE, error) : NULL;
  if (!trace)
    return NULL;
  ordering_apply (trace, &spec->rules, spec->order);
  return g_memdup2 (&(Prunable){ problem, *spec, trace, find_prospects (trace, &spec->rules) },
                    sizeof (Prunable));
}

void
prunable_free (Prunable *prunable)
{
  g_free (prunable->prospects);
  trace_free (prunable->trace);
  g_free (prunable);
}

GArray *
prunable_leaves (const Prunable *prunable, Prunability sort)
{
  const Tree *tree = prunable->problem->tree;
  GArray *leaves = g_array_new (FALSE, FALSE, sizeof (NodeId));
  for (NodeId id = 0; id < tree->count; id++) {
    if (tree->nodes[id].kind == NODE_LEAF && prunable->prospects[id].sort == sort)
      g_array_append_val (leaves, id);
  }
  return leaves;
}

static NodeSteps
steps_of (const Prunable *prunable)
{
  return (NodeSteps){ prunable->problem->tree, prunable->trace->order, .settles_leaves = TRUE,
                      say_prospect, prunable };
}

static const char *
say_outcome_of (const Words *words, const Prunable *prunable)
{
  g_autoptr (GArray) never = prunable_leaves (prunable, PRUNED_NEVER);
  guint leaves = tree_count_kind (prunable->problem->tree, NODE_LEAF);
  return say (words, "%s of %s can be pruned.", strings_count (words->strings, leaves - never->len),
              strings_quantity (words->strings, leaves, "leaf", "leaves"));
}

static void
add_row (Table *table, const Words *words, gconstpointer subject, NodeId id, const char *name)
{
  const Prunable *prunable = subject;
  const Tree *tree = prunable->problem->tree;
  if (tree->nodes[id].kind == NODE_LEAF)
    table_add_row (table, name, say_edge (words, tree, id), say_leaf (words, id),
                   part_names[sort_part (prunable->prospects[id].sort)],
                   say_reason (words, prunable, id));
  else
    table_add_row (table, name, say_edge (words, tree, id), say_kind (tree->nodes[id].kind));
}

static void
report_prunable (gconstpointer subject, Report *report)
{
  static const char *const labels[] = { "Never pruned", "Sometimes pruned", "Always pruned" };
  const Prunable *prunable = subject;
  Words words = { prunable->problem, report->strings };
  report_headline (report, "%s", say_outcome_of (&words, prunable));
  for (int sort = PRUNED_ALWAYS; sort >= PRUNED_NEVER; sort--) {
    g_autoptr (GArray) leaves = prunable_leaves (prunable, sort);
    report_fact (report, labels[sort], "%s",
                 leaves->len > 0 ? say_names (&words, NODE_LIST (leaves)) : "none");
  }
  report_sentence (report, "%s", say_prunable_rules (&words, prunable));
  report_nodes (report, prunable->problem, NULL, add_row, prunable);
}

static void
write_listing (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const Prunable *prunable = subject;
  if (prunable->spec.lists_steps)
    node_steps_write_text (prunable->problem, steps_of (prunable), out);
}

static void
write_json (gconstpointer subject, gboolean summary, FILE *out)
{
  const Prunable *prunable = subject;
  const Tree *tree = prunable->problem->tree;
  g_auto (Words) words = words_new (prunable->problem);
  g_autoptr (GArray) order = node_steps_list (steps_of (prunable));
  Json json = { .stream = out };
  json_begin_tree_report (&json, "prunable", tree);
  json_settings (&json, &words, &prunable->spec);
  for (int sort = PRUNED_ALWAYS; sort >= PRUNED_NEVER; sort--) {
    g_autoptr (GArray) leaves = prunable_leaves (prunable, sort);
    json_names (&json, part_names[sort_part (sort)], tree, NODE_LIST (leaves));
  }
  if (!summary) {
    json_open_object (&json, "reasons");
    for (guint i = 0; i < order->len; i++) {
      NodeId leaf = g_array_index (order, NodeId, i);
      json_string (&json, tree_name (tree, leaf), say_reason (&words, prunable, leaf));
      g_string_chunk_clear (words.strings);
    }
    json_close_object (&json);
    json_given_nodes (&json, &words);
  }
  if (prunable->spec.lists_steps)
    node_steps_write_json (prunable->problem, steps_of (prunable), &json);
  json_close_object (&json);
}

static guint
line_of (gconstpointer subject, NodeId leaf)
{
  return 3 + PRUNED_ALWAYS - ((const Prunable *) subject)->prospects[leaf].sort;
}

/* The three sorts differ in their edges: cut, dashed or whole. */
static void
mark_node (FigureNode *node, const Prunable *prunable)
{
  const Prospect *prospect = &prunable->prospects[node->id];
  NodeAppearance *look = &node->appearance;
  look->tone = prospect->sort == PRUNED_ALWAYS ? TONE_PRUNED : TONE_PLAIN;
  look->edge_tone = prospect->sort == PRUNED_NEVER ? TONE_PLAIN : TONE_PRUNED;
  look->is_cut = prospect->sort == PRUNED_ALWAYS && prospect->cause == node->id;
}

static void
mark (Figure *figure, const Words *words, gconstpointer subject, const View *view)
{
  static const char pseudocode[] = "for each leaf:\n"
                                   "  α and β come from the earlier siblings on its path\n"
                                   "  if the least α reaches the most β: always\n"
                                   "  if the most α reaches the least β: sometimes\n"
                                   "  otherwise: never";
  const Prunable *prunable = subject;
  figure_set_titles (figure, words, view, "Pruning, over all values of the unknowns",
                     say_outcome_of (words, prunable));
  for (guint i = 0; view_shows (view, SHOW_CUTS) && i < figure->nodes->len; i++) {
    if (shape_is_node (figure_node (figure, i)->shape))
      mark_node (figure_node (figure, i), prunable);
  }
  if (view_shows (view, SHOW_CUTS)) {
    figure_add_legend (figure, SAMPLE_CUT, "always pruned");
    figure_add_legend (figure, SAMPLE_DASHED, "pruned for some values");
    figure_add_legend (figure, SAMPLE_EDGE, "never pruned");
  }
  Problem seen = problem_as_viewed (words->problem, view);
  figure_add_legend (figure, SAMPLE_NONE,
                     say_prunable_rules (&(Words){ &seen, words->strings }, prunable));
  if (view->has_steps)
    node_steps_animate (words, steps_of (prunable),
                        (NodeAnimation){ pseudocode, line_of, say_outcome_of (words, prunable) },
                        figure);
}

static Figure *
make_figure (gconstpointer subject, const View *view, GError **error)
{
  return bare_figure (((const Prunable *) subject)->problem, NULL, view, mark, subject, error);
}

const ResultType prunable_type = { report_prunable,
                                   write_json,
                                   make_figure,
                                   .write_listing = write_listing,
                                   .json_has_title = TRUE,
                                   .free = (GDestroyNotify) prunable_free };
