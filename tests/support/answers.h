/* Answers written out from a trace, as a student who gets everything right would. */
#pragma once

#include "mark/verdict.h"
#include "methods/depth-first/marking/reference.h"

typedef struct {
  guint spelling; /* any number; it picks among the accepted ways to write things */
  PartSet parts;
  NodeId slip_node; /* where SLIP_PART is to be wrong; or NO_NODE */
  Part slip_part;
} Script;

#define ALL_SEARCH_PARTS                                                                           \
  (PART_BIT (PART_SELECTED) - 1 - PART_BIT (PART_PROBABILITIES) - PART_BIT (PART_SCORES))

char *write_answer (const Trace *trace, Script script);

typedef struct {
  Answer *answer;
  Rubric rubric;
  Verdict *verdict;
} Checked;

static inline const SearchResult *
search_key (const ReferenceSet *references)
{
  return ((const SearchReference *) reference_set_key (references))->search;
}

/* Fails the test if TEXT cannot be read. */
Checked *check_text (ReferenceSet *references, const char *text);
void checked_free (Checked *checked);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Checked, checked_free)

void assert_accepted (ReferenceSet *references, const char *text);
