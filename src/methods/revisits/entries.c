#include "methods/revisits/revisits.h"

/* A larger table is drawn only with the entries that are looked up again. */
enum { MOST_ROWS_DRAWN = 42, MOST_ROWS_ON_A_PAGE = 6 };

#define NO_ROW G_MAXUINT

GArray *
entries_before (const Trace *trace, CallId end)
{
  GArray *entries = g_array_new (FALSE, TRUE, sizeof (TableEntry));
  for (CallId id = FIRST_CALL; id < end; id++) {
    const Lookup *lookup = trace_lookup (trace, id);
    g_array_set_size (entries, MAX (entries->len, lookup->position + 1));
    g_array_index (entries, TableEntry, lookup->position) = lookup->left;
  }
  return entries;
}

static const char *
say_state (const Words *words, NodeId node)
{
  g_autoptr (Game) game = problem_position (words->problem, node);
  return say (words, "%s, %s", game->type->position_text (game, words->strings),
              say_player (words, game->to_move));
}

const char *
say_with_position (const Words *words, NodeId node)
{
  return words->problem->game
             ? say (words, "%s (%s)", say_name (words, node), say_state (words, node))
             : say_name (words, node);
}

static void
fill_cells (const char **cells, const Words *words, const Trace *trace, TableEntry entry)
{
  entry = shown_entry (trace, entry.node, entry);
  cells[0] = say_name (words, entry.node);
  if (words->problem->game)
    cells[0] = say (words, "%s: %s", cells[0], say_state (words, entry.node));
  cells[1] = number_short (words->strings, entry.lower, trace->tree->notation);
  cells[2] = number_short (words->strings, entry.upper, trace->tree->notation);
}

static gboolean
stores (const Event *event)
{
  return event->kind == EVENT_EVALUATE || event->kind == EVENT_LEAVE;
}

static gboolean
uses_entry (const Trace *trace, const Event *event)
{
  return stores (event) || event->kind == EVENT_RECALL
         || (event->kind == EVENT_ENTER
             && !entry_is_empty (&trace_lookup (trace, event->call)->found));
}

/* By position: its row, or NO_ROW. The rows are in the order in which they are first filled, and
 * COUNT gets their number. */
static guint *
choose_rows (const Trace *trace, guint positions, guint *count)
{
  g_autofree guint8 *is_wanted = g_new0 (guint8, positions);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (CallId));
  guint *rows = memset (g_new (guint, positions), 0xFF, positions * sizeof (guint));
  for (CallId id = FIRST_CALL; id < trace_end (trace); id++)
    is_wanted[trace_lookup (trace, id)->position]
        = positions <= MOST_ROWS_DRAWN || !entry_is_empty (&trace_lookup (trace, id)->found);
  for (CallId id = FIRST_CALL; id <= trace_end (trace); id++) {
    for (CallId top;
         open->len > 0
         && trace_call_at (trace, top = g_array_index (open, CallId, open->len - 1))->end <= id;
         g_array_set_size (open, open->len - 1)) {
      guint position = trace_lookup (trace, top)->position;
      if (is_wanted[position] && rows[position] == NO_ROW && *count < MOST_ROWS_DRAWN)
        rows[position] = (*count)++;
    }
    g_array_append_val (open, id);
  }
  return rows;
}

static void
add_state (GArray *states, const Words *words, const Trace *trace, TableEntry entry, RowState state)
{
  fill_cells (state.cells, words, trace, entry);
  g_array_append_val (states, state);
}

/* A step has the number of its event, from 1. The last step shows the result, and stresses nothing.
 */
