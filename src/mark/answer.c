#include "mark/answer.h"

#include <math.h>

const char *const part_names[]
    = { "pruned", "order",  "visited",   "windows",   "values", "probabilities", "scores", "value",
        "best",   "path",   "incorrect", "evaluated", "child",  "selected",      "switch", "passes",
        "cases",  "always", "sometimes", "never",     "again",  "hits",          NULL };

const char *const part_labels[PART_COUNT] = {
  [PART_PRUNED] = "Pruned nodes",
  [PART_ORDER] = "Order of visits",
  [PART_VISITED] = "Visited nodes",
  [PART_VALUES] = "Node values",
  [PART_VALUE] = "Root value",
  [PART_BEST] = "Best move",
  [PART_PATH] = "Best path",
  [PART_INCORRECT] = "Nodes not left with their true value",
  [PART_EVALUATED] = "Leaves evaluated",
  [PART_CHILD] = "Selected child",
  [PART_SELECTED] = "Selected path",
  [PART_SWITCH] = "Value of c at which the choice changes",
  [PART_ALWAYS] = "Always pruned",
  [PART_SOMETIMES] = "Sometimes pruned",
  [PART_NEVER] = "Never pruned",
  [PART_PASSES] = "Results of the passes",
  [PART_AGAIN] = "Searched again",
  [PART_HITS] = "Answered from the table",
};

G_STATIC_ASSERT (G_N_ELEMENTS (part_names) == PART_COUNT + 1);

static GArray *
node_list_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (NodeId));
}

Answer *
answer_new (const Problem *problem, const NameIndex *names, PartSet allowed, NodeId random)
{
  Answer *answer = g_new (Answer, 1);
  *answer = (Answer){
    problem,
    names,
    allowed,
    .random = random,
    .claims = g_new0 (Claim, problem->tree->count),
    .best = node_list_new (),
    .path = node_list_new (),
    .order = node_list_new (),
    .child = node_list_new (),
    .selected = node_list_new (),
    .switches = g_array_new (FALSE, FALSE, sizeof (StatedSwitch)),
    .passes = g_array_new (FALSE, FALSE, sizeof (Stated)),
    .conditions = g_array_new (FALSE, FALSE, sizeof (StatedCondition)),
    .memory = g_ptr_array_new_with_free_func (g_free),
    .pool = value_pool_new (),
    .strings = strings_new (),
  };
  return answer;
}

void
answer_free (Answer *answer)
{
  g_free (answer->claims);
  g_array_unref (answer->best);
  g_array_unref (answer->path);
  g_array_unref (answer->order);
  g_array_unref (answer->child);
  g_array_unref (answer->selected);
  g_array_unref (answer->switches);
  g_array_unref (answer->passes);
  g_array_unref (answer->conditions);
  g_clear_pointer (&answer->unread, g_array_unref);
  g_ptr_array_unref (answer->memory);
  value_pool_free (answer->pool);
  g_string_chunk_free (answer->strings);
  g_free (answer);
}

Answer *
answer_copy (const Answer *answer)
{
  Answer *copy = g_memdup2 (answer, sizeof *answer);
  copy->claims = g_memdup2 (answer->claims, answer->problem->tree->count * sizeof (Claim));
  return copy;
}

void
answer_copy_free (Answer *copy)
{
  g_free (copy->claims);
  g_free (copy);
}

Relation
relation_negate (Relation relation)
{
  static const Relation opposites[]
      = { RELATION_NONE,    RELATION_EQUAL, RELATION_AT_LEAST, RELATION_ABOVE,
          RELATION_AT_MOST, RELATION_BELOW, RELATION_PRUNED };
  return opposites[relation];
}

/* The text stays as it was typed. */
static Stated
stated_negate (ValuePool *pool, Stated stated)
{
  if (value_is_set (stated.value))
    stated.value = value_negate (pool, stated.value);
  stated.relation = relation_negate (stated.relation);
  return stated;
}

Answer *
answer_negated (const Answer *answer, const guint8 *is_negated)
{
  guint count = answer->problem->tree->count;
  Answer *copy = answer_copy (answer);
  if (is_negated[ROOT])
    copy->value = stated_negate (answer->pool, answer->value);
  for (NodeId id = 0; id < count; id++) {
    if (!is_negated[id])
      continue;
    Claim *claim = &copy->claims[id];
    claim->is_negated = TRUE;
    claim->relation = relation_negate (claim->relation);
    claim->value = stated_negate (answer->pool, claim->value);
    claim->alpha = stated_negate (answer->pool, answer->claims[id].beta);
    claim->beta = stated_negate (answer->pool, answer->claims[id].alpha);
  }
  return copy;
}

