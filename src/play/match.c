#include "play/match.h"

#include <math.h>

enum { PROGRESS_MICROSECONDS = 200000 };

/* An agent that remembers earlier games may use only those at least this many games back. The games
 * in between can then run in parallel without changing the results. */
enum { MEMORY_LAG = 8 };

#define Z_95 1.959963984540054
#define IDLE G_MAXUINT

typedef struct {
  Match *match;
  guint total;
  gboolean remembers;
  GMutex lock;
  GCond changed, worker_finished;
  guint next, done;        /* games */
  guint started, finished; /* workers */
  gboolean is_stopped;
  guint *running; /* the game of each worker, or IDLE */
} Scheduler;

void
record_add (AgentRecord *total, const AgentRecord *more)
{
  *total = (AgentRecord){ total->wins + more->wins,
                          total->draws + more->draws,
                          total->losses + more->losses,
                          total->forfeits + more->forfeits,
                          total->timeouts + more->timeouts,
                          total->game_moves + more->game_moves,
                          total->moves + more->moves,
                          total->recalled + more->recalled,
                          { total->counts.visited + more->counts.visited,
                            total->counts.evaluated + more->counts.evaluated,
                            total->counts.rollouts + more->counts.rollouts },
                          total->seconds + more->seconds };
}

ShareRange
share_range (guint64 count, guint64 total)
{
  if (total == 0)
    return (ShareRange){ 0, 1 };
  double hits = (double) count, n = (double) total, square = Z_95 * Z_95;
  double centre = (hits + square / 2) / (n + square),
         reach = Z_95 * sqrt (hits * (n - hits) / n + square / 4) / (n + square);
  return (ShareRange){ count == 0 ? 0 : centre - reach, count == total ? 1 : centre + reach };
}

static void
pairing_clear (gpointer data)
{
  g_free (((Pairing *) data)->complaints[0]);
  g_free (((Pairing *) data)->complaints[1]);
}

GArray *
pairings_new (void)
{
  GArray *pairings = g_array_new (FALSE, FALSE, sizeof (Pairing));
  g_array_set_clear_func (pairings, pairing_clear);
  return pairings;
}

static AgentRecord
record_of_seat (const PlayedGame *played, guint seat)
{
  gboolean lost = played->winner == !seat;
  AgentRecord record = { played->winner == seat,
                         played->winner == NO_SEAT,
                         lost,
                         lost && played->ending == ENDING_FORFEIT,
                         lost && played->ending == ENDING_TIME,
                         .game_moves = played->moves_played->len };
  for (guint i = seat; i < played->moves_played->len; i += 2) {
    const Decision *decision = &played_game_move (played, i)->decision;
    record_add (&record, &(AgentRecord){ .moves = 1,
                                         .recalled = decision->is_recalled,
                                         .counts = decision->counts,
                                         .seconds = decision->seconds });
  }
  return record;
}

/* The pairings take turns, so that a match that is cut short has played them all alike. */
static Pairing *
pairing_of (const Match *match, guint number)
{
  return match_pairing (match, number % match->pairings->len);
}

static guint
first_of (const Match *match, guint number)
{
  return match->swaps && number / match->pairings->len % 2;
}

/* NULL if it was stopped. Every value of a sweep gets the same random numbers. */
static PlayedGame *
play (const Match *match, guint number)
{
  const Pairing *pairing = pairing_of (match, number);
  guint first = first_of (match, number);
  Turn terms = match->terms;
  terms.game_number = number;
  terms.settled = number < MEMORY_LAG ? 0 : number + 1 - MEMORY_LAG;
  guint64 stream
      = hash_with (hash_with (hash_with (hash_with (0, match->seed), pairing->entrants[0]),
                              pairing->entrants[1]),
                   number / match->pairings->len);
  g_autoptr (PlayedGame) played = played_game_new (pairing->agents[first], pairing->agents[!first],
                                                   &terms, random_new (stream));
  while (played->ending == ENDING_NONE) {
    if (!played_game_step (played))
      return NULL;
  }
  return g_steal_pointer (&played);
}