static void
add_steps (GArray *states, const Words *words, const Trace *trace, const guint *rows)
{
  guint latest[MOST_ROWS_DRAWN];
  memset (latest, 0xFF, sizeof latest);
  for (guint step = 1; step <= trace->events->len; step++) {
    const Event *event = &g_array_index (trace->events, Event, step - 1);
    const Lookup *lookup = trace_lookup (trace, event->call);
    guint row = rows[lookup->position];
    if (row == NO_ROW || !uses_entry (trace, event))
      continue;
    if (step < trace->events->len)
      add_state (states, words, trace, lookup->left,
                 (RowState){ row, .from = step, step + 1, TRUE });
    if (!stores (event))
      continue;
    if (latest[row] != NO_ROW)
      g_array_index (states, RowState, latest[row]).until = step;
    latest[row] = states->len;
    add_state (states, words, trace, lookup->left, (RowState){ row, .from = step, G_MAXUINT });
  }
}

void
figure_add_table (Figure *figure, const SearchResult *search, const View *view)
{
  const Trace *trace = search->trace;
  /* A page that steps has the table in its panel. */
  if (!trace->lookups || !view_shows (view, SHOW_TABLE) || !view_shows (view, SHOW_VALUES)
      || view->focus != ROOT || (view->is_on_page && view->has_steps))
    return;
  Words words = { search->problem, figure->strings };
  g_autoptr (GArray) entries = entries_before (trace, trace_end (trace));
  g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (RowState));
  SideTable table
      = { "The table",
          { search->problem->game ? "position, to move" : "node", "at least", "at most" },
          .row_count = 0 };
  g_autofree guint *rows = choose_rows (trace, entries->len, &table.row_count);
  if (view->has_steps)
    add_steps (states, &words, trace, rows);
  for (guint i = 0; !view->has_steps && i < entries->len; i++) {
    if (rows[i] != NO_ROW)
      add_state (states, &words, trace, g_array_index (entries, TableEntry, i),
                 (RowState){ rows[i], .until = G_MAXUINT });
  }
  if (table.row_count < entries->len)
    table.footer = say (&words, "%s not shown",
                        strings_quantity (figure->strings, entries->len - table.row_count,
                                          "entry is", "entries are"));
  table.states = figure_keep (figure, states->data, states->len * sizeof (RowState));
  table.state_count = states->len;
  figure->table = figure_keep (figure, &table, sizeof table);
}

/* The entries that were used last, with the latest at the end. */
typedef struct {
  guint positions[MOST_ROWS_ON_A_PAGE];
  EntryRow rows[MOST_ROWS_ON_A_PAGE];
  guint count;
} Recent;

/* An entry that is listed stays where it is. Returns its row. */
static EntryRow *
bring_up (Recent *recent, guint position)
{
  for (guint i = 0; i < recent->count; i++) {
    if (recent->positions[i] == position)
      return &recent->rows[i];
  }
  if (recent->count == MOST_ROWS_ON_A_PAGE) {
    recent->count--;
    memmove (recent->positions, recent->positions + 1, recent->count * sizeof (guint));
    memmove (recent->rows, recent->rows + 1, recent->count * sizeof (EntryRow));
  }
  recent->positions[recent->count] = position;
  return &recent->rows[recent->count++];
}

void
explain_entries (Figure *figure, const SearchResult *search)
{
  const Trace *trace = search->trace;
  Words words = { search->problem, figure->strings };
  Recent recent = { .count = 0 };
  for (guint step = 1; trace->lookups && step <= trace->events->len; step++) {
    const Event *event = &g_array_index (trace->events, Event, step - 1);
    const Lookup *lookup = trace_lookup (trace, event->call);
    EntryRow *current = uses_entry (trace, event) ? bring_up (&recent, lookup->position) : NULL;
    if (current)
      fill_cells (current->cells, &words, trace, stores (event) ? lookup->left : lookup->found);
    for (EntryRow *row = recent.rows; row < recent.rows + recent.count; row++)
      row->is_current = row == current;
    Explanation *explanation
        = (Explanation *) g_array_index (figure->animation, AnimationStep, step).explanation;
    if (explanation) {
      explanation->entries = figure_keep (figure, recent.rows, sizeof recent.rows);
      explanation->entry_count = recent.count;
    }
  }
}
