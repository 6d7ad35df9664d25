/* The right ways to do a depth-first search, and the wrong ways. */
#pragma once

#include "methods/depth-first/marking/marking.h"

/* The parts of an answer and the misconceptions that any depth-first search has. */
#define SEARCH_PARTS                                                                               \
  (PART_BIT (PART_VALUE) | PART_BIT (PART_VALUES) | PART_BIT (PART_BEST) | PART_BIT (PART_PATH))
#define VISIT_PARTS                                                                                \
  (PART_BIT (PART_PRUNED) | PART_BIT (PART_ORDER) | PART_BIT (PART_INCORRECT)                      \
   | PART_BIT (PART_EVALUATED))
#define SEARCH_MISCONCEPTIONS                                                                      \
  (MISCONCEPTION_BIT (PLAYERS_SWAPPED) | MISCONCEPTION_BIT (RIGHT_TO_LEFT)                         \
   | MISCONCEPTION_BIT (UNWEIGHTED_AVERAGE))

/* PROBLEM must outlive the result. */
SearchReference *search_reference_new (const Problem *problem, const SearchSpec *spec,
                                       GError **error);

/* As ReferenceType.mistaken. */
SearchReference *search_reference_mistaken (const SearchReference *right,
                                            Misconception misconception);

/* Changes SPEC to the mistaken one; FALSE if it has no room for that mistake. Swapped players are a
 * mistake in the tree instead. */
gboolean mistake_the_rules (SearchSpec *spec, Misconception misconception);
Tree *with_players_swapped (const Tree *original);
Tree *with_equal_chances (const Tree *original);

void search_reference_free (SearchReference *reference);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SearchReference, search_reference_free)

/* With ANY_CONVENTION, alpha-beta may be done under any of the three rules for failing, and Scout
 * with either second window. */
ReferenceSet *search_references_new (const Problem *problem, const SearchSpec *spec,
                                     gboolean any_convention, GError **error);
