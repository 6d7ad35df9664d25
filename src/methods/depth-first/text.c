#include "methods/depth-first/text.h"

#include "methods/depth-first/outputs.h"
#include "methods/depth-first/rounds.h"
#include "methods/depth-first/summary.h"
#include "methods/text-tree.h"
#include "search/unknowns.h"

enum { DEEPEST_INDENT = 20 };

static void
write_line (FILE *out, const char *line)
{
  if (line)
    fprintf (out, "%s\n", line);
}

void
search_write_paths (const Words *words, const Trace *trace, FILE *out)
{
  g_autoptr (GArray) leaves = trace_best_leaves (trace, PATHS_LISTED + 1);
  fputs (leaves->len == 1 ? "Best path: " : "Best paths: ", out);
  for (guint i = 0; i < leaves->len; i++)
    fprintf (out, "%s%s", i ? "; " : "",
             i < PATHS_LISTED ? say_path (words, g_array_index (leaves, NodeId, i)) : "and more");
  fputc ('\n', out);
}

/* A tree that is listed has each sum beside its node. For one too large to list, this writes the
 * sums at the root and its children. */
static void
write_first_sums (const Words *words, const Trace *trace, FILE *out)
{
  for (NodeId id = 0; id <= MIN (trace->tree->nodes[ROOT].child_count, NODES_LISTED); id++) {
    if (trace->tree->nodes[id].kind == NODE_CHANCE
        && trace->tree->nodes[id].child_count <= NODES_LISTED)
      fprintf (out, "%s = %s = %s\n", say_name (words, id), say_weighted_sum (words, trace, id),
               say_value (words, trace->truth[id]));
  }
}

void
search_write_effort (const Words *words, const SearchResult *search, gboolean summary, FILE *out)
{
  write_line (out, say_effort (words, search->trace));
  if (!summary)
    search_write_paths (words, search->trace, out);
  if (!summary && search->tree->count > TEXT_TREE_MOST_NODES)
    write_first_sums (words, search->trace, out);
}

static void
write_position (const Words *words, const Game *game, FILE *out)
{
  fputs (game->title, out);
  if (game->type->board) {
    BoardView board = game->type->board (game);
    fprintf (out, " from %s", game->type->position_text (game, words->strings));
    for (guint cell = 0; board.values && cell < board.rows * board.columns; cell++)
      fprintf (out, "%s%s",
               cell == 0              ? " on cells worth "
               : cell % board.columns ? " "
                                      : " / ",
               say_value (words, board.values[cell]));
  }
  fprintf (out, ", %s.\n%s\n",
           words->problem->tree->count > 1
               ? say (words, "%s to move", say_player (words, game->to_move))
               : "with no moves to search",
           game->scoring);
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
write_unread (const Words *words, const Trace *trace, FILE *out)
{
  g_autoptr (GArray) rivals = trace_select (trace, trace_may_be_best);
  fprintf (out, "No unknown is read, so this holds for all their values%s.\n",
           rivals->len > 0 ? say (words, "; for some, %s would be as good",
                                  say_moves (words, NODE_LIST (rivals), "or"))
                           : "");
}

void
search_write_text (gconstpointer subject, gboolean summary, FILE *out)
{
  const SearchResult *search = subject;
  g_auto (Words) words = words_new (search->problem);
  write_line (out, say_outcome (&words, search, FALSE));
  if (search->trace && search->trace->least)
    write_unread (&words, search->trace, out);
  if (search->rounds)
    rounds_write_table (&words, search, summary, out);
  if (search->trace)
    search->spec.method->write_details (&words, search, summary, out);
  write_line (out, say_opponent (&words, search));
  if (search->problem->game)
    write_position (&words, search->problem->game, out);

  if (!summary)
    search_write_text_tree (search, out);
  if (search->rounds && search->spec.lists_steps)
    rounds_write_steps (&words, search, out);
  else if (search->trace && search->spec.lists_steps)
    search_write_steps (&words, search, 0, out);
}
