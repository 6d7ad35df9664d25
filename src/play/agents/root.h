/* The root of an alpha-beta search, which the agents share. It finds the best move and values the
 * others. */
#pragma once

#include "play/agents/lookahead.h"

typedef enum { TIES_FIRST, TIES_LAST, TIES_RANDOM } Ties;

typedef struct {
  Lookahead *lookahead;
  /* Searches the lookahead's position, which is one move below the root, as lookahead_search()
   * does. */
  IntScore (*search) (gpointer data, IntScore alpha, IntScore beta);
  gpointer data;
  GArray *moves;    /* Appraisal, in the order to search */
  IntScore enough;  /* a move that is worth this much ends the search */
  gboolean mirrors; /* symmetric moves are searched once */
} Root;

/* Returns the first of the best moves. If the effort runs out, that is the best of those that were
 * searched in full, or NULL if none was. */
Appraisal *root_search (const Root *root);

/* The move that TIES picks among those that are exactly as good as BEST, or NULL if the effort runs
 * out. A move whose upper bound equals the best value may be worse, so it is searched again. */
Appraisal *root_break_tie (const Root *root, Appraisal *best, Ties ties);

/* Fills DECISION with BEST, which may be NULL, and the work done so far. Then it values the other
 * moves, as far as the turn's Detail asks, and adds them to DECISION. */
void root_conclude (const Root *root, const Appraisal *best, Decision *decision);
