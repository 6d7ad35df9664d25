#include "methods/unknown/cases.h"

#include "search/unknowns.h"

/* In nodes searched, with a further cost for each search. */
enum { MOST_WORK = 40000000, SEARCH_COST = 500 };

typedef struct {
  Cases *cases;
  guint64 work;
} Sweep;

/* A search, with its x and all that it compares. */
typedef struct {
  Value x;
  CaseSample *sample;
  GArray *pairs;
} Probe;

NodeId
first_unknown_read (const Problem *problem, SearchSpec spec)
{
  spec.may_read_unknowns = TRUE;
  spec.with_steps = FALSE;
  g_autoptr (SearchResult) search = search_run (problem, &spec, NULL);
  return search ? trace_first_unknown_read (search->trace) : NO_NODE;
}

void
case_sample_free (CaseSample *sample)
{
  if (sample->way != sample->right)
    g_clear_pointer (&sample->way, search_reference_free);
  g_clear_pointer (&sample->right, search_reference_free);
  tree_free (sample->problem.tree);
  g_free (sample);
}

CaseSample *
cases_sample (const Cases *cases, Value x, gboolean with_steps, GError **error)
{
  g_autoptr (CaseSample) sample = g_new0 (CaseSample, 1);
  SearchSpec spec = cases->spec;
  spec.with_steps = with_steps;
  sample->problem.tree = tree_copy (cases->problem->tree);
  tree_fill_unknown (sample->problem.tree, cases->variable.name, x);
  sample->way = sample->right = search_reference_new (&sample->problem, &spec, error);
  if (sample->right && cases->misconception)
    sample->way = search_reference_mistaken (sample->right, cases->misconception);
  return sample->way ? g_steal_pointer (&sample) : NULL;
}

static void
probe_clear (Probe *probe)
{
  g_clear_pointer (&probe->sample, case_sample_free);
  g_clear_pointer (&probe->pairs, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Probe, probe_clear)

static const Trace *
trace_of (const Probe *probe)
{
  return probe->sample->way->search->trace;
}

static gboolean
probe_at (Sweep *sweep, Value x, Probe *probe, GError **error)
{
  probe_clear (probe);
  probe->x = x;
  if ((sweep->work += sweep->cases->problem->tree->count + SEARCH_COST) > MOST_WORK) {
    fail (error,
          "the cases for %s are past the work limit\nUse a smaller tree, or give it a value "
          "with " OPT ("let") ".",
          sweep->cases->variable.name);
    return FALSE;
  }
  if (!(probe->sample = cases_sample (sweep->cases, x, FALSE, error)))
    return FALSE;
  probe->pairs = trace_comparisons (trace_of (probe), &probe->sample->way->rules);
  return TRUE;
}

/* The first value of the pair at INDEX less the second; none if one is infinite. */
static Value
gap_at (const Probe *probe, guint index, ValuePool *pool)
{
  const Value *pair = &g_array_index (probe->pairs, Value, index);
  return value_is_finite (pair[0]) && value_is_finite (pair[1])
             ? value_subtract (pool, pair[0], pair[1])
             : VALUE_NONE;
}

static gboolean
compare_alike (const Probe *a, const Probe *b)
{
  const Value *left = (const Value *) (void *) a->pairs->data,
              *right = (const Value *) (void *) b->pairs->data;
  for (guint i = 0; i < MIN (a->pairs->len, b->pairs->len); i += 2) {
    if (value_compare (left[i], left[i + 1]) != value_compare (right[i], right[i + 1]))
      return FALSE;
  }
  return a->pairs->len == b->pairs->len;
}

/* The x at which the pair at INDEX is equal, going by the probes A and B; none if x makes no
 * difference to it. Most pairs are constants or x itself, and need no arithmetic on fractions. */
static Value
crossing_at (const Probe *a, const Probe *b, guint index, ValuePool *pool)
{
  const Value *first = &g_array_index (a->pairs, Value, index),
              *second = &g_array_index (b->pairs, Value, index);
  for (guint side = 0; side < 2; side++) {
    if (value_equal (first[side], second[side]) && value_equal (first[!side], a->x)
        && value_equal (second[!side], b->x))
      return value_is_finite (first[side]) ? first[side] : VALUE_NONE;
  }
  if ((value_equal (first[0], second[0]) && value_equal (first[1], second[1]))
      || (value_equal (first[0], first[1]) && value_equal (second[0], second[1])))
    return VALUE_NONE;
  Value gap = gap_at (a, index, pool), other = gap_at (b, index, pool);
  if (!value_is_set (gap) || !value_is_set (other) || value_equal (gap, other))
    return VALUE_NONE;
  Value run = value_subtract (pool, b->x, a->x), rise = value_subtract (pool, other, gap);
  return value_subtract (pool, a->x, value_divide (pool, value_multiply (pool, gap, run), rise));
}

/* The open stretch around A and B, which compare alike, in which no comparison changes. */
static RealInterval
stretch_around (const Probe *a, const Probe *b, ValuePool *pool)
{
  RealInterval stretch = ALL_REALS;
  for (guint i = 0; i < a->pairs->len; i += 2) {
    Value crossing = crossing_at (a, b, i, pool);
    if (!value_is_set (crossing))
      continue;
    /* A constant belongs to its probe, which the stretch outlives, and the sum is a copy in POOL.
     */
    if (value_less (stretch.from, crossing) && value_less (crossing, a->x))
      stretch.from = value_add (pool, crossing, VALUE_ZERO);
    else if (!value_less (crossing, a->x) && value_less (crossing, stretch.to))
      stretch.to = value_add (pool, crossing, VALUE_ZERO);
  }
  return stretch;
}

static void
case_clear (gpointer one)
{
  g_array_unref (((Case *) one)->best);
  g_array_unref (((Case *) one)->pruned);
}

static gboolean
same_nodes (const GArray *a, const GArray *b)
{
  return a->len == b->len
         && (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (NodeId)) == 0);
}

