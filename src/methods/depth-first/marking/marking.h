/* An answer held against one reference, entry by entry. */
#pragma once

#include "mark/exercise.h"

typedef enum {
  FAULT_NONE,
  FAULT_WRONG,
  FAULT_NOT_STATED,
  FAULT_IS_PRUNED,  /* the student visits a node that is pruned */
  FAULT_IS_VISITED, /* and the reverse */
  FAULT_OUT_OF_ORDER,
  FAULT_NOT_OPTIMAL,
} Fault;

typedef struct {
  Part part;
  NodeId node; /* the root if it is about the whole */
  Fault fault;
  guint time;       /* in search order */
  gboolean follows; /* it is right, given the student's earlier entries */
  guint index;      /* of the entry, where a part is a list of numbers */
} Mark;

#define AT_THE_END (G_MAXUINT - 1)

typedef struct {
  const Reference *reference;
  const Answer *answer;
  const Rubric *rubric;
  const Trace *trace; /* the reference's search, in the ordering that the answer is marked by */
  Trace *own_trace;
  GArray *marks;
} Marking;

/* NULL if the answer states no ordering and there are too many optimal ones to try. */
Marking *marking_new (const Reference *reference, const Answer *answer, const Rubric *rubric);
void marking_free (Marking *marking);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Marking, marking_free)

/* The faults other than FAULT_NOT_STATED. */
guint marking_count_errors (const Marking *marking);

/* For the markers below. */
Mark *marking_add (Marking *marking, Part part, NodeId node, Fault fault, guint time);
gboolean marking_requires (const Marking *marking, Part part, NodeId node);

static inline Fault
wrong_unless (gboolean is_right)
{
  return is_right ? FAULT_NONE : FAULT_WRONG;
}

void mark_search (Marking *marking);
void mark_probabilities (Marking *marking);
void mark_uct (Marking *marking);

/* Whether CLAIM gives the value, or the window, of a node that was visited as in VISIT. */
gboolean claim_has_value (const Claim *claim, const Visit *visit, NodeKind kind, Value truth,
                          const Rules *rules);
gboolean claim_has_window (const Claim *claim, const Visit *visit, NodeKind kind,
                           const Rules *rules);

static inline gboolean
claim_states_window (const Claim *claim)
{
  return value_is_set (claim->alpha.value) || value_is_set (claim->beta.value);
}

/* The window on leaving, without the last update if that caused a cutoff. */
Window window_before_cut (const Visit *visit, NodeKind kind, const Rules *rules);
