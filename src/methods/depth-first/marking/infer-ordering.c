#include "methods/depth-first/marking/marking.h"
/* A dynamic programme over the optimal orderings alone. Those of a subtree differ, for the rest of
 * the tree, only in the value that they return and in their count of leaves. So for each such pair
 * it keeps the one ordering that contradicts the answer least. */

enum { MOST_STEPS = 3000000, MOST_CHILDREN = 63, MOST_LEVELS = 1000 };

/* A node's search after some of its children; once finished, one way to search its subtree. */
typedef struct Attempt {
  Frame frame;
  guint64 done; /* a bit for each child */
  Value last_bound;
  Cost cost;
  guint leaves, misfits;
  NodeId child;                   /* the last one searched */
  const struct Attempt *inner;    /* how it was searched */
  const struct Attempt *previous; /* how those before it were */
} Attempt;

typedef struct {
  NodeId node;
  Value alpha, beta;
  GPtrArray *attempts; /* the finished ones */
} Entry;

typedef struct {
  const Marking *marking;
  const Answer *answer;
  Planner *planner;
  const Trace *key;
  guint *misfits_if_pruned; /* by node, over its subtree */
  GHashTable *entries;
  GPtrArray *memory;
  gint64 steps_left;
} Fitter;

static guint
hash_entry (gconstpointer key)
{
  const Entry *entry = key;
  return entry->node + 31 * g_int64_hash (&entry->alpha.word)
         + 997 * g_int64_hash (&entry->beta.word);
}

static gboolean
entries_equal (gconstpointer left, gconstpointer right)
{
  const Entry *a = left, *b = right;
  return a->node == b->node && a->alpha.word == b->alpha.word && a->beta.word == b->beta.word;
}

static void
entry_free (gpointer entry)
{
  g_ptr_array_unref (((Entry *) entry)->attempts);
  g_free (entry);
}

static guint
hash_attempt (gconstpointer key)
{
  const Attempt *attempt = key;
  return g_int64_hash (&attempt->done) + 8191 * g_int64_hash (&attempt->frame.value.word)
         + 131071 * attempt->leaves;
}

static gboolean
attempts_equal (gconstpointer left, gconstpointer right)
{
  const Attempt *a = left, *b = right;
  return a->done == b->done && a->leaves == b->leaves && a->frame.value.word == b->frame.value.word;
}

/* Keeps the attempts in the order in which they were first met, so that the result is repeatable.
 */
static void
keep_if_better (Fitter *fitter, GHashTable *seen, GPtrArray *kept, const Attempt *attempt)
{
  Attempt *known = g_hash_table_lookup (seen, attempt);
  if (known && attempt->misfits < known->misfits)
    *known = *attempt;
  if (known)
    return;
  known = g_memdup2 (attempt, sizeof *attempt);
  g_ptr_array_add (fitter->memory, known);
  g_ptr_array_add (kept, known);
  g_hash_table_add (seen, known);
}

static guint *
count_misfits_if_pruned (const Answer *answer)
{
  const Tree *tree = answer->problem->tree;
  guint *misfits = g_new0 (guint, tree->count);
  for (NodeId id = tree->count; id-- > 1;) {
    const Claim *claim = &answer->claims[id];
    misfits[id] += (claim->relation != RELATION_NONE && claim->relation != RELATION_PRUNED)
                   + claim_states_window (claim) + claim->in_visited + claim->in_incorrect;
    misfits[tree->nodes[id].parent] += misfits[id];
  }
  for (NodeId id = 1; id < tree->count; id++)
    misfits[id] += answer_states (answer, PART_PRUNED) && !answer->claims[id].is_covered;
  return misfits;
}

