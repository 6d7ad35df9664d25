/* What a figure shows of the calls at a node, and the passes of MTD(f). */
#include "methods/revisits/revisits.h"

#include "methods/depth-first/explain.h"
#include "methods/depth-first/outputs.h"
#include "methods/depth-first/summary.h"

enum { MOST_CALLS_NOTED = 3, MOST_PASSES_DRAWN = 24 };

/* A line for each of the last calls up to ID, of which there is ROOM for so many. With only one,
 * the result stands in the node. */
static void
note_calls (GArray *notes, const Words *words, const Trace *trace, CallId id, gboolean shows_result,
            guint room)
{
  static const char *const purposes[]
      = { [CALL_AGAIN] = "again", [CALL_TEST] = "test", [CALL_WITHIN_TEST] = NULL };
  const Call *call = trace_call_at (trace, id);
  CallId earlier = trace_earlier (trace, id);
  if (earlier != NO_CALL && room > 1)
    note_calls (notes, words, trace, earlier, TRUE, room - 1);
  else if (earlier != NO_CALL)
    notes_add (notes, "…", STYLE_NOTE, TRUE);
  const char *word = call->is_from_table && !trace_is_stub (trace, call->node)
                         ? "table"
                         : purposes[call->purpose];
  if (word)
    notes_add (notes, word, call->purpose == CALL_AGAIN ? STYLE_NOTE_ALERT : STYLE_CAPTION, TRUE);
  notes_add (notes,
             say (words, "%s%s", say_window_pair (words, call->entry),
                  shows_result
                      ? say (words, ": %s%s", say_bound (call->bound),
                             number_short (words->strings, call->value, trace->tree->notation))
                      : ""),
             STYLE_NOTE, !word);
}

static guint
count_readings (const Trace *trace, CallId id)
{
  guint count = 0;
  for (; id != NO_CALL; id = trace_earlier (trace, id))
    count += call_evaluates (trace, trace_call_at (trace, id));
  return count;
}

void
revisits_mark_calls (const Words *words, const SearchResult *search, const View *view, CallId last,
                     gboolean is_open, GArray *notes, NodeAppearance *appearance)
{
  const Trace *trace = search->trace;
  const Call *call = trace_call_at (trace, last);
  gboolean is_leaf = search->tree->nodes[call->node].kind == NODE_LEAF;
  if (!view_shows (view, SHOW_VALUES))
    return;
  if (search->spec.revisits.scouts && !is_leaf && view_shows (view, SHOW_WINDOWS))
    note_calls (notes, words, trace, last, !is_open && trace_earlier (trace, last) != NO_CALL,
                MOST_CALLS_NOTED);
  if (!search->pass && trace_finds_mere_bound (trace, last)) {
    TableEntry entry = shown_entry (trace, call->node, trace_lookup (trace, last)->found);
    notes_add (notes, say (words, "entry %s:", say_entry (words, &entry)), STYLE_NOTE_ALERT, TRUE);
    notes_add (notes, "too weak", STYLE_NOTE_ALERT, TRUE);
  }
  if (count_readings (trace, last) > 1)
    notes_add (notes, say (words, "×%u", count_readings (trace, last)), STYLE_NOTE_ALERT, TRUE);
  if (call->is_from_table && (is_leaf || trace_is_stub (trace, call->node)))
    appearance->pointer = say (words, "→ %s", say_entry_place (words, search, last));
  if (call_is_test (call) && appearance->edge_tone == TONE_PLAIN)
    appearance->edge_tone = TONE_TEST;
}

void
revisits_add_legend (Figure *figure, const SearchResult *search, const View *view)
{
  const Trace *trace = search->trace->whole ? search->trace->whole : search->trace;
  gboolean rereads = FALSE, has_weak_entry = FALSE;
  for (guint i = 0; i < figure->nodes->len; i++) {
    CallId last = search->trace->latest[figure_node (figure, i)->id];
    rereads |= count_readings (search->trace, last) > 1;
    has_weak_entry |= !search->pass && trace_finds_mere_bound (trace, last);
  }
  if (search_has_windows (search)) {
    figure_add_legend (figure, view_shows (view, SHOW_CUTS) ? SAMPLE_CUT : SAMPLE_NONE,
                       search->passes    ? "cut in that pass"
                       : view->has_steps ? "cut in every call so far"
                                         : "cut in every call");
    figure_add_legend (figure, SAMPLE_NONE, "≤ ≥ only a bound (fail-soft)");
  }
  if (search->spec.revisits.scouts && view_shows (view, SHOW_VALUES)) {
    figure_add_legend (figure, SAMPLE_TEST, "only tested, with a null window");
    figure_add_legend (figure, SAMPLE_NONE, "(α, β) the window of each call");
  }
  if (rereads && view_shows (view, SHOW_VALUES))
    figure_add_legend (figure, SAMPLE_NONE, "×2 read twice");
  if (trace_count_hits (trace) > 0 && view_shows (view, SHOW_VALUES))
    figure_add_legend (figure, SAMPLE_NONE, "→ answered from the table, by the entry made there");
  if (has_weak_entry && view_shows (view, SHOW_VALUES))
    figure_add_legend (figure, SAMPLE_NONE, "too weak: only a bound, and not outside the window");
}

