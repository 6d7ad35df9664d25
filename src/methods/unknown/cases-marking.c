#include "methods/unknown/cases-marking.h"

#include "methods/depth-first/outputs.h"
#include "methods/unknown/cases-report.h"

enum { MOST_CUTS_ASKED = 2 };

typedef struct {
  Reference reference;
  Cases *cases;
  char *own_template; /* or NULL */
} CasesReference;

typedef enum { FIT_RIGHT, FIT_BUT_FOR_ENDS, FIT_WRONG } ConditionFit;

static const Cases *
cases_of (const Reference *reference)
{
  return ((const CasesReference *) reference)->cases;
}

static gboolean
hold_together (const Cases *cases, Topic a, Topic b)
{
  for (guint i = 0; i < cases->cases->len; i++) {
    if (case_has (case_at (cases, i), a) != case_has (case_at (cases, i), b))
      return FALSE;
  }
  return TRUE;
}

GArray *
cases_asked (const Cases *cases)
{
  g_autoptr (GArray) topics = cases_topics (cases);
  GArray *asked = g_array_new (FALSE, FALSE, sizeof (Topic));
  for (guint i = 0; i < topics->len; i++) {
    Topic topic = g_array_index (topics, Topic, i);
    if (topic.is_about_best || asked->len == 0
        || (asked->len < MOST_CUTS_ASKED
            && !hold_together (cases, g_array_index (asked, Topic, 0), topic)))
      g_array_append_val (asked, topic);
    if (topic.is_about_best)
      break;
  }
  if (asked->len == 0 && cases->problem->tree->count > 1)
    g_array_append_vals (asked, &(Topic){ ROOT + 1, TRUE }, 1);
  return asked;
}

const char *
say_topic_label (const Words *words, Topic topic)
{
  return say (words, "%s %s:", say_name (words, topic.node),
              topic.is_about_best ? "best" : "pruned");
}

/* END, or the end of one of the cases that it is a rounding of. */
static Value
snap (const Cases *cases, Stated end)
{
  for (guint i = 0; end.places > 0 && i < cases->cases->len; i++) {
    if (stated_is (end, case_at (cases, i)->interval.to))
      return case_at (cases, i)->interval.to;
  }
  return end.value;
}

static GArray *
condition_of (const Cases *cases, const StatedCondition *stated)
{
  GArray *condition = g_array_new (FALSE, FALSE, sizeof (RealInterval));
  for (const StatedInterval *one = stated->intervals;
       one && one < stated->intervals + stated->count; one++)
    g_array_append_vals (condition,
                         &(RealInterval){ snap (cases, one->from), snap (cases, one->to),
                                          one->includes_from, one->includes_to },
                         1);
  return condition;
}

static gboolean
has_end (const GArray *condition, Value x)
{
  for (guint i = 0; i < condition->len; i++) {
    const RealInterval *one = &g_array_index (condition, RealInterval, i);
    if (value_equal (one->from, x) || value_equal (one->to, x))
      return TRUE;
  }
  return FALSE;
}

/* The least end in CONDITION that is above X, if it is below LIMIT; else LIMIT. */
static Value
next_end (const GArray *condition, Value x, Value limit)
{
  for (guint i = 0; i < condition->len; i++) {
    const RealInterval *one = &g_array_index (condition, RealInterval, i);
    Value end = value_less (x, one->from) ? one->from : one->to;
    limit = value_less (x, end) ? value_min (end, limit) : limit;
  }
  return limit;
}

/* Two conditions can differ only at their ends, or all the way between two of those. WITNESS is set
 * to a value at which they do. */
static ConditionFit
fit_of (const Cases *cases, const StatedCondition *stated, ValuePool *pool, Value *witness)
{
  g_autoptr (GArray) given = condition_of (cases, stated);
  g_autoptr (GArray) right = cases_where (cases, (Topic){ stated->node, stated->is_about_best });
  RealInterval domain = cases->variable.domain;
  ConditionFit fit = FIT_RIGHT;
  for (Value x = domain.from, next;; x = next) {
    if (value_is_finite (x) && condition_holds (given, x) != condition_holds (right, x)) {
      *witness = x;
      fit = FIT_BUT_FOR_ENDS;
      if (!has_end (given, x) || !has_end (right, x))
        return FIT_WRONG;
    }
    if (value_equal (x, domain.to))
      return fit;
    next = next_end (given, x, next_end (right, x, domain.to));
    Value inside = interval_example ((RealInterval){ x, next, FALSE, FALSE }, pool);
    if (condition_holds (given, inside) != condition_holds (right, inside)) {
      *witness = inside;
      return FIT_WRONG;
    }
  }
}

/* Returns whether ASKED had the topic, which is taken out of it. */
static gboolean
tick_off (GArray *asked, const StatedCondition *stated)
{
  for (guint i = 0; i < asked->len; i++) {
    const Topic *topic = &g_array_index (asked, Topic, i);
    if (topic->node == stated->node && topic->is_about_best == stated->is_about_best)
      return g_array_remove_index (asked, i) != NULL;
  }
  return FALSE;
}

/* The columns of a table may ask for other conditions than a sheet would. */
static GArray *
asked_by (const Cases *cases, const Rubric *rubric)
{
  if (!rubric->nodes)
    return cases_asked (cases);
  GArray *asked = g_array_new (FALSE, FALSE, sizeof (Topic));
  for (NodeId id = 0; id < cases->problem->tree->count; id++) {
    g_array_append_vals (asked, &(Topic){ id, FALSE }, (rubric->nodes[id] & ASKS_NODE) != 0);
    g_array_append_vals (asked, &(Topic){ id, TRUE }, (rubric->nodes[id] & ASKS_BEST) != 0);
  }
  return asked;
}

