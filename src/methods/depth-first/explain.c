#include "methods/depth-first/explain.h"
#include "methods/revisits/revisits.h"

/* The ends of a window's line stand for −∞ and ∞. */
#define LINE_START 0.0
#define LINE_END 1.0

Moment
moment_at (const Words *words, const SearchResult *search, guint index)
{
  const Trace *trace = search->trace;
  const Event *event = &g_array_index (trace->events, Event, index);
  return (Moment){ words,
                   search,
                   index,
                   shown_event (trace, event),
                   shown_kind (trace, event->node),
                   shown_rules (trace, event->node, &search->spec.rules) };
}

const char *
say_chooser (const Moment *moment, NodeId node)
{
  return say_player (moment->words,
                     moment->search->tree->nodes[node].kind == NODE_MIN ? SIDE_MIN : SIDE_MAX);
}

const char *
say_rival (const Moment *moment, NodeId node)
{
  return say_player (moment->words,
                     moment->search->tree->nodes[node].kind == NODE_MIN ? SIDE_MAX : SIDE_MIN);
}

gboolean
is_guaranteed (const Trace *trace, CallId reply)
{
  const Call *call = trace_call_at (trace, reply);
  NodeKind chooser = trace->tree->nodes[trace->tree->nodes[call->node].parent].kind;
  return call->bound != (chooser == NODE_MAX ? BOUND_UPPER : BOUND_LOWER);
}

gboolean
moment_narrows (const Moment *moment)
{
  const Event *event = &moment->event;
  return search_has_windows (moment->search) && moment->kind != NODE_CHANCE
         && (moment->kind == NODE_MAX ? event->window.alpha_from : event->window.beta_from)
                == event->child;
}

double
place_on_line (Value number, const Value numbers[3])
{
  if (!value_is_finite (number))
    return value_sign (number) < 0 ? LINE_START : LINE_END;
  guint below = 0, count = 0;
  for (int i = 0; i < 3; i++) {
    gboolean is_new = value_is_set (numbers[i]) && value_is_finite (numbers[i]);
    for (int j = 0; is_new && j < i; j++)
      is_new = !value_is_set (numbers[j]) || !value_equal (numbers[j], numbers[i]);
    count += is_new;
    below += is_new && value_less (numbers[i], number);
  }
  return (1.0 + below) / (1.0 + count);
}

static const char *
say_source (const Moment *moment, NodeId source)
{
  const Words *words = moment->words;
  const Node *nodes = moment->search->tree->nodes;
  if (source == NO_NODE)
    return NULL;
  return say (words,
              nodes[nodes[source].parent].kind == NODE_CHANCE ? "which %s sets for %s"
                                                              : "which %s has from %s",
              say_name (words, nodes[source].parent), say_name (words, source));
}

/* Once α has passed β, the stretch between them goes to the player whose bound made the cut. */
static WindowLine
window_line (const Moment *moment)
{
  const Words *words = moment->words;
  const Event *event = &moment->event;
  Window window = event->window;
  Value running = event->kind == EVENT_LEAVE
                      ? shown_call_at (moment->search->trace, event->call).running
                      : event->value;
  Value numbers[]
      = { window.alpha, window.beta, moment->kind == NODE_CHANCE ? VALUE_NONE : running };
  gboolean is_turned = trace_negates (moment->search->trace, event->node);
  WindowLine line = {
    say (words, "The window at %s", say_name (words, event->node)),
    { say (words, "α = %s", say_value (words, window.alpha)),
      say_source (moment, window.alpha_from), place_on_line (window.alpha, numbers) },
    { say (words, "β = %s", say_value (words, window.beta)), say_source (moment, window.beta_from),
      place_on_line (window.beta, numbers) },
    .below = say (words, "%s avoids this", say_player (words, is_turned ? SIDE_MIN : SIDE_MAX)),
    .above = say (words, "%s avoids this", say_player (words, is_turned ? SIDE_MAX : SIDE_MIN)),
  };
  if (value_is_set (numbers[2]))
    line.value = (WindowMark){ say (words, "v = %s", say_value (words, running)),
                               .at = place_on_line (running, numbers) };
  line.open_from = moment->kind == NODE_MAX ? MIN (line.alpha.at, line.beta.at) : line.alpha.at;
  line.open_to = MAX (line.open_from, line.beta.at);
  return line;
}