static void
record (Match *match, guint number, const PlayedGame *played)
{
  Pairing *pairing = pairing_of (match, number);
  guint64 hash = 1, *first_game = &pairing->first_games[first_of (match, number)];
  for (guint i = 0; i < played->moves_played->len; i++)
    hash = hash_with (hash, played_game_move (played, i)->decision.best.move);
  pairing->varies |= *first_game != 0 && *first_game != hash;
  *first_game = hash;
  for (guint side = 0; side < 2; side++) {
    AgentRecord record = record_of_seat (played, side ^ first_of (match, number));
    record_add (&pairing->records[side], &record);
    if (!record.forfeits || (pairing->complaints[side] && pairing->complaint_games[side] < number))
      continue;
    g_free (pairing->complaints[side]);
    pairing->complaints[side] = g_strdup (played->complaint);
    pairing->complaint_games[side] = number;
  }
}

static gboolean
must_wait (const Scheduler *scheduler, guint number)
{
  for (guint i = 0; scheduler->remembers && i < scheduler->started; i++) {
    if (scheduler->running[i] != IDLE && scheduler->running[i] + MEMORY_LAG <= number)
      return TRUE;
  }
  return FALSE;
}

static gpointer
work (gpointer data)
{
  Scheduler *scheduler = data;
  Match *match = scheduler->match;
  g_mutex_lock (&scheduler->lock);
  guint *running = &scheduler->running[scheduler->started++];
  while (scheduler->next < scheduler->total && !scheduler->is_stopped) {
    guint number = *running = scheduler->next++;
    while (must_wait (scheduler, number))
      g_cond_wait (&scheduler->changed, &scheduler->lock);
    g_mutex_unlock (&scheduler->lock);
    g_autoptr (PlayedGame) played = play (match, number);
    g_mutex_lock (&scheduler->lock);
    *running = IDLE;
    scheduler->is_stopped |= !played;
    scheduler->done += played != NULL;
    if (played)
      record (match, number, played);
    if (match->played_games)
      match->played_games->pdata[number] = g_steal_pointer (&played);
    if (scheduler->remembers)
      g_cond_broadcast (&scheduler->changed);
  }
  scheduler->finished++;
  g_cond_signal (&scheduler->worker_finished);
  g_mutex_unlock (&scheduler->lock);
  return NULL;
}

/* Reports progress until the workers finish. It also polls for Ctrl-C, which agents that move at
 * once never do. */
static void
oversee (Scheduler *scheduler, guint workers)
{
  const Match *match = scheduler->match;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&scheduler->lock);
  while (scheduler->finished < workers) {
    if (g_cond_wait_until (&scheduler->worker_finished, &scheduler->lock,
                           g_get_monotonic_time () + PROGRESS_MICROSECONDS))
      continue;
    scheduler->is_stopped
        |= match->terms.watch
           && !match->terms.watch->lets_go_on (match->terms.watch->data, NULL, FALSE, 0);
    if (match->progress)
      match->progress ("Playing", scheduler->done, scheduler->total);
  }
  if (match->progress)
    match->progress ("Playing", scheduler->total, scheduler->total);
}

gboolean
match_run (Match *match)
{
  Scheduler scheduler = { match, .total = match->games * match->pairings->len };
  for (guint i = 0; i < 2 * match->pairings->len; i++)
    scheduler.remembers |= match_pairing (match, i / 2)->agents[i % 2]->type->remembers;
  if (match->played_games)
    g_ptr_array_set_size (match->played_games, (gint) scheduler.total);
  g_autofree guint *running = scheduler.running = g_new0 (guint, match->jobs);
  g_mutex_init (&scheduler.lock);
  g_cond_init (&scheduler.changed);
  g_cond_init (&scheduler.worker_finished);

  g_autoptr (GPtrArray) workers = g_ptr_array_new ();
  for (GThread *worker; workers->len < MIN (match->jobs, scheduler.total)
                        && (worker = g_thread_try_new ("match", work, &scheduler, NULL));)
    g_ptr_array_add (workers, worker);
  if (workers->len == 0)
    work (&scheduler);
  oversee (&scheduler, workers->len);
  for (guint i = 0; i < workers->len; i++)
    g_thread_join (workers->pdata[i]);

  g_mutex_clear (&scheduler.lock);
  g_cond_clear (&scheduler.changed);
  g_cond_clear (&scheduler.worker_finished);
  return scheduler.done == scheduler.total;
}