void
answer_make_lenient (Answer *answer)
{
  answer->unread = g_array_new (FALSE, FALSE, sizeof (Unread));
}

static void
discard_from_claim (Claim *claim, Part part)
{
  switch (part) {
  case PART_PRUNED:
    claim->in_pruned = claim->is_covered = FALSE;
    break;
  case PART_VALUES:
    claim->relation = RELATION_NONE;
    claim->value = (Stated){ 0 };
    claim->visits = 0;
    break;
  case PART_WINDOWS:
    claim->alpha = claim->beta = (Stated){ 0 };
    break;
  case PART_PROBABILITIES:
    claim->probability = (Stated){ 0 };
    break;
  case PART_SCORES:
    claim->score = (Stated){ 0 };
    break;
  default: /* What is stored of another part is looked at only if the part is stated. */
    break;
  }
}

void
answer_discard (Answer *answer, Part part)
{
  for (NodeId id = 0; id < answer->problem->tree->count; id++)
    discard_from_claim (&answer->claims[id], part);
  if (part == PART_CASES)
    g_array_set_size (answer->conditions, 0);
  if (part == PART_SWITCH)
    g_array_set_size (answer->switches, 0);
  if (part == PART_PASSES)
    g_array_set_size (answer->passes, 0);
  if (part == PART_PROBABILITIES)
    answer->says_impossible = FALSE;
  answer->stated &= ~PART_BIT (part);
  answer->unreadable |= PART_BIT (part) & answer->allowed;
}

gboolean
answer_excuse (Answer *answer, Part part, Span typed, GError *failure, GError **error)
{
  if (!answer->unread) {
    g_propagate_error (error, failure);
    return FALSE;
  }
  Unread unread = { part, strings_take (answer->strings, span_dup (span_trim (typed))),
                    error_say_with_place (answer->strings, failure),
                    error_say_cause (answer->strings, failure) };
  g_array_append_val (answer->unread, unread);
  g_error_free (failure);
  return TRUE;
}

Part
part_called (Span words)
{
  static const struct {
    const char *name;
    Part part;
  } synonyms[] = {
    { "minimax value", PART_VALUE },
    { "best moves", PART_BEST },
    { "move", PART_BEST },
    { "nodes pruned", PART_PRUNED },
    { "nodes visited", PART_VISITED },
    { "incorrect values", PART_INCORRECT },
    { "incorrect nodes", PART_INCORRECT },
    { "ordering", PART_ORDER },
    { "counts", PART_VALUES },
    { "selection", PART_SELECTED },
    { "switch point", PART_SWITCH },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (synonyms); i++) {
    if (span_is (words, synonyms[i].name))
      return synonyms[i].part;
  }
  Part part = 0;
  while (part < PART_COUNT && !span_is (words, part_names[part])
         && !(part_labels[part] && span_is (words, part_labels[part])))
    part++;
  return part;
}

/* "1.3" may be 1.30 with its zero dropped, as a spreadsheet does. */
double
stated_tolerance (Stated stated)
{
  return MAX (stated.tolerance, 0.5 * pow (10, -MAX (stated.places, FEWEST_PLACES)));
}

gboolean
stated_is (Stated stated, Value exact)
{
  if (value_equal (stated.value, exact))
    return TRUE;
  if (stated.tolerance > 0 && (stated.places > 0 || !value_is_integer (exact))
      && stated_is_near (stated, value_to_double (exact)))
    return TRUE;
  if (stated.places == 0 || !value_is_finite (exact))
    return FALSE;
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value error
      = value_multiply (pool, value_subtract (pool, stated.value, exact), value_from_int (2));
  for (int i = 0; i < MAX (stated.places, FEWEST_PLACES); i++)
    error = value_multiply (pool, error, value_from_int (10));
  return !value_less (VALUE_ONE, error) && !value_less (error, value_from_int (-1));
}

gboolean
stated_is_near (Stated stated, double real)
{
  double given = value_to_double (stated.value);
  return given == real || fabs (given - real) <= stated_tolerance (stated) + 1e-11;
}