static guint
count_misfits_if_visited (const Fitter *fitter, NodeId id, const Call *call)
{
  const Answer *answer = fitter->answer;
  const Claim *claim = &answer->claims[id];
  const Rules *rules = fitter->planner->rules;
  NodeKind kind = fitter->key->tree->nodes[id].kind;
  Value truth = fitter->key->truth[id];
  guint misfits = claim->is_covered + (answer_states (answer, PART_VISITED) && !claim->in_visited)
                  + (answer_states (answer, PART_INCORRECT)
                     && claim->in_incorrect == value_equal (call->value, truth));
  misfits += claim->relation != RELATION_NONE
                 ? !claim_has_value (claim, call, kind, truth, rules)
                 : kind != NODE_LEAF && marking_requires (fitter->marking, PART_VALUES, id);
  return misfits
         + (claim_states_window (claim)
                ? !claim_has_window (claim, call, kind, rules)
                : kind != NODE_LEAF && marking_requires (fitter->marking, PART_WINDOWS, id));
}

/* Counts the node's own misfits, and sets the frame's value to the one that the node returns. */
static void
finish (const Fitter *fitter, NodeId id, Attempt *attempt)
{
  const Node *node = &fitter->key->tree->nodes[id];
  Frame *frame = &attempt->frame;
  Call call = { node->kind == NODE_LEAF ? node->value : frame_result (frame),
                frame->entry,
                frame->window,
                frame->value,
                attempt->last_bound,
                .searched = attempt->done != 0 };
  attempt->misfits += count_misfits_if_visited (fitter, id, &call);
  for (guint i = 0; i < node->child_count; i++)
    attempt->misfits
        += attempt->done >> i & 1 ? 0 : fitter->misfits_if_pruned[node->first_child + i];
  frame->value = call.value;
  attempt->done = 0;
}

/* Whether an optimal ordering, of cost TARGET, can go on from ATTEMPT with the child at INDEX. */
static gboolean
stays_optimal (const Fitter *fitter, const Node *node, const Attempt *attempt, guint index,
               Cost target)
{
  NodeId child = node->first_child + index, others[MOST_CHILDREN];
  guint count = 0;
  for (guint i = 0; i < node->child_count; i++) {
    if (i != index && !(attempt->done >> i & 1))
      others[count++] = node->first_child + i;
  }
  Frame next = planner_advance (fitter->planner, attempt->frame, child);
  return attempt->cost + planner_child_cost (fitter->planner, &attempt->frame, child)
             + (frame_is_cut (&next) ? 0 : planner_rest (fitter->planner, &next, others, count))
         == target;
}

static Attempt
extend (const Fitter *fitter, const Attempt *attempt, NodeId child, guint index,
        const Attempt *inner)
{
  const Frame *frame = &attempt->frame;
  Attempt next = {
    *frame,
    attempt->done | (guint64) 1 << index,
    frame->kind == NODE_MAX ? frame->window.alpha : frame->window.beta,
    attempt->cost + planner_child_cost (fitter->planner, frame, child),
    attempt->leaves + inner->leaves,
    attempt->misfits + inner->misfits,
    child,
    inner,
    attempt,
  };
  frame_update (&next.frame, child, inner->frame.value);
  return next;
}

static const GPtrArray *fit_subtree (Fitter *fitter, NodeId id, Window window);

/* Attempts are extended in the order of how many children they have searched, so none can still
 * improve once it is its turn. */
static void
fit_children (Fitter *fitter, NodeId id, const Attempt *start, GPtrArray *finished)
{
  const Node *node = &fitter->key->tree->nodes[id];
  Cost target = planner_cost (fitter->planner, id, start->frame.entry) - 1;
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_attempt, attempts_equal);
  g_autoptr (GHashTable) seen_finished = g_hash_table_new (hash_attempt, attempts_equal);
  g_autoptr (GPtrArray) open = g_ptr_array_new ();
  keep_if_better (fitter, seen, open, start);
  for (guint turn = 0; turn < open->len && fitter->steps_left > 0; turn++) {
    const Attempt *attempt = g_ptr_array_index (open, turn);
    for (guint i = 0; i < node->child_count; i++, fitter->steps_left--) {
      if (attempt->done >> i & 1 || !stays_optimal (fitter, node, attempt, i, target))
        continue;
      const GPtrArray *ways
          = fit_subtree (fitter, node->first_child + i,
                         frame_child_window (&attempt->frame, node->first_child + i));
      for (guint way = 0; way < ways->len; way++, fitter->steps_left--) {
        Attempt next
            = extend (fitter, attempt, node->first_child + i, i, g_ptr_array_index (ways, way));
        gboolean is_over
            = frame_is_cut (&next.frame) || next.done + 1 == (guint64) 1 << node->child_count;
        if (is_over)
          finish (fitter, id, &next);
        keep_if_better (fitter, is_over ? seen_finished : seen, is_over ? finished : open, &next);
      }
    }
  }
}