static guint
count_leaves (const Tree *tree, NodeId id)
{
  guint count = tree->nodes[id].kind == NODE_LEAF;
  FOR_EACH_CHILD (child, &tree->nodes[id])
    count += count_leaves (tree, child);
  return count;
}

typedef struct {
  Figure *figure;
  guint *latest;      /* by NodeId: the index of its last event so far */
  NodeId *best;       /* by NodeId: the child that has given it its value so far */
  guint read, pruned; /* leaves */
} Explainer;

static void
advance (Explainer *explainer, const Moment *moment)
{
  const Trace *trace = moment->search->trace;
  NodeId node = moment->event.node;
  explainer->latest[node] = moment->index;
  explainer->read += moment->event.kind == EVENT_EVALUATE;
  if (moment->event.kind == EVENT_UPDATE && moment->event.improves)
    explainer->best[node] = moment->event.child;
  for (guint i = trace_call_at (trace, moment->event.call)->searched;
       moment->event.kind == EVENT_CUT && i < trace->tree->nodes[node].child_count; i++)
    explainer->pruned += count_leaves (trace->tree, trace_child (trace, node, i));
}

static const char *
say_standing (const Explainer *explainer, const Moment *moment)
{
  const Words *words = moment->words;
  if (moment->event.kind != EVENT_UPDATE && moment->event.kind != EVENT_AGAIN)
    return "nothing yet";
  const char *value = say_value (words, moment->event.value);
  NodeId best = explainer->best[moment->event.node];
  return moment->kind == NODE_CHANCE ? say (words, "a sum of %s", value)
         : best == ROOT              ? say (words, "v = %s", value)
                        : say (words, "v = %s, from %s", value, say_name (words, best));
}

/* A leaf has no function and no window of its own, so its step shows its parent's. */
static void
explain_step (const Explainer *explainer, const Moment *moment, AnimationStep *step)
{
  const Words *words = moment->words;
  NodeId node = moment->event.node, parent = moment->search->tree->nodes[node].parent;
  gboolean is_leaf = moment->search->tree->nodes[node].kind == NODE_LEAF,
           prunes = search_has_windows (moment->search);
  Explanation explanation
      = { .standing = say_standing (explainer, moment),
          .progress = say (words, "%s read%s",
                           strings_quantity (words->strings, explainer->read, "leaf", "leaves"),
                           prunes && !spec_revisits (&moment->search->spec)
                               ? say (words, ", %u pruned", explainer->pruned)
                           : moment->search->pass ? " in this pass"
                                                  : "") };
  narrate (moment, &explanation);
  if (!is_leaf || parent != NO_NODE) {
    Moment inner = is_leaf ? moment_at (words, moment->search, explainer->latest[parent]) : *moment;
    step->line = show_code (&inner, &explanation);
    if (prunes && !moment->search->pass) {
      WindowLine line = window_line (&inner);
      explanation.window = figure_keep (explainer->figure, &line, sizeof line);
    }
  }
  if (moment->search->pass) {
    WindowLine line = pass_line (words, moment->search,
                                 moment->index + 1 == moment->search->trace->events->len);
    explanation.bounds = figure_keep (explainer->figure, &line, sizeof line);
  }
  if (is_leaf) {
    step->line = line_of_child (moment);
    explanation.values = say (words, "%s returns %s", say_name (words, node),
                              say_value (words, moment->event.value));
  }
  step->explanation = figure_keep (explainer->figure, &explanation, sizeof explanation);
}

void
explain_steps (Figure *figure, const SearchResult *search)
{
  Words words = { search->problem, figure->strings };
  g_autofree guint *latest = g_new0 (guint, search->tree->count);
  g_autofree NodeId *best = g_new0 (NodeId, search->tree->count);
  Explainer explainer = { figure, latest, .best = best };
  AnimationStep *steps = &g_array_index (figure->animation, AnimationStep, 0);
  for (guint i = 0; i < search->trace->events->len; i++) {
    Moment moment = moment_at (&words, search, i);
    advance (&explainer, &moment);
    if (!steps[i + 1].is_hidden)
      explain_step (&explainer, &moment, &steps[i + 1]);
  }
  explain_entries (figure, search);
  /* Before the search, the panel already has the root's code and window. */
  if (steps[1].explanation) {
    const Explanation *first = steps[1].explanation;
    Explanation start = {
      .code = first->code, .call = first->call, .window = first->window, .bounds = first->bounds
    };
    steps[0].explanation = figure_keep (figure, &start, sizeof start);
  }
}
