#include "methods/depth-first/marking/bugs.h"

#include "search/alphabeta.h"

typedef struct {
  Trace *trace;
  const SearchSpec *spec;
  NodeKind opponent; /* what MAX's children are */
  Window shared;
} Run;

static Value search_node (Run *run, NodeId id, NodeKind kind, Window window);

/* The bug, if it is in the code that a node of KIND runs. */
static Misconception
bug_at (const Run *run, NodeKind kind)
{
  BugPlace place = run->spec->coding.place;
  return place == BUG_EVERYWHERE || (place == BUG_AT_MAX) == (kind == NODE_MAX)
             ? run->spec->misconception
             : MISCONCEPTION_NONE;
}

static Value
search_child (Run *run, NodeId child, NodeKind parent, Window window)
{
  NodeKind kind = parent == NODE_MAX ? run->opponent : NODE_MAX;
  return search_node (
      run, child, bug_at (run, parent) == MISCONCEPTION_TURN_NOT_PASSED ? parent : kind, window);
}

static void
narrow (Window *window, NodeKind kind, Value value, Misconception bug)
{
  NodeKind owner = bug == MISCONCEPTION_WRONG_BOUND_UPDATED ? NODE_MAX : kind;
  Value *bound = owner == NODE_MAX ? &window->alpha : &window->beta;
  if (bug == MISCONCEPTION_WINDOW_OVERWRITTEN || kind_prefers (owner, value, *bound))
    *bound = value;
}

/* Narrows WINDOW after a child has returned REPLY, and says whether the loop ends there. */
static gboolean
narrow_and_test (const Run *run, const Frame *frame, Window *window, Value reply)
{
  const Coding *coding = &run->spec->coding;
  gboolean stops_first = rules_stop (frame->rules, frame->kind, frame->value, window);
  /* A program that returns its bound must still narrow it. */
  if (coding->test == CUT_TEST_FIRST && stops_first && frame->rules->fail != FAIL_WINDOW)
    return TRUE;
  narrow (window, frame->kind, coding->narrows_by_child ? reply : frame->value,
          bug_at (run, frame->kind));
  if (coding->test == CUT_TEST_WINDOW)
    return rules_reach (frame->rules, NODE_MAX, window->alpha, window->beta);
  return coding->test == CUT_TEST_FIRST
             ? stops_first
             : rules_stop (frame->rules, frame->kind, frame->value, window);
}

static Value
choose (Run *run, NodeId id, NodeKind kind, Window entry)
{
  Misconception bug = bug_at (run, kind);
  Rules rules = run->spec->rules;
  if (bug == MISCONCEPTION_CUTOFF_RULE)
    rules.cutoff = rules.cutoff == CUTOFF_EQUAL ? CUTOFF_STRICT : CUTOFF_EQUAL;
  Frame frame = { run->trace,
                  &rules,
                  kind,
                  entry,
                  entry,
                  bug == MISCONCEPTION_STARTS_AT_ZERO ? VALUE_ZERO : kind_worst (kind),
                  .chosen = NO_NODE };
  Window *window = bug == MISCONCEPTION_WINDOW_SHARED ? &run->shared : &frame.window;
  FOR_EACH_CHILD (child, &run->trace->tree->nodes[id]) {
    Value reply = search_child (run, child, kind, *window);
    if (kind_prefers (kind, reply, frame.value)
        || (bug == MISCONCEPTION_BOUND_AS_TIE && value_equal (reply, frame.value))) {
      frame.value = reply;
      frame.chosen = child;
    }
    trace_update (run->trace, id, child, frame.chosen, frame.value, *window);
    if ((narrow_and_test (run, &frame, window, reply) && !frame.rules->never_cut)
        || bug == MISCONCEPTION_RETURNS_EARLY)
      break;
  }
  frame.window = *window;
  return frame_result (&frame);
}

static Value
average (Run *run, NodeId id)
{
  Misconception bug = bug_at (run, NODE_CHANCE);
  const Node *node = &run->trace->tree->nodes[id];
  ValuePool *pool = run->trace->pool;
  Value sum = VALUE_ZERO;
  FOR_EACH_CHILD (child, node) {
    sum = value_add (pool, sum, search_child (run, child, NODE_CHANCE, FULL_WINDOW));
    if (bug == MISCONCEPTION_RETURNS_EARLY)
      break;
  }
  return bug == MISCONCEPTION_SUM_NOT_DIVIDED
             ? sum
             : value_divide (pool, sum, value_from_int ((gint32) node->child_count));
}

/* KIND is what the program takes the node for. */
static Value
search_node (Run *run, NodeId id, NodeKind kind, Window window)
{
  if (run->trace->tree->nodes[id].child_count == 0)
    return trace_evaluate (run->trace, id, window);
  trace_enter (run->trace, id, window);
  if (kind == NODE_CHANCE && bug_at (run, kind) == MISCONCEPTION_CHANCE_MINIMISED)
    kind = NODE_MIN;
  return trace_leave (run->trace, id,
                      kind == NODE_CHANCE ? average (run, id) : choose (run, id, kind, window));
}

static gboolean
search_tree (SearchResult *search, GError **error G_GNUC_UNUSED)
{
  const Tree *tree = search->tree;
  Run run = { search->trace, &search->spec,
              tree_count_kind (tree, NODE_CHANCE) > 0 ? NODE_CHANCE : NODE_MIN, FULL_WINDOW };
  search_node (&run, ROOT,
               search->spec.misconception == MISCONCEPTION_ROOT_IGNORED ? NODE_MAX
                                                                        : tree->nodes[ROOT].kind,
               FULL_WINDOW);
  return TRUE;
}

const DepthFirst buggy_search = { .search = search_tree };