static const GPtrArray *
fit_subtree (Fitter *fitter, NodeId id, Window window)
{
  Entry *entry
      = g_hash_table_lookup (fitter->entries, &(Entry){ id, window.alpha, window.beta, NULL });
  if (entry)
    return entry->attempts;
  entry = g_memdup2 (&(Entry){ id, window.alpha, window.beta, g_ptr_array_new () }, sizeof *entry);
  g_hash_table_add (fitter->entries, entry);

  const Node *node = &fitter->key->tree->nodes[id];
  Attempt start
      = { frame_open (fitter->key, fitter->planner->rules, id, window), .child = NO_NODE };
  if (node->child_count > MOST_CHILDREN || node->depth > MOST_LEVELS)
    fitter->steps_left = 0;
  else if (node->child_count > 0)
    fit_children (fitter, id, &start, entry->attempts);
  if (node->child_count > 0)
    return entry->attempts;

  start.leaves = answer_states (fitter->answer, PART_EVALUATED);
  finish (fitter, id, &start);
  g_ptr_array_add (fitter->memory, g_memdup2 (&start, sizeof start));
  g_ptr_array_add (entry->attempts, g_ptr_array_index (fitter->memory, fitter->memory->len - 1));
  return entry->attempts;
}

/* From the last child searched to the first, each is brought to the front of CHILDREN. */
static void
write_order (const Tree *tree, const Attempt *attempt, NodeId *order)
{
  for (; attempt->child != NO_NODE; attempt = attempt->previous) {
    NodeId *children = &order[tree->nodes[tree->nodes[attempt->child].parent].first_child];
    guint place = 0;
    while (children[place] != attempt->child)
      place++;
    memmove (children + 1, children, place * sizeof *children);
    children[0] = attempt->child;
    write_order (tree, attempt->inner, order);
  }
}

Trace *
infer_ordering (const Marking *marking)
{
  const Answer *answer = marking->answer;
  const Trace *key = marking_way (marking)->search->trace;
  g_autofree guint *misfits_if_pruned = count_misfits_if_pruned (answer);
  g_autoptr (GHashTable) entries
      = g_hash_table_new_full (hash_entry, entries_equal, entry_free, NULL);
  g_autoptr (GPtrArray) memory = g_ptr_array_new_with_free_func (g_free);
  Fitter fitter
      = { marking, answer,    marking_way (marking)->planner, key, misfits_if_pruned, entries,
          memory,  MOST_STEPS };
  planner_renew (fitter.planner);
  const GPtrArray *ways = fit_subtree (&fitter, ROOT, FULL_WINDOW);
  if (fitter.steps_left <= 0 || planner_gave_up (fitter.planner))
    return NULL;

  const Attempt *best = NULL;
  guint fewest = G_MAXUINT;
  for (guint i = 0; i < ways->len; i++) {
    const Attempt *way = g_ptr_array_index (ways, i);
    guint misfits = way->misfits
                    + (answer_states (answer, PART_EVALUATED) && way->leaves != answer->evaluated);
    if (misfits < fewest) {
      fewest = misfits;
      best = way;
    }
  }
  if (!best)
    return NULL;
  g_autofree NodeId *order = g_memdup2 (key->order, key->tree->count * sizeof (NodeId));
  write_order (key->tree, best, order);
  return search_in_order (key, &marking_way (marking)->rules, order);
}