WindowLine
pass_line (const Words *words, const SearchResult *search, gboolean is_over)
{
  const Pass *pass = search->pass;
  Pass known = is_over                    ? *pass
               : pass->call == FIRST_CALL ? (Pass){ .lower = VALUE_MINUS_INF, VALUE_INF }
                                          : pass[-1];
  Value numbers[] = { known.lower, known.upper, pass->beta };
  WindowLine line = { "The root’s value",
                      { say (words, "at least %s", say_value (words, known.lower)),
                        .at = place_on_line (known.lower, numbers) },
                      { say (words, "at most %s", say_value (words, known.upper)),
                        .at = place_on_line (known.upper, numbers) },
                      { say (words, "pass %u tests %s", pass_number (search, pass->call),
                             say_value (words, pass->beta)),
                        .at = place_on_line (pass->beta, numbers) },
                      .below = "ruled out",
                      "ruled out",
                      "still possible" };
  line.open_from = line.alpha.at;
  line.open_to = line.beta.at;
  return line;
}

static int
find_tick (const GArray *ticks, Value value)
{
  for (guint i = 0; i < ticks->len; i++) {
    if (value_equal (g_array_index (ticks, Value, i), value))
      return (int) i;
  }
  return -1;
}

/* The finite numbers that the passes test or return, in order and once each. */
static GArray *
list_ticks (const GArray *passes)
{
  GArray *ticks = g_array_new (FALSE, FALSE, sizeof (Value));
  for (guint i = 0; i < 2 * passes->len; i++) {
    const Pass *pass = &g_array_index (passes, Pass, i / 2);
    Value value = i % 2 ? pass->value : pass->beta;
    if (value_is_finite (value) && find_tick (ticks, value) < 0)
      g_array_append_val (ticks, value);
  }
  g_array_sort (ticks, value_compare_elements);
  return ticks;
}

/* ENDS has the last step of each pass. An infinite value has no place on the line. */
static void
add_closing (Figure *figure, const Words *words, const GArray *passes, const guint *ends)
{
  g_autoptr (GArray) ticks = list_ticks (passes);
  g_autofree const char **names = g_new (const char *, ticks->len);
  Bracket brackets[MOST_PASSES_DRAWN];
  guint count = 0;
  for (guint i = 0; i < ticks->len; i++)
    names[i] = number_short (words->strings, g_array_index (ticks, Value, i),
                             words->problem->tree->notation);
  for (; count < passes->len && value_is_finite (g_array_index (passes, Pass, count).value);
       count++) {
    const Pass *pass = &g_array_index (passes, Pass, count);
    brackets[count]
        = (Bracket){ say (words, "after pass %u", count + 1), find_tick (ticks, pass->lower),
                     find_tick (ticks, pass->upper), find_tick (ticks, pass->beta), ends[count] };
  }
  Closing closing = { figure_keep (figure, names, ticks->len * sizeof *names), ticks->len,
                      figure_keep (figure, brackets, count * sizeof *brackets), count };
  figure->closing = figure_keep (figure, &closing, sizeof closing);
}

static const char *
say_heading (const Words *words, const SearchResult *one, const View *view)
{
  const char *number = say (words, "Pass %u", pass_number (one, one->pass->call));
  if (!view_shows (view, SHOW_VALUES))
    return number;
  const char *window
      = say (words, "%s, window %s", number,
             say_window_pair (words, trace_call_at (one->trace, one->pass->call)->entry));
  return view->has_steps
             ? window
             : say (words, "%s: returns %s, so %s", window, say_value (words, one->pass->value),
                    say_known_after (words, one->pass));
}

/* Every call of a pass has the same window, which its heading gives. */
static Figure *
pass_figure (const SearchResult *search, guint index, const View *view, GArray *steps,
             GError **error)
{
  SearchResult one = *search;
  View plain = *view;
  one.pass = &g_array_index (search->passes, Pass, index);
  g_autoptr (Trace) trace = trace_new_pass (search->trace, one.pass->call);
  one.trace = trace;
  plain.hidden |= 1U << SHOW_WINDOWS | 1U << SHOW_TRUE;
  plain.hidden |= index + 1 < search->passes->len ? 1U << SHOW_TITLE | 1U << SHOW_LEGEND : 0;
  Figure *figure = search_figure (&one, &plain, error);
  if (!figure)
    return NULL;
  Words words = { search->problem, figure->strings };
  figure->heading = say_heading (&words, &one, view);
  figure_append_steps (steps, figure,
                       say (&words, "%s.", say_pass_start (&words, search, one.pass->call)));
  return figure;
}

Figure *
passes_figure (const SearchResult *search, const View *view, GError **error)
{
  guint count = search->passes->len, ends[MOST_PASSES_DRAWN];
  if (count > MOST_PASSES_DRAWN)
    return fail_null (
        error,
        "%u passes are too many to draw side by side, where the limit is %d\nGive a " OPT (
            "guess") " that is nearer to the value.",
        count, MOST_PASSES_DRAWN);
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (AnimationStep));
  g_autoptr (GPtrArray) panels = g_ptr_array_new_with_free_func ((GDestroyNotify) figure_free);
  for (guint i = 0; i < count; i++) {
    Figure *panel = pass_figure (search, i, view, steps, error);
    if (!panel)
      return NULL;
    g_ptr_array_add (panels, panel);
    ends[i] = MAX (steps->len, 1) - 1;
  }
  Figure *figure = g_ptr_array_steal_index (panels, count - 1);
  figure->panels = g_steal_pointer (&panels);
  figure->landmark = "cutoff or pass";
  g_array_append_vals (g_array_set_size (figure->animation, 0), steps->data, steps->len);
  if (view_shows (view, SHOW_VALUES) && view->focus == ROOT)
    add_closing (figure, &(Words){ search->problem, figure->strings }, search->passes, ends);
  figure_add_table (figure, search, view);
  return figure;
}
