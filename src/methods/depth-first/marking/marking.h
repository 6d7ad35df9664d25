/* Marks an answer against a depth-first search. */
#pragma once

#include "methods/depth-first/marking/claims.h"
#include "methods/depth-first/search.h"
#include "search/ordering/planner.h"

/* One way to search, right or wrong. */
typedef struct {
  Reference reference;
  Problem problem; /* borrowed, except for the tree below */
  Tree *own_tree;
  SearchResult *search;
  Rules rules;      /* a search without windows counts as alpha-beta that never cuts */
  Planner *planner; /* for the best or the worst ordering */
} SearchReference;

static inline const SearchReference *
marking_way (const Marking *marking)
{
  return (const SearchReference *) marking->reference;
}

/* The reference's search, in the ordering that the answer is marked by. */
static inline const Trace *
marking_trace (const Marking *marking)
{
  return marking->working ? marking->working : marking_way (marking)->search->trace;
}

/* These are the functions of its ReferenceType. */
gboolean search_mark (Marking *marking, GError **error);
void search_carry_errors (Marking *marking);
Mistake search_explain (const Words *words, const Marking *marking, const Mark *mark);
void search_advise (const Words *words, const Marking *marking, const Mark *mark, Advice *advice);

/* A search in an optimal ordering that starts as the stated order does, for as many nodes as any
 * can. AGREED is set to how many those are. */
Trace *search_by_right_start (const Marking *marking, guint *agreed);

/* The steps of search_mark(). The first adds the marks, going by marking_trace(). The second is for
 * a student who states no ordering: it returns a search in the optimal ordering that fits the
 * answer best, or NULL if there are too many to try. */
void search_mark_entries (Marking *marking);
Trace *infer_ordering (const Marking *marking);
