/* Marks the parts that only the searches that come back have. The others are marked as for any
 * depth-first search, but need other reasons. */
#include "methods/revisits/revisits.h"

#include "methods/depth-first/marking/claims.h"
#include "methods/depth-first/marking/marking.h"
#include "methods/depth-first/outputs.h"

static const SearchResult *
search_of (const Marking *marking)
{
  return marking_way (marking)->search;
}

static gboolean
belongs (const Trace *trace, Part part, NodeId id)
{
  return part == PART_AGAIN ? trace_is_searched_again (trace, id) : trace_is_recalled (trace, id);
}

/* An entry for each node that belongs in the list. One that is listed wrongly costs as much. */
static void
mark_list (Marking *marking, Part part)
{
  const Trace *trace = search_of (marking)->trace;
  guint before = marking->marks->len;
  for (NodeId id = 0; id < trace->tree->count; id++) {
    gboolean is_due = belongs (trace, part, id),
             is_listed = claim_is_sorted (&marking->answer->claims[id], part);
    if (!is_due && !is_listed)
      continue;
    Mark *mark
        = marking_add (marking, part, id, wrong_unless (is_due == is_listed), trace->latest[id]);
    mark->worth = is_due;
    mark->is_surplus = !is_due;
  }
  if (marking->marks->len == before)
    marking_add (marking, part, ROOT, FAULT_NONE, AT_THE_END);
}

static gboolean
is_result_of (Stated stated, const Pass *pass)
{
  return stated_has_result (stated, pass->value,
                            value_less (pass->value, pass->beta) ? BOUND_UPPER : BOUND_LOWER);
}

static void
mark_passes (Marking *marking)
{
  const GArray *passes = search_of (marking)->passes, *stated = marking->answer->passes;
  for (guint i = 0; i < MAX (passes->len, stated->len); i++) {
    gboolean is_right
        = i < MIN (passes->len, stated->len)
          && is_result_of (g_array_index (stated, Stated, i), &g_array_index (passes, Pass, i));
    Mark *mark = marking_add (marking, PART_PASSES, ROOT, wrong_unless (is_right), i);
    mark->index = i;
    mark->worth = i < passes->len;
  }
}

gboolean
revisits_mark (Marking *marking, GError **error G_GNUC_UNUSED)
{
  search_mark_entries (marking);
  /* Those marks are timed by the tree's own order, and the ones below by their calls. */
  for (guint i = 0; i < marking->marks->len; i++)
    g_array_index (marking->marks, Mark, i).time = AT_THE_END;
  for (Part part = PART_AGAIN; part <= PART_HITS; part++) {
    if (answer_states (marking->answer, part))
      mark_list (marking, part);
  }
  if (answer_states (marking->answer, PART_PASSES))
    mark_passes (marking);
  return TRUE;
}

static const char *
why_again_or_not (const Words *words, const SearchResult *search, NodeId id)
{
  const Trace *trace = search->trace;
  const Call *call = trace_call (trace, id);
  const char *name = say_name (words, id);
  if (trace_is_searched_again (trace, id))
    return say_why_again (words, search,
                          trace_call_at (trace, trace_second_search (trace, id))->earlier);
  if (search->tree->nodes[id].kind == NODE_LEAF)
    return say (words, "%s is a leaf, so a test already gives its exact value", name);
  if (call->purpose == CALL_TEST)
    return say (
        words,
        "the test of %s with %s returns %s, which is not strictly between its parent’s α and β",
        name, say_window_pair (words, call->entry), say_value (words, call->value));
  return say (words,
              "%s gets its parent’s window, %s, and no test of its own; only a node whose own test "
              "fails counts",
              name, say_window_pair (words, call->entry));
}

static const char *
why_recalled_or_not (const Words *words, const SearchResult *search, NodeId id)
{
  const Trace *trace = search->trace;
  if (trace_is_recalled (trace, id))
    return say (words, "at %s, %s", say_with_position (words, id),
                say_recall (words, search, trace_hit (trace, id)));
  const char *unusable = say_unusable_entry (words, search, trace->latest[id]);
  return say (words, "at %s, %s", say_with_position (words, id),
              unusable ? unusable : "the table has no entry yet");
}

static const char *
why_pass (const Words *words, const SearchResult *search, guint index)
{
  const Pass *pass = &g_array_index (search->passes, Pass, MIN (index, search->passes->len - 1));
  if (index >= search->passes->len)
    return say (words, "the bounds meet after pass %u: %s", search->passes->len,
                say_known_after (words, pass));
  return say (words, "pass %u has the window %s and returns %s, so %s", index + 1,
              say_window_pair (words, trace_call_at (search->trace, pass->call)->entry),
              say_value (words, pass->value), say_known_after (words, pass));
}

