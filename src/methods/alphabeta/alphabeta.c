/* Alpha-beta: its options, and what it adds to the shared reports and figures. */
#include "methods/alphabeta/alphabeta.h"

#include "methods/alphabeta/comparison.h"
#include "methods/catalogue.h"
#include "methods/depth-first/rounds.h"
#include "methods/json.h"
#include "methods/revisits/revisits.h"
#include "search/alphabeta.h"

const OptionGroup alphabeta_options = {
  "Alpha-beta",
  OPTIONS (
      { "cutoff", FIELD (conventions.cutoff),
        .help = "equal (default) cuts when v ≥ β, strict only when v > β", .choices = cutoff_names,
        .label = "A tie is pruned", .labels = WORDS ("Yes, v ≥ β", "No, v > β") },
      { "fail", FIELD (conventions.fail),
        .help = "a node returns v (soft, default), v clamped to its window (hard), or α at "
                "MAX and β at MIN (window)",
        .choices = fail_names, .label = "A node returns",
        .labels
        = WORDS ("Its best value (fail-soft)", "That, clamped (fail-hard)", "α at MAX, β at MIN") },
      { "shallow", FIELD (conventions.shallow),
        .help = "take a bound from the parent only: no deep cutoffs", .label = "No deep cutoffs" },
      { "order", FIELD (conventions.order), .help = "in which the children are searched ()",
        .choices = order_names, .label = "Order of moves",
        .labels = WORDS ("Left to right", "Right to left", "Best: prunes the most",
                         "Worst: prunes the least") },
      { "range", FIELD (conventions.range), "LO:HI",
        .help = "known bounds on the leaves, which prune more; either end may be left out",
        .form = FORM_INTERVAL, .label = "The leaves are known to run from" },
      { "deepen", FIELD (conventions.deepen),
        .help = "search to depth 1, 2, … on the static evaluations",
        .label = "Iterative deepening" },
      { "reorder", FIELD (conventions.reorder),
        .help = "whose children are sorted between those rounds ()", .choices = reorder_names,
        .label = "Sort between rounds",
        .labels = WORDS ("At every node", "At the root", "Nowhere") })
};

const OptionGroup compare_options = {
  NULL,
  OPTIONS (
      { "compare", FIELD (compare),
        .help = "four orderings side by side; a window, a table, Scout or MTD(f) beside alpha-beta",
        .label = "Compare orderings" })
};

/* An end that is left out stays as it is. */
static gboolean
read_end (Span text, ValuePool *pool, Value *end, GError **error)
{
  return span_is_empty (span_trim (text)) || number_parse (span_trim (text), pool, end, error);
}

static gboolean
read_range (Span whole, ValuePool *pool, Rules *rules, GError **error)
{
  if (!span_is_given (whole))
    return TRUE;
  if (!strchr (whole.start, ':'))
    return fail_at (whole, error, "a range is LO:HI, as in -10:10, 0: or :10");
  Span high = whole, low = span_take_until (&high, ':');
  rules->low = VALUE_MINUS_INF;
  rules->high = VALUE_INF;
  if (!read_end (low, pool, &rules->low, error) || !read_end (high, pool, &rules->high, error))
    return FALSE;
  if (value_less (rules->high, rules->low) || value_equal (rules->low, VALUE_INF)
      || value_equal (rules->high, VALUE_MINUS_INF))
    return fail_at (whole, error, "a range runs from its lower end up to its higher one");
  return TRUE;
}

static gboolean
read_deepening (const Options *options, SearchSpec *spec, GError **error)
{
  spec->shows_as_searched = spec->deepens = options->conventions.deepen;
  spec->reorder = options->conventions.reorder.index;
  if (!spec->deepens)
    return !IS_GIVEN (options->conventions.reorder)
           || fail (error, OPT ("reorder") " acts between rounds\nAdd " OPT ("deepen") ".");
  if (spec->order == ORDER_BEST || spec->order == ORDER_WORST || options->compare)
    return fail (error, OPT ("deepen") " finds an order of its own\nIt starts "
                                       "from " OPT ("order") " given or reverse, and takes "
                                                             "no " OPT ("compare") ".");
  return TRUE;
}

