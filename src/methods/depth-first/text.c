#include "methods/depth-first/text.h"

#include "methods/depth-first/outputs.h"
#include "methods/depth-first/rounds.h"
#include "methods/depth-first/summary.h"
#include "methods/revisits/revisits.h"
#include "methods/text-tree.h"
#include "search/unknowns.h"

enum { DEEPEST_INDENT = 20 };

void
search_report_paths (Report *report, const Words *words, const Trace *trace)
{
  g_autoptr (GArray) leaves = trace_best_leaves (trace, PATHS_LISTED + 1);
  g_autoptr (GString) paths = g_string_new (NULL);
  for (guint i = 0; i < leaves->len; i++)
    g_string_append_printf (paths, "%s%s", i ? "; " : "",
                            i < PATHS_LISTED ? say_path (words, g_array_index (leaves, NodeId, i))
                                             : "and more");
  report_fact (report, leaves->len == 1 ? "Best path" : "Best paths", "%s", paths->str);
}

/* A tree that is listed has each sum beside its node. For one too large to list, this gives the
 * sums at the root and its children. */
static void
report_first_sums (Report *report, const Words *words, const Trace *trace)
{
  for (NodeId id = 0; id <= MIN (trace->tree->nodes[ROOT].child_count, NODES_LISTED); id++) {
    if (trace->tree->nodes[id].kind == NODE_CHANCE
        && trace->tree->nodes[id].child_count <= NODES_LISTED)
      report_formula (report, "%s = %s = %s", say_name (words, id),
                      say_weighted_sum (words, trace, id), say_value (words, trace->truth[id]));
  }
}

void
search_report_effort (Report *report, const Words *words, const SearchResult *search)
{
  report_sentence (report, "%s", say_effort (words, search->trace));
  if (report->is_summary)
    return;
  search_report_paths (report, words, search->trace);
  if (search->tree->count > TEXT_TREE_MOST_NODES)
    report_first_sums (report, words, search->trace);
}

static void
report_position (Report *report, const Words *words, const Game *game)
{
  g_autoptr (GString) start = g_string_new (game->title);
  if (game->type->board) {
    BoardView board = game->type->board (game);
    g_string_append_printf (start, " from %s", game->type->position_text (game, words->strings));
    for (guint cell = 0; board.values && cell < board.rows * board.columns; cell++)
      g_string_append_printf (start, "%s%s",
                              cell == 0              ? " on cells worth "
                              : cell % board.columns ? " "
                                                     : " / ",
                              say_value (words, board.values[cell]));
  }
  report_sentence (report, "%s, %s.", start->str,
                   words->problem->tree->count > 1
                       ? say (words, "%s to move", say_player (words, game->to_move))
                       : "with no moves to search");
  report_sentence (report, "%s", game->scoring);
}

void
search_write_steps (const Words *words, const SearchResult *search, guint before, FILE *out)
{
  const GArray *events = search->trace->events;
  int digits = (int) strlen (say (words, "%u", before + events->len));
  fputc ('\n', out);
  for (guint i = 0; i < events->len && !ferror (out); i++) {
    guint depth = search->tree->nodes[g_array_index (events, Event, i).node].depth;
    fprintf (out, "%*u  %*s%s\n", digits, before + i + 1, (int) (2 * MIN (depth, DEEPEST_INDENT)),
             "", say_step (words, search, i));
    g_string_chunk_clear (words->strings);
  }
}

static void
report_unread (Report *report, const Words *words, const Trace *trace)
{
  g_autoptr (GArray) rivals = trace_select (trace, trace_may_be_best);
  report_sentence (report, "No unknown is read, so this holds for all their values%s.",
                   rivals->len > 0 ? say (words, "; for some, %s would be as good",
                                          say_moves (words, NODE_LIST (rivals), "or"))
                                   : "");
}

void
search_report (gconstpointer subject, Report *report)
{
  const SearchResult *search = subject;
  Words words = { search->problem, report->strings };
  report_headline (report, "%s", say_outcome (&words, search, FALSE));
  if (search->trace && search->trace->least)
    report_unread (report, &words, search->trace);
  if (search->rounds)
    rounds_report (report, &words, search);
  if (spec_revisits (&search->spec))
    revisits_report (report, &words, search);
  else if (search->trace)
    search->spec.method->report_details (report, &words, search);
  const char *opponent = say_opponent (&words, search);
  if (opponent)
    report_sentence (report, "%s", opponent);
  if (search->problem->game)
    report_position (report, &words, search->problem->game);
  search_report_nodes (report, search);
}

void
search_write_listing (gconstpointer subject, gboolean summary G_GNUC_UNUSED, FILE *out)
{
  const SearchResult *search = subject;
  g_auto (Words) words = words_new (search->problem);
  if (search->rounds && search->spec.lists_steps)
    rounds_write_steps (&words, search, out);
  else if (search->trace && search->spec.lists_steps)
    search_write_steps (&words, search, 0, out);
}
