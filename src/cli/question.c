#include "cli/question.h"

#include "cli/compare.h"
#include "cli/output.h"
#include "formats/problem-request.h"
#include "methods/depth-first/defaults.h"
#include "methods/depth-first/figure.h"
#include "methods/depth-first/json.h"
#include "methods/depth-first/text.h"

const OptionGroup alphabeta_options = {
  "Alpha-beta",
  OPTIONS (
      { "cutoff", "equal|strict",
        .help = "equal (default) cuts when v ≥ β, strict only when v > β" },
      { "fail", "soft|hard|window",
        .help = "a node returns v (soft, default), v clamped to its window (hard), or α at "
                "MAX and β at MIN (window)" },
      { "shallow", .help = "take a bound from the parent only: no deep cutoffs" },
      { "order", "given|reverse|best|worst", .help = "in which the children are searched (given)" },
      { "range", "LO:HI", .help = "bounds on the leaves, so that chance nodes prune (Star1)" })
};

const OptionGroup opponent_options = {
  "Expectimax",
  OPTIONS ({ "opponent", "uniform|weighted",
             .help
             = "how MIN plays: uniform, or weighted by the cells' values (default for misere)" })
};

const OptionGroup indifference_options = {
  "Indifference",
  OPTIONS (
      { "between", "FIXED RANDOM",
        .help = "two first moves, by name or move; the replies to RANDOM get the probabilities" },
      { "other", "minimax|expectimax", .help = "how all other nodes are valued (minimax)" })
};

static gboolean
read_range (const Request *request, ValuePool *pool, Rules *rules, GError **error)
{
  Span whole = { 0 };
  if (!request_span (request, "range", &whole, error))
    return FALSE;
  if (!span_is_given (whole))
    return TRUE;
  if (!strchr (whole.start, ':'))
    return fail_at (whole, error, "a range is LO:HI, as in -10:10");
  Span high = whole, low = span_take_until (&high, ':');
  if (!number_parse (span_trim (low), pool, &rules->low, error)
      || !number_parse (span_trim (high), pool, &rules->high, error))
    return FALSE;
  if (!value_is_finite (rules->low) || !value_is_finite (rules->high)
      || value_less (rules->high, rules->low))
    return fail_at (whole, error, "a range runs from one finite number up to another");
  return TRUE;
}

static gboolean
read_between (const Request *request, SearchSpec *spec, GError **error)
{
  guint count = request_count (request, "between");
  Span fixed, random;
  if (count == 0)
    return fail (
        error,
        "indifference needs --between FIXED RANDOM: two of the root's moves, as in --between B C");
  if (!request_nth_span (request, "between", count - 2, &fixed, error)
      || !request_nth_span (request, "between", count - 1, &random, error))
    return FALSE;
  spec->fixed = fixed.start;
  spec->random = random.start;
  return spec->others_by_expectimax || !request_has (request, "opponent")
         || fail (error, "--opponent has no effect without --other expectimax");
}

gboolean
question_read (const Request *request, Method method, const Tree *tree, SearchSpec *spec,
               GError **error)
{
  static const char *const others[] = { "minimax", "expectimax", NULL };
  guint cutoff = tree->cuts_strictly ? CUTOFF_STRICT : CUTOFF_EQUAL, fail_rule = FAIL_SOFT,
        order = ORDER_GIVEN, opponent = 0, other = 0;
  if (!request_choice (request, "cutoff", cutoff_names, &cutoff, error)
      || !request_choice (request, "fail", fail_names, &fail_rule, error)
      || !request_choice (request, "order", order_names, &order, error)
      || !request_choice (request, "opponent", opponent_names + OPPONENT_UNIFORM, &opponent, error)
      || !request_choice (request, "other", others, &other, error))
    return FALSE;
  *spec = (SearchSpec){
    .method = method,
    .with_steps = request_needs_steps (request),
    .lists_steps = request_has (request, "steps"),
    .rules = { .cutoff = cutoff, .fail = fail_rule, .shallow = request_has (request, "shallow") },
    .order = order,
    .opponent = request_has (request, "opponent") ? OPPONENT_UNIFORM + opponent : OPPONENT_DEFAULT,
    .others_by_expectimax = other == 1,
  };
  return read_range (request, tree->pool, &spec->rules, error)
         && (method != METHOD_INDIFFERENCE || read_between (request, spec, error));
}

Status
question_run (const Request *request, Method method, GError **error)
{
  SearchSpec spec;
  g_autoptr (Problem) problem = problem_from_operand (request, POSITION_EXPANDED, error);
  if (!problem || !question_read (request, method, problem->tree, &spec, error))
    return STATUS_FAILED;
  if (request_has (request, "compare"))
    return compare_run (request, problem, &spec, error);
  g_autoptr (SearchResult) search = search_run (problem, &spec, error);
  if (!search)
    return STATUS_FAILED;
  Result result = { &search_type, search, problem, .searched = search->tree };
  return status_of (output_deliver (request, &result, error));
}