gboolean
alphabeta_read_spec (const Options *options, const Tree *tree, SearchSpec *spec, GError **error)
{
  const Conventions *conventions = &options->conventions;
  Cutoff cutoff = IS_GIVEN (conventions->cutoff) ? conventions->cutoff.index : spec->rules.cutoff;
  spec->rules = (Rules){ cutoff, conventions->fail.index, .shallow = conventions->shallow };
  spec->order = conventions->order.index;
  return read_range (conventions->range, tree->pool, &spec->rules, error)
         && read_deepening (options, spec, error)
         && revisits_read_spec (options, tree, spec, error);
}

gboolean
check_range (const Tree *tree, const Rules *rules, GError **error)
{
  for (NodeId id = 0; rules_have_range (rules) && id < tree->count; id++) {
    const Node *node = &tree->nodes[id];
    if (node->kind != NODE_LEAF || !value_is_set (node->value)
        || (!value_less (node->value, rules->low) && !value_less (rules->high, node->value)))
      continue;
    g_autoptr (Strings) strings = strings_new ();
    return fail (error, "the leaf %s = %s is outside " OPT ("range %s:%s"), node->name,
                 number_plain (strings, node->value), number_plain (strings, rules->low),
                 number_plain (strings, rules->high));
  }
  return TRUE;
}

gboolean
alphabeta_arrange (SearchResult *search, GError **error)
{
  const Rules *rules = &search->spec.rules;
  if (!check_range (search->tree, rules, error))
    return FALSE;
  /* The best and the worst ordering are always those of plain alpha-beta. */
  Rules plain = *rules;
  plain.alpha = plain.beta = VALUE_NONE;
  search->is_optimal = ordering_apply (search->trace, &plain, search->spec.order);
  if (search->spec.start_order)
    memcpy (search->trace->order, search->spec.start_order, search->tree->count * sizeof (NodeId));
  return !search->spec.deepens || rounds_run (search, error);
}

gboolean
alphabeta_search (SearchResult *search, GError **error)
{
  const Rules *rules = &search->spec.rules;
  if (!alphabeta_arrange (search, error))
    return FALSE;
  if (spec_revisits (&search->spec))
    return revisits_search (search, error);
  alphabeta (search->trace, rules);
  if (search_is_reordered (search) && search->is_optimal && !rules_have_window (rules))
    search->rival = ordering_find_rival (search->trace, rules, search->spec.order);
  if (search->rival)
    g_ptr_array_add (search->traces, search->rival);
  return TRUE;
}

Result
alphabeta_run (const MethodCall *call, GError **error)
{
  revisits_note_cutoff (call);
  return (call->options->compare ? comparison_run : search_method_run) (call, error);
}

void
alphabeta_write_settings (Json *json, const Words *words, const SearchSpec *spec)
{
  json_string (json, "cutoff", cutoff_names[spec->rules.cutoff]);
  json_string (json, "fail", fail_names[spec->rules.fail]);
  json_string (json, "order", order_names[spec->order]);
  if (spec->deepens)
    json_string (json, "reorder", reorder_names[spec->reorder]);
  if (spec->rules.shallow)
    json_boolean (json, "shallow", TRUE);
  if (rules_have_range (&spec->rules)) {
    json_open_array (json, "range");
    json_value (json, NULL, words, spec->rules.low);
    json_value (json, NULL, words, spec->rules.high);
    json_close_array (json);
  }
}

const char *
alphabeta_say_caption (const Words *words, const SearchResult *search)
{
  return say (words, " %s",
              search->rounds ? say_rounds_effort (words, search)
                             : say_effort (words, search->trace));
}

/* The legend is for them too, and where nothing is pruned every value is exact. */
static gboolean
earlier_rounds_prune (const SearchResult *search)
{
  gboolean prunes = FALSE;
  for (guint i = 0; search->rounds && i + 1 < rounds_count (search); i++)
    prunes |= round_at (search, i)->trace->visited->len < round_at (search, i)->tree->count;
  return prunes;
}

