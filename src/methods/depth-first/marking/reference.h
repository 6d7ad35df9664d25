/* One way to do an exercise, right or wrong, that an answer can be held against. */
#pragma once

#include "methods/depth-first/search.h"
#include "methods/uct/result.h"
#include "search/planner.h"

typedef enum {
  MISCONCEPTION_NONE,
  MISCONCEPTION_CUTOFF_RULE,
  MISCONCEPTION_MISSED_DEEP_CUTOFF,
  MISCONCEPTION_PLAYERS_SWAPPED,
  MISCONCEPTION_RIGHT_TO_LEFT,
  MISCONCEPTION_ROOT_WINDOW,
  MISCONCEPTION_NO_PRUNING,
  MISCONCEPTION_UNWEIGHTED_AVERAGE,
  MISCONCEPTION_WRONG_PLAYER_CREDITED,
  MISCONCEPTION_ALL_CREDITED,
  MISCONCEPTION_DRAW_AS_LOSS,
  MISCONCEPTION_COUNT,
} Misconception;

/* By Misconception, and then NULL. A description completes "The student …". */
extern const char *const misconception_names[], *const misconception_descriptions[];

/* It has a solution or a study. */
typedef struct {
  Misconception misconception;
  Problem problem; /* borrowed, but for the tree below */
  Tree *own_tree;
  SearchResult *search;
  Rules rules;
  Planner *planner; /* for the best or the worst ordering */
  UctResult *uct;
} Reference;

Reference *reference_new (const Problem *problem, const SearchSpec *spec, GError **error);

/* Takes STUDY over. */
Reference *reference_from_study (UctResult *uct);

/* What a student with MISCONCEPTION would do instead of RIGHT, which must outlive the result. NULL
 * if that mistake cannot be made there. */
Reference *reference_mistaken (const Reference *right, Misconception misconception);
void reference_free (Reference *reference);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reference, reference_free)
