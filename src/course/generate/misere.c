/* Generates misère positions with X to move that suit every question on a worksheet. They have one
 * best move, nodes to which alpha-beta gives an incorrect value, and a pair of moves for the
 * indifference question. In a small one, the worst ordering also prunes nothing. */
#include "course/generate/spec.h"
#include "formats/read/problem.h"
#include "methods/indifference/indifference.h"

enum {
  CELLS = 9,
  MOST_WORK = 4000000,
  TRY_OVERHEAD = 300,
  SMALL_POSITION = 4,
  SIZE_TOLERANCE = 20 /* a variant has as many nodes as its model, to within 1/20 */
};

static void
shuffle (char *cells, Random *random)
{
  for (guint i = CELLS - 1; i > 0; i--) {
    guint other = random_below (random, i + 1);
    char cell = cells[i];
    cells[i] = cells[other];
    cells[other] = cell;
  }
}

/* Any such board without a finished line can arise in play. X is to move, so with an even number of
 * empty cells O moved first. */
static char *
random_position (guint empty, Random *random)
{
  char values[] = "123456789", board[CELLS];
  for (guint i = 0; i < CELLS; i++)
    board[i] = i < empty ? '.' : (i - empty) % 2 ? 'X' : 'O';
  shuffle (values, random);
  shuffle (board, random);
  return g_strdup_printf (
      "game: misere\nvalues: %c %c %c / %c %c %c / %c %c %c\nboard: %.3s / %.3s / %.3s\n",
      values[0], values[1], values[2], values[3], values[4], values[5], values[6], values[7],
      values[8], board, board + 3, board + 6);
}

static gboolean
has_hits (const GeneratorSpec *spec, const Problem *problem)
{
  g_autoptr (SearchResult) search = search_run (
      problem, &(SearchSpec){ &alphabeta_method, .revisits = { .has_table = TRUE } }, NULL);
  return distance_to (spec->hits, trace_count_hits (search->trace)) == 0;
}

static gboolean
is_interesting (const GeneratorSpec *spec, const Problem *problem)
{
  NodeId fixed = NO_NODE, random = NO_NODE;
  if ((spec->nodes > 0
       && ABS ((int) problem->tree->count - (int) spec->nodes) > (int) spec->nodes / SIZE_TOLERANCE)
      || !find_indifference_pair (problem, &fixed, &random))
    return FALSE;
  SearchSpec search
      = { &alphabeta_method, .rules = { .cutoff = spec->cutoff }, .order = ORDER_BEST };
  g_autoptr (SearchResult) best = search_run (problem, &search, NULL);
  g_autoptr (GArray) moves = trace_best_moves (best->trace);
  g_autoptr (GArray) incorrect = trace_select (best->trace, trace_is_incorrect);
  if (moves->len != 1 || incorrect->len == 0)
    return FALSE;
  if (spec->empty > SMALL_POSITION)
    return TRUE;
  search.order = ORDER_WORST;
  g_autoptr (SearchResult) worst = search_run (problem, &search, NULL);
  return worst->trace->visited->len == problem->tree->count;
}

Problem *
generate_misere (const GeneratorSpec *spec, Random *random, GError **error)
{
  for (gint64 work = 0; work < MOST_WORK; work += TRY_OVERHEAD) {
    g_autofree char *text = random_position (spec->empty, random);
    g_autoptr (Problem) problem = problem_from_text (text, NULL);
    if (problem && is_interesting (spec, problem)
        && (!spec->counts_hits || has_hits (spec, problem)))
      return g_steal_pointer (&problem);
    work += problem ? problem->tree->count : 0;
  }
  return fail_null (
      error,
      "%s was not met within the work limit, though it may be possible\nTry another " OPT (
          "seed") ".",
      spec->counts_hits ? OPT ("hits") : OPT ("empty"));
}
