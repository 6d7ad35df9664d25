/* Negamax: alpha-beta with every number seen from the side of the player to move. The search is the
 * same, so this file has only its question and the ways in which students get the
 * signs wrong. */
#include "methods/alphabeta/alphabeta.h"
#include "methods/catalogue.h"
#include "methods/revisits/revisits.h"
#include "search/alphabeta.h"

/* What a student with MISCONCEPTION passes down, where the parent has the window OWN. */
static Window
window_passed (ValuePool *pool, Window own, Misconception misconception)
{
  if (misconception == MISCONCEPTION_WINDOW_UNCHANGED)
    return own;
  if (misconception == MISCONCEPTION_WINDOW_NOT_SWAPPED)
    own = (Window){ own.beta, own.alpha, own.beta_from, own.alpha_from };
  return window_negate (pool, own);
}

/* Negamax as it is written, with the slip of SPEC. WINDOW and the result are from the mover's side.
 */
static Value
search_with_slip (Trace *trace, const SearchSpec *spec, NodeId id, Window window)
{
  Misconception slip = spec->misconception;
  guint children = trace->tree->nodes[id].child_count;
  if (children == 0) {
    Value value = trace_evaluate (trace, id, shown_window (trace, id, window));
    if (slip == MISCONCEPTION_LEAF_NOT_NEGATED)
      trace_call (trace, id)->value = shown_value (trace, id, value);
    return shown_result (trace, id);
  }
  trace_enter (trace, id, shown_window (trace, id, window));
  Rules rules = shown_rules (trace, id, &spec->rules);
  Frame frame = { trace, &rules, NODE_MAX, window, window, VALUE_MINUS_INF, .chosen = NO_NODE };
  for (guint i = 0; i < children && (i == 0 || !frame_is_cut (&frame)); i++) {
    NodeId child = trace_child (trace, id, i);
    Value value = search_with_slip (
        trace, spec, child, window_passed (trace->pool, frame_child_window (&frame, child), slip));
    frame_update (&frame, child,
                  slip == MISCONCEPTION_VALUE_NOT_NEGATED ? value
                                                          : value_negate (trace->pool, value));
    trace_update (trace, id, child, frame.chosen, shown_value (trace, id, frame.value),
                  shown_window (trace, id, frame.window));
  }
  trace_leave (trace, id, shown_value (trace, id, frame_result (&frame)));
  return shown_result (trace, id);
}

static gboolean
search_tree (SearchResult *search, GError **error)
{
  Trace *trace = search->trace;
  if (!check_players_alternate (search->tree, error))
    return FALSE;
  trace->from_mover = search->spec.misconception != MISCONCEPTION_MAX_SIDE;
  if (!search->spec.misconception || !trace->from_mover)
    return alphabeta_search (search, error);
  if (!alphabeta_arrange (search, error))
    return FALSE;
  search_with_slip (trace, &search->spec, ROOT,
                    shown_window (trace, ROOT, rules_root_window (&search->spec.rules)));
  /* Best moves are read from the true values, and this student believes in the one that was chosen.
   */
  if (trace_call (trace, ROOT)->chosen != NO_NODE)
    trace->truth[ROOT] = trace->truth[trace_call (trace, ROOT)->chosen];
  return TRUE;
}

static const char *
say_sheet_rules (const Words *words, const Question *question)
{
  return say (words,
              "%s The leaves are printed from MAX’s side. Give each node’s numbers from the side "
              "of the player to move there.",
              alphabeta_say_sheet_rules (words, question));
}

const DepthFirst negamax_method = {
  .method = { .usage = { "negamax", "alpha-beta from the side of the player to move", "[INPUT]",
            "plytree negamax --tree '[[3, 12, 8], [2, 4, 6], [14, 5, 2]]' --steps -o key.png\n"
            "plytree negamax trees/negamax.tree --cutoff strict", .groups = GROUPS (&alphabeta_options, &window_options, &table_options, &compare_options, METHOD_GROUPS) },
    .title = "Negamax",
    .conventions = GROUPS (&alphabeta_options, &window_options, &table_options),
    .run = alphabeta_run, .leaves = LEAVES_UNKNOWN,
    .parts = ALPHABETA_PARTS | PART_BIT (PART_VISITED),
    .template_parts = ALPHABETA_PARTS,
    .misconceptions = ALPHABETA_MISCONCEPTIONS | NEGAMAX_MISCONCEPTIONS,
    .set_question = search_set_question,
    .question_types = QUESTION_TYPES ({ "negamax", "values,windows" }),
    .pose = alphabeta_pose,
    .say_prompt = alphabeta_say_prompt,
    .say_premise = alphabeta_say_premise,
    .say_sheet_rules = say_sheet_rules,
    .add_blanks = search_add_blanks,
    .add_working = search_add_working,
    .run_easier = search_run_easier, },
  .has_windows = TRUE,
  .search = search_tree,
  .say_title = say_alphabeta_title,
  .report_details = alphabeta_report_details,
  .read_spec = alphabeta_read_spec,
  .say_rules = say_alphabeta_rules,
  .write_settings = alphabeta_write_settings,
  .say_caption = alphabeta_say_caption,
  .add_legend = alphabeta_add_legend,
};
