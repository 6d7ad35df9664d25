/* What an agent is asked, what it answers, and how it keeps to its limits in between. */
#pragma once

#include "games/game.h"

/* Lets the user follow a long search, and stop it. */
typedef struct {
  /* Called every few milliseconds, from any thread, with the seconds that this move has taken. */
  gboolean (*lets_go_on) (gpointer data, const char *agent, gboolean is_exhaustive, double seconds);
  gpointer data;
} Watch;

/* In seconds. The zeroed clock is none. */
typedef struct {
  double left, increment;
  gboolean runs;
} Clock;

typedef enum {
  DETAIL_MOVE,  /* the best move alone */
  DETAIL_MOVES, /* all moves, exactly where that takes little longer */
  DETAIL_EXACT, /* all moves, however long it takes */
} Detail;

typedef struct {
  const Game *game; /* not over */
  Random *random;
  Clock clock;
  double patience; /* seconds to wait for another program, where no clock runs */
  Detail detail;
  const Watch *watch; /* or NULL */
  guint game_number;  /* in a match */
  guint settled;      /* an agent may recall moves from the games numbered below this */

  /* Set by player_decide(). */
  const char *agent;
  gboolean is_exhaustive;
  gint64 started;
} Turn;

typedef enum { KNOWN_NOTHING, KNOWN_EXACTLY, KNOWN_AT_MOST, KNOWN_BY_SAMPLING } Knowledge;

/* What a move is worth to the player who makes it. */
typedef struct {
  Move move;
  Knowledge known;
  IntScore points;
  guint visits;
  double level_sum; /* of the playouts' outcomes, where 0 is the worst for the mover */
} Appraisal;

typedef struct {
  guint64 visited, evaluated, rollouts;
} Counts;

typedef enum { CONCEDES_NOT, CONCEDES_RESIGNING, CONCEDES_FORFEITING } Concession;

typedef struct {
  Appraisal best;
  GArray *moves; /* Appraisal, of every move in the game's order; or NULL */
  Counts counts;
  guint depth; /* that a deepening search finished */
  gboolean is_recalled;
  double seconds;
  Concession concession;
  char *complaint; /* why it forfeits, as a clause; any further lines give the details */
} Decision;

void decision_clear (Decision *decision);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Decision, decision_clear)

/* An Appraisal for each move of GAME, with nothing known. */
GArray *appraisals_new (const Game *game);

static inline Appraisal *
appraisal_at (const GArray *appraisals, guint index)
{
  return &g_array_index (appraisals, Appraisal, index);
}

double turn_seconds (const Turn *turn);

/* Whether the user has stopped the search, or the clock has run out. */
gboolean turn_is_called_off (const Turn *turn);

/* The seconds to think: SHARE of the agent's OWN limit or of what the clock allows for a move,
 * whichever is less. Both OWN and the result are 0 for no limit. */
double turn_allowance (const Turn *turn, double own, double share);

/* Counts the nodes of a search, and checks its limits at intervals. */
typedef struct {
  const Turn *turn;
  guint64 most_visited; /* or 0 */
  double most_seconds;  /* of the whole turn; or 0 */
  guint64 visited, evaluated, next_check;
  gboolean is_spent;
} Effort;

void effort_check (Effort *effort);

/* Returns whether the search may go on. */
static inline gboolean
effort_visit (Effort *effort)
{
  if (G_UNLIKELY (++effort->visited >= effort->next_check))
    effort_check (effort);
  return !effort->is_spent;
}
