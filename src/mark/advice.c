#include "mark/advice.h"

#include "mark/hint.h"

/* By part, for those that list nodes in any order: the rule that applies if the list is empty. */
static const char *const rules_for_none[PART_COUNT] = {
  [PART_PRUNED] = "No player has a reason to stop before the last child of any node.",
  [PART_INCORRECT] = "No cut hides a child that would change the value of a visited node.",
  [PART_ALWAYS] = "For every leaf, some values of the unknowns make the search read it.",
  [PART_SOMETIMES] = "No value of the unknowns changes which leaves the search reads.",
  [PART_AGAIN] = "No test returns a value that lies strictly within its parent’s window.",
  [PART_HITS] = "No entry is exact, or outside the window, when its position comes up again.",
};

static gboolean
is_listed (const Claim *claim, Part part)
{
  return part == PART_PRUNED      ? claim->in_pruned
         : part == PART_INCORRECT ? claim->in_incorrect
                                  : claim_is_sorted (claim, part);
}

/* The student's list with MARK put right. A cutoff adds all the children that it cuts. */
static const char *
say_mended_list (const Words *words, const Marking *marking, const Mark *mark)
{
  const Tree *tree = words->problem->tree;
  g_autofree guint8 *is_changed = g_new0 (guint8, tree->count);
  gboolean adds = mark_is_omission (mark);
  is_changed[mark->node] = TRUE;
  for (guint i = 0; adds && mark->part == PART_PRUNED && i < marking->marks->len; i++) {
    const Mark *other = &g_array_index (marking->marks, Mark, i);
    is_changed[other->node] |= other->part == PART_PRUNED && mark_is_omission (other)
                               && tree->nodes[other->node].parent == tree->nodes[mark->node].parent;
  }
  /* A leaf may have been listed by way of a node above it. */
  for (NodeId id = mark->node;
       !adds && mark->part >= PART_ALWAYS && mark->part <= PART_NEVER && id != NO_NODE;
       id = tree->nodes[id].parent)
    is_changed[id] = TRUE;
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (NodeId));
  for (NodeId id = 0; id < tree->count; id++) {
    if (is_changed[id] ? adds : is_listed (&marking->answer->claims[id], mark->part))
      g_array_append_val (list, id);
  }
  return say_all (words, list);
}

/* A blank list gets the advice for the first node that an empty one would lack. */
static Advice
advise_on_blank_list (const Words *words, const Marking *marking, Part part)
{
  Advice advice = { ROOT, "Go through the nodes in turn. Does any of them belong in this list?",
                    rules_for_none[part], .entries = { "none" } };
  Answer *empty = answer_copy (marking->answer);
  empty->stated |= PART_BIT (part);
  Marking *retry = marking_of (marking->reference, empty, marking->rubric, NULL);
  for (guint i = 0; retry && i < retry->marks->len; i++) {
    const Mark *mark = &g_array_index (retry->marks, Mark, i);
    if (mark->part == part && mark_is_error (mark)) {
      advice = marking_advise (words, retry, mark);
      break;
    }
  }
  g_clear_pointer (&retry, marking_free);
  answer_copy_free (empty);
  advice.is_missing = TRUE;
  return advice;
}

Advice
marking_advise (const Words *words, const Marking *marking, const Mark *mark)
{
  gboolean is_list = rules_for_none[mark->part] != NULL;
  if (is_list && mark->fault == FAULT_NOT_STATED)
    return advise_on_blank_list (words, marking, mark->part);
  const char *hint = part_hints[mark->part] ? part_hints[mark->part] : "does the search go on?";
  Advice advice = { mark->node, say (words, "Think it through: %s", hint),
                    .is_missing = mark_is_omission (mark) };
  if (is_list) {
    /* To point at the node itself would tell that it belongs in the list. */
    advice.place = mark->node == ROOT ? ROOT : words->problem->tree->nodes[mark->node].parent;
    advice.entries[0] = say_mended_list (words, marking, mark);
  }
  advice.rule = advice.question;
  if (words->problem->tree->count == 1 && !words->problem->tree->is_mcts) {
    advice.question = "Is there any move to choose here?";
    advice.rule = "The root is a leaf, so it is worth what is written on it, and nothing is cut.";
  } else {
    marking->reference->type->advise (words, marking, mark, &advice);
  }
  return advice;
}

void
advice_write_json (Json *json, const char *key, const Words *words, const Advice *advice)
{
  json_open_object (json, key);
  json_open_object (json, "place");
  json_integer (json, "id", advice->place);
  json_string (json, "name", say_name (words, advice->place));
  json_close_object (json);
  json_string (json, "question", advice->question);
  json_string (json, "rule", advice->rule);
  json_string (json, "formula", advice->formula);
  json_open_array (json, "entries");
  for (gsize i = 0; i < G_N_ELEMENTS (advice->entries) && advice->entries[i]; i++)
    json_string (json, NULL, advice->entries[i]);
  json_close_array (json);
  json_close_object (json);
}