/* ", or MAX has 10 or MIN has 0" */
static const char *
say_extremes (const Words *words, const SearchResult *search)
{
  const Rules *rules = &search->spec.rules;
  const char *text = "";
  for (Side side = SIDE_MAX; rules_have_range (rules) && side <= SIDE_MIN; side++) {
    Value extreme = side == SIDE_MAX ? rules->high : rules->low;
    if (side == SIDE_MIN && search->trace->from_mover)
      extreme = value_negate (search->trace->pool, extreme);
    if (value_is_finite (extreme))
      text = say (words, "%s or %s has %s", *text ? text : ",", say_kind ((NodeKind) side),
                  say_value (words, extreme));
  }
  return text;
}

void
alphabeta_add_legend (Figure *figure, const Words *words, const SearchResult *search,
                      const View *view)
{
  gboolean had_cuts = earlier_rounds_prune (search);
  gboolean has_bounds = had_cuts && view_shows (view, SHOW_BOUNDS),
           has_truth = had_cuts && view_shows (view, SHOW_TRUE);
  for (guint i = 0; i < figure->nodes->len; i++) {
    const FigureNode *node = figure_node (figure, i);
    if (node->shape >= SHAPE_LEAF || trace_is_pruned (search->trace, node->id))
      continue;
    has_bounds |= node->appearance.value && view_shows (view, SHOW_BOUNDS)
                  && trace_call (search->trace, node->id)->bound != BOUND_EXACT;
    has_truth |= view_shows (view, SHOW_TRUE) && trace_is_incorrect (search->trace, node->id);
  }
  figure_add_legend (figure, view_shows (view, SHOW_CUTS) ? SAMPLE_CUT : SAMPLE_NONE,
                     say (words, "%s%s", say_cutoff_rule (search), say_extremes (words, search)));
  figure_add_legend (
      figure, SAMPLE_NONE,
      say (words, has_bounds ? "≤ ≥ only a bound (%s)" : "%s", say_other_rules (words, search)));
  if (view->shows_entry)
    figure_add_legend (figure, SAMPLE_NONE, "α and β: as the node is entered");
  if (has_truth)
    figure_add_legend (figure, SAMPLE_NONE,
                       search->trace->from_mover ? "true: the value without pruning"
                                                 : "true: the minimax value");
}

const DepthFirst alphabeta_method = {
  .method = { .usage = { "alphabeta", "minimax with pruning: what is cut, and why", "[INPUT]",
            "plytree alphabeta --tree '[[3, 12, 8], [2, 4, 6], [14, 5, 2]]' --steps -o key.png\n"
            "plytree alphabeta --game misere --board XO./O.X/.XO --order best", .groups = GROUPS (&alphabeta_options, &window_options, &table_options, &compare_options, METHOD_GROUPS) },
    .title = "Alpha-beta",
    .conventions = GROUPS (&alphabeta_options, &window_options, &table_options),
    .run = alphabeta_run, .leaves = LEAVES_UNKNOWN,
    .parts = ALPHABETA_PARTS | PART_BIT (PART_VISITED),
    .template_parts = ALPHABETA_PARTS,
    .misconceptions = ALPHABETA_MISCONCEPTIONS,
    .set_question = search_set_question,
    .question_types = alphabeta_question_types,
    .pose = alphabeta_pose,
    .say_prompt = alphabeta_say_prompt,
    .say_premise = alphabeta_say_premise,
    .say_sheet_rules = alphabeta_say_sheet_rules,
    .add_blanks = search_add_blanks,
    .add_working = search_add_working,
    .run_easier = search_run_easier, },
  .has_windows = TRUE,
  .search = alphabeta_search,
  .say_title = say_alphabeta_title,
  .report_details = alphabeta_report_details,
  .read_spec = alphabeta_read_spec,
  .say_rules = say_alphabeta_rules,
  .write_settings = alphabeta_write_settings,
  .say_caption = alphabeta_say_caption,
  .add_legend = alphabeta_add_legend,
};
