/* The top of any search that works with windows: which move is best, and what the others are worth.
 */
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

/* The first of the best moves; if the effort was spent, among those that were finished, or NULL. */
Appraisal *root_search (const Root *root);

/* The move that TIES picks of all that are truly as good as BEST. A bound that ties proves nothing,
 * so it is searched again. */
Appraisal *root_break_tie (const Root *root, Appraisal *best, Ties ties);

/* Fills DECISION in with BEST, which may be NULL, and the effort so far. Then it works out as much
 * about the other moves as the turn asks, and hands them over. */
void root_conclude (const Root *root, const Appraisal *best, Decision *decision);