/* Whether the line of WIDE also gives the value of OTHER. */
static gboolean
continues_line (const Case *wide, const Case *other, ValuePool *pool)
{
  if (interval_is_point (other->interval))
    return value_equal (
        other->constant,
        value_add (pool, wide->constant, value_multiply (pool, wide->slope, other->interval.from)));
  return value_equal (wide->constant, other->constant) && value_equal (wide->slope, other->slope);
}

/* Adds the case for INTERVAL, in which A and B lie; they are the same probe if it is a point. It
 * joins the case before it if the two say the same. */
static void
add_case (Cases *cases, RealInterval interval, const Probe *a, const Probe *b)
{
  ValuePool *pool = cases->pool;
  Value first = shown_truth (trace_of (a), ROOT), slope = VALUE_ZERO;
  if (a != b && value_is_finite (first))
    slope = value_divide (pool, value_subtract (pool, shown_truth (trace_of (b), ROOT), first),
                          value_subtract (pool, b->x, a->x));
  FOR_EACH_CHILD (move, &cases->problem->tree->nodes[ROOT])
    cases->may_tie[move] |= trace_may_be_best (trace_of (a), move);
  Case fresh = { interval, value_subtract (pool, first, value_multiply (pool, slope, a->x)), slope,
                 trace_best_moves (trace_of (a)), trace_select (trace_of (a), trace_is_pruned) };
  Case *last
      = cases->cases->len > 0 ? &g_array_index (cases->cases, Case, cases->cases->len - 1) : NULL;
  const Case *wide = last && interval_is_point (last->interval) ? &fresh : last;
  if (!last || !same_nodes (last->best, fresh.best) || !same_nodes (last->pruned, fresh.pruned)
      || !continues_line (wide, wide == last ? &fresh : last, pool)) {
    g_array_append_val (cases->cases, fresh);
    return;
  }
  *last = (Case){ { last->interval.from, interval.to, last->interval.includes_from,
                    interval.includes_to },
                  wide->constant,
                  wide->slope,
                  last->best,
                  last->pruned };
  case_clear (&fresh);
}

static gboolean
add_point (Sweep *sweep, Value x, GError **error)
{
  g_auto (Probe) probe = { 0 };
  if (!probe_at (sweep, x, &probe, error))
    return FALSE;
  add_case (sweep->cases, (RealInterval){ x, x, TRUE, TRUE }, &probe, &probe);
  return TRUE;
}

/* Adds the open stretch that starts at X, and moves X to its end. The probes close in on X until no
 * change lies between them, or before them. */
