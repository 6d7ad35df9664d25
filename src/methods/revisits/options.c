#include "methods/revisits/revisits.h"

#include "methods/catalogue.h"

const char *const again_names[] = { "result", "window", NULL };

const OptionGroup window_options
    = { NULL, OPTIONS ({ "window", FIELD (conventions.window), "LO:HI",
                         .help = "the root's α and β, from MAX's side: an aspiration search",
                         .form = FORM_INTERVAL, .label = "The root’s window runs from",
                         .idle_if = ON_PROBLEM }) };

const OptionGroup table_options
    = { NULL, OPTIONS ({ "table", FIELD (conventions.table),
                         .help = "keep what is proved of each position in a transposition table",
                         .label = "Transposition table", .idle_if = ON_PROBLEM }) };

const OptionGroup scout_options = {
  "Scout",
  OPTIONS (
      { "again", FIELD (conventions.again),
        .help = "a second search starts at the test's result (default), or takes the node's window",
        .choices = again_names, .label = "A second search has",
        .labels = WORDS ("The test’s result as a bound", "The whole window"),
        .idle_if = ON_PROBLEM })
};

const OptionGroup mtdf_options
    = { "MTD(f)", OPTIONS ({ "guess", FIELD (conventions.guess), "G",
                             .help = "the value that the first pass tests (0)",
                             .label = "First guess", .otherwise = "0", .idle_if = ON_PROBLEM }) };

gboolean
revisits_check_tree (const MethodCall *call, GError **error)
{
  const Conventions *given = &call->options->conventions;
  const Tree *tree = call->problem->tree;
  const char *what = call->method == &scout_method.method  ? "Scout"
                     : call->method == &mtdf_method.method ? "MTD(f)"
                     : given->table                        ? OPT ("table")
                     : span_is_given (given->window)       ? OPT ("window")
                                                           : NULL;
  if (!what)
    return TRUE;
  if (tree->player_count > 0)
    return fail (error,
                 "%s needs one value at each leaf, and these hold a payoff for each player\nUse "
                 "plain " OTHER_COMMAND ("minimax") ".",
                 what);
  if (tree_count_kind (tree, NODE_CHANCE) > 0)
    return fail (error,
                 "%s is for trees without chance nodes, and this one has some\nUse " OTHER_COMMAND (
                     "expectimax") ", or plain " OTHER_COMMAND ("alphabeta") ".",
                 what);
  if (tree_first_unknown (tree) != NO_NODE)
    return fail (
        error,
        "%s needs the value of every leaf, and %s is unknown\nGive it one with " OPT ("let") ".",
        what, tree_name (tree, tree_first_unknown (tree)));
  return TRUE;
}

void
revisits_note_cutoff (const MethodCall *call)
{
  const Conventions *given = &call->options->conventions;
  if (call->problem->tree->cuts_strictly && !IS_GIVEN (given->cutoff)
      && (given->table || call->method == &scout_method.method
          || call->method == &mtdf_method.method))
    host_note (call->host,
               "The tree asks for strict cutoffs, but this search always cuts on a tie.");
}

/* An end that is left out is infinite. */
static gboolean
read_window (Span whole, ValuePool *pool, Rules *rules, GError **error)
{
  if (!span_is_given (whole))
    return TRUE;
  if (!strchr (whole.start, ':'))
    return fail_at (whole, error, "a window is LO:HI, as in 2:5, 2: or :5");
  Span high = whole, low = span_trim (span_take_until (&high, ':'));
  rules->alpha = VALUE_MINUS_INF;
  rules->beta = VALUE_INF;
  return (span_is_empty (low) || number_parse (low, pool, &rules->alpha, error))
         && (span_is_empty (span_trim (high))
             || number_parse (span_trim (high), pool, &rules->beta, error))
         && (value_less (rules->alpha, rules->beta)
             || fail_at (whole, error, "a window runs from α up to a higher β"));
}

/* The option that SPEC cannot do with, or NULL. The bounds in a table or from a test are true only
 * under the usual rules. */
static const char *
find_conflict (const SearchSpec *spec)
{
  const Rules *rules = &spec->rules;
  if (spec_revisits (spec) && (rules->cutoff != CUTOFF_EQUAL || rules->fail != FAIL_SOFT))
    return rules->fail != FAIL_SOFT ? OPT ("fail") : OPT ("cutoff strict");
  return rules->shallow             ? OPT ("shallow")
         : rules_have_range (rules) ? OPT ("range")
         : spec->deepens            ? OPT ("deepen")
                                    : NULL;
}

gboolean
revisits_read_spec (const Options *options, const Tree *tree, SearchSpec *spec, GError **error)
{
  spec->revisits.has_table |= options->conventions.table;
  if (!read_window (options->conventions.window, tree->pool, &spec->rules, error))
    return FALSE;
  /* A file may ask for strict cutoffs, but only as plain alpha-beta's default. */
  if (spec_revisits (spec) && !IS_GIVEN (options->conventions.cutoff))
    spec->rules.cutoff = CUTOFF_EQUAL;
  const char *conflict = spec_lists_calls (spec) ? find_conflict (spec) : NULL;
  return !conflict
         || fail (error, "%s takes no %s%s",
                  spec->revisits.scouts                 ? "Scout"
                  : value_is_set (spec->revisits.guess) ? "MTD(f)"
                  : spec->revisits.has_table            ? OPT ("table")
                                                        : OPT ("window"),
                  conflict, spec_revisits (spec) ? "\nIt is fail-soft, and cuts on a tie." : "");
}

gboolean
revisits_search (SearchResult *search, GError **error)
{
  const Game *game = search->problem->game;
  Rules rules = search->spec.rules;
  if (search->spec.revisits.has_table && game && game->type->has_past)
    return fail (
        error,
        "in %s the legal moves depend on earlier positions, so a table could give a wrong value",
        game->title);
  rules.never_cut = !search_has_windows (search);
  if (value_is_set (search->spec.revisits.guess))
    search->passes = g_array_new (FALSE, FALSE, sizeof (Pass));
  return revisit (search->trace, search->problem, &rules, &search->spec.revisits, search->passes,
                  error);
}