static Mistake
explain_pass (const Words *words, const Marking *marking, guint index)
{
  const GArray *passes = search_of (marking)->passes, *stated = marking->answer->passes;
  return (Mistake){
    .given = index < stated->len ? g_array_index (stated, Stated, index).text : "blank",
    .expected = index < passes->len
                    ? say (words, "%s in pass %u",
                           say_value (words, g_array_index (passes, Pass, index).value), index + 1)
                    : say (words, "at an end before pass %u", index + 1),
    .why = why_pass (words, search_of (marking), index)
  };
}

static Mistake
explain_listing (const Words *words, const SearchResult *search, const Mark *mark)
{
  gboolean is_due = belongs (search->trace, mark->part, mark->node);
  return (Mistake){ .given = is_due ? "not listed" : "listed",
                    .expected = is_due ? "listed" : "not listed",
                    .why = trace_is_pruned (search->trace, mark->node) ? say (
                               words, "the search never reaches %s", say_name (words, mark->node))
                           : mark->part == PART_AGAIN
                               ? why_again_or_not (words, search, mark->node)
                               : why_recalled_or_not (words, search, mark->node) };
}

Mistake
revisits_explain (const Words *words, const Marking *marking, const Mark *mark)
{
  const SearchResult *search = search_of (marking);
  const Trace *trace = search->trace;
  if (mark->part == PART_PASSES)
    return explain_pass (words, marking, mark->index);
  if (mark->part >= PART_AGAIN)
    return explain_listing (words, search, mark);
  if (mark->fault == FAULT_IS_VISITED)
    return (Mistake){ .given = "pruned",
                      .expected = "visited",
                      .why = say (words, "the search reaches %s, with the window %s",
                                  say_name (words, mark->node),
                                  say_window_pair (words, trace_call (trace, mark->node)->entry)) };
  if (mark->part == PART_EVALUATED)
    return (Mistake){ .given = say (words, "%u", marking->answer->evaluated),
                      .expected = say (words, "%u", trace->evaluated),
                      .why = say (words, "every reading counts%s, and the search makes %s",
                                  trace->lookups ? ", but no answer from the table"
                                                 : ", a second one too",
                                  say_calls (words, search)) };
  if (mark->part == PART_VALUE)
    return (Mistake){ .given = marking->answer->value.text,
                      .expected = say_value (words, shown_result (trace, ROOT)),
                      .why
                      = !search_is_conclusive (search) ? say_partial_outcome (words, search)
                        : trace_negates (trace, ROOT)
                            ? "done right, this search returns the minimax value from MIN’s side"
                            : "done right, this search returns the minimax value" };
  return search_explain (words, marking, mark);
}

void
revisits_advise (const Words *words, const Marking *marking, const Mark *mark, Advice *advice)
{
  static const char *const questions[PART_COUNT] = {
    [PART_AGAIN]
    = "Test each later child. Does any beat what its player has, without causing a cut?",
    [PART_HITS]
    = "Has the position of any child been met before? Is its entry exact, or outside the window?",
    [PART_PASSES]
    = "Which β does the next pass test, and what does alpha-beta with that window return?",
    [PART_EVALUATED] = "Follow the calls in turn. Which of them read a leaf?",
    [PART_PRUNED] = "Follow each call there, with its own window. Is a child cut in all of them?",
    [PART_VALUE] = "What would plain alpha-beta return here?",
  };
  static const char *const rules[PART_COUNT] = {
    [PART_AGAIN] = "A child is searched again if its test returns a value between α and β",
    [PART_HITS] = "An entry answers a call if it is exact, or outside the window",
    [PART_PASSES] = "Each pass asks whether the value is at least its β",
    [PART_EVALUATED] = "Each visit to a node is a call, and a call at a leaf may read it",
    [PART_PRUNED] = "A node is pruned only if no call reaches it",
    [PART_VALUE] = "The result is what the last call at the root returns",
  };
  if (mark->part == PART_BEST) {
    search_advise (words, marking, mark, advice);
    return;
  }
  const SearchResult *search = search_of (marking);
  const char *why = mark->part == PART_PASSES ? why_pass (words, search, mark->index)
                                              : revisits_explain (words, marking, mark).why;
  advice->question = questions[mark->part];
  advice->rule
      = say (words, "%s: %s%s", rules[mark->part], why, g_str_has_suffix (why, ".") ? "" : ".");
  if (mark->part == PART_PASSES) {
    advice->entries[0] = say_pass_values (words, search->passes, mark->index + 1);
    advice->is_missing |= mark->index >= marking->answer->passes->len;
  }
}