static gboolean
add_stretch (Sweep *sweep, Value *x, GError **error)
{
  ValuePool *pool = sweep->cases->pool;
  Value end = sweep->cases->variable.domain.to;
  g_auto (Probe) near = { 0 };
  g_auto (Probe) far = { 0 };
  for (RealInterval room = { *x, end, FALSE, FALSE };;) {
    if (!probe_at (sweep, room.to = interval_example (room, pool), &far, error)
        || !probe_at (sweep, interval_example (room, pool), &near, error))
      return FALSE;
    RealInterval stretch = compare_alike (&near, &far) ? stretch_around (&near, &far, pool)
                                                       : (RealInterval){ .from = near.x };
    room.to = stretch.from;
    if (value_less (*x, stretch.from))
      continue;
    add_case (sweep->cases, (RealInterval){ *x, value_min (stretch.to, end), FALSE, FALSE }, &near,
              &far);
    *x = value_min (stretch.to, end);
    return TRUE;
  }
}

Cases *
cases_find (const Problem *problem, const SearchSpec *spec, const char *unknown,
            Misconception misconception, GError **error)
{
  const Rules *rules = &spec->rules;
  RealInterval domain = rules_have_range (rules)
                            ? (RealInterval){ rules->low, rules->high, value_is_finite (rules->low),
                                              value_is_finite (rules->high) }
                            : ALL_REALS;
  g_autoptr (Cases) cases = g_new (Cases, 1);
  *cases = (Cases){ problem,
                    *spec,
                    misconception,
                    { unknown, domain, problem->tree->notation },
                    g_array_new (FALSE, FALSE, sizeof (Case)),
                    value_pool_new (),
                    g_new0 (guint8, problem->tree->count),
                    spec->method->method.usage.name };
  g_array_set_clear_func (cases->cases, case_clear);
  Sweep sweep = { cases, 0 };
  for (Value x = domain.from;;) {
    if (value_is_finite (x) && !add_point (&sweep, x, error))
      return NULL;
    if (value_equal (x, domain.to))
      return g_steal_pointer (&cases);
    if (!add_stretch (&sweep, &x, error))
      return NULL;
  }
}

void
cases_free (Cases *cases)
{
  g_array_unref (cases->cases);
  value_pool_free (cases->pool);
  g_free (cases->may_tie);
  g_free (cases);
}

static int
compare_nodes (gconstpointer a, gconstpointer b)
{
  return (*(const NodeId *) a > *(const NodeId *) b) - (*(const NodeId *) a < *(const NodeId *) b);
}

gboolean
case_has (const Case *one, Topic topic)
{
  return g_array_binary_search (topic.is_about_best ? one->best : one->pruned, &topic.node,
                                compare_nodes, NULL);
}

GArray *
cases_where (const Cases *cases, Topic topic)
{
  GArray *condition = g_array_new (FALSE, FALSE, sizeof (RealInterval));
  for (guint i = 0; i < cases->cases->len; i++) {
    RealInterval interval = case_at (cases, i)->interval;
    if (!case_has (case_at (cases, i), topic))
      continue;
    if (i == 0 || !case_has (case_at (cases, i - 1), topic))
      g_array_append_val (condition, interval);
    RealInterval *last = &g_array_index (condition, RealInterval, condition->len - 1);
    last->to = interval.to;
    last->includes_to = interval.includes_to;
  }
  return condition;
}

/* A pruned node is of no interest of its own if it only ever goes with its parent. */
static gboolean
is_telling (const Cases *cases, Topic topic)
{
  Topic above = { cases->problem->tree->nodes[topic.node].parent, FALSE };
  gboolean is_own = FALSE, can_fail = FALSE;
  for (guint i = 0; i < cases->cases->len; i++) {
    gboolean holds = case_has (case_at (cases, i), topic);
    is_own |= holds && !case_has (case_at (cases, i), above);
    can_fail |= !holds;
  }
  return is_own && can_fail;
}

GArray *
cases_topics (const Cases *cases)
{
  const Tree *tree = cases->problem->tree;
  GArray *topics = g_array_new (FALSE, FALSE, sizeof (Topic));
  for (Topic topic = { ROOT + 1, FALSE }; topic.node < tree->count; topic.node++) {
    if (is_telling (cases, topic))
      g_array_append_val (topics, topic);
  }
  FOR_EACH_CHILD (move, &tree->nodes[ROOT]) {
    if (!cases->may_tie[move] && is_telling (cases, (Topic){ move, TRUE }))
      g_array_append_vals (topics, &(Topic){ move, TRUE }, 1);
  }
  return topics;
}