/* A condition is worth two entries: one for its numbers, and one for what happens at them. */
static gboolean
mark_answer (Marking *marking, GError **error)
{
  const Cases *cases = cases_of (marking->reference);
  const GArray *conditions = marking->answer->conditions;
  gboolean is_required = (marking->rubric->required & PART_BIT (PART_CASES)) != 0;
  g_autoptr (GArray) asked = asked_by (cases, marking->rubric);
  g_autoptr (ValuePool) pool = value_pool_new ();
  for (guint i = 0; i < conditions->len; i++) {
    const StatedCondition *stated = &g_array_index (conditions, StatedCondition, i);
    if (stated->is_about_best && cases->may_tie[stated->node])
      return fail (error,
                   "whether %s is a best move depends on another unknown too\nGive that a value "
                   "with " OPT ("let") ".",
                   tree_name (cases->problem->tree, stated->node));
    gboolean counts = tick_off (asked, stated) || !is_required;
    ConditionFit fit = fit_of (cases, stated, pool, &(Value){ 0 });
    Mark *mark
        = marking_add (marking, PART_CASES, stated->node, wrong_unless (fit == FIT_RIGHT), i);
    mark->index = i;
    mark->worth = !counts ? 0 : fit == FIT_BUT_FOR_ENDS ? 1 : 2;
    if (counts && fit == FIT_BUT_FOR_ENDS)
      marking_add (marking, PART_CASES, ROOT, FAULT_NONE, i);
  }
  for (guint i = 0; is_required && i < asked->len; i++)
    marking_add (marking, PART_CASES, g_array_index (asked, Topic, i).node, FAULT_NOT_STATED, 0)
        ->worth
        = 2;
  return TRUE;
}

static Mistake
explain (const Words *words, const Marking *marking, const Mark *mark)
{
  const Cases *cases = cases_of (marking->reference);
  const StatedCondition *stated
      = &g_array_index (marking->answer->conditions, StatedCondition, mark->index);
  g_autoptr (GArray) right = cases_where (cases, (Topic){ stated->node, stated->is_about_best });
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value x = VALUE_ZERO;
  fit_of (cases, stated, pool, &x);
  return (Mistake){ .given = stated->text,
                    .expected = say_condition (words->strings, &cases->variable, right),
                    .why = say (words, "try %s = %s, for which %s is %s%s", cases->variable.name,
                                say_value (words, x), say_name (words, stated->node),
                                condition_holds (right, x) ? "" : "not ",
                                stated->is_about_best ? "a best move" : "pruned") };
}

static void
advise (const Words *words, const Marking *marking, const Mark *mark, Advice *advice)
{
  const Cases *cases = cases_of (marking->reference);
  const char *x = cases->variable.name, *turns = NULL;
  for (guint i = 1; i < cases->cases->len; i++) {
    Value from = case_at (cases, i)->interval.from;
    if (i == 1 || !value_equal (from, case_at (cases, i - 1)->interval.from))
      turns = say (words, "%s%s%s", turns ? turns : "", turns ? ", " : "", say_value (words, from));
  }
  advice->question = say (words,
                          "What does each player already have when the search gets there? Which of "
                          "that depends on %s?",
                          x);
  advice->rule
      = say (words, "%s. %s.",
             turns ? say (words, "The search changes only where %s passes a rival value: here %s",
                          x, turns)
                   : say (words, "The best move and the cuts are the same for every %s", x),
             mark_is_error (mark) ? say (words, "So %s", explain (words, marking, mark).why)
             : turns              ? "Search once below, once at and once above each such value"
                                  : "Search once, with any value for it");
}

static Reference *reference_new (Cases *cases);

static Reference *
mistaken (const Reference *right, Misconception misconception)
{
  const Cases *key = cases_of (right);
  return reference_new (
      cases_find (key->problem, &key->spec, key->variable.name, misconception, NULL));
}

static const char *
say_rules (const Words *words, const Reference *reference)
{
  return say_cases_rules (words, cases_of (reference));
}

static void
write_settings (Json *json, const Words *words, const Reference *reference)
{
  json_settings (json, words, &cases_of (reference)->spec);
}

static void
free_reference (Reference *reference)
{
  cases_free (((CasesReference *) reference)->cases);
  g_free (((CasesReference *) reference)->own_template);
  g_free (reference);
}

/* NULL if CASES is. */
static Reference *
reference_new (Cases *cases)
{
  static const ReferenceType type
      = { mark_answer,           .explain = explain,     .advise = advise,
          .mistaken = mistaken,  .say_rules = say_rules, .write_settings = write_settings,
          .free = free_reference };
  return cases ? g_memdup2 (&(CasesReference){ { .type = &type }, cases, NULL },
                            sizeof (CasesReference))
               : NULL;
}

ReferenceSet *
cases_references_new (Cases *key)
{
  Reference *reference = reference_new (key);
  ReferenceSet *references
      = reference_set_new (key->problem, reference, PART_BIT (PART_CASES), CASES_MISCONCEPTIONS);
  g_auto (Words) words = words_new (key->problem);
  g_autoptr (GArray) asked = cases_asked (key);
  GString *lines = g_string_new (NULL);
  for (guint i = 0; i < asked->len; i++)
    g_string_append_printf (lines, "%s\n",
                            say_topic_label (&words, g_array_index (asked, Topic, i)));
  references->unknown = key->variable.name;
  references->own_template = ((CasesReference *) reference)->own_template
      = g_string_free (lines, FALSE);
  return references;
}
