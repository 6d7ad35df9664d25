/* What a student has stated about a tree. docs/checking.md gives the format. */
#pragma once

#include "games/problem.h"
#include "tree/names.h"

/* In the order in which mistakes at one moment are reported. */
typedef enum {
  PART_PRUNED,
  PART_ORDER,
  PART_VISITED,
  PART_WINDOWS,
  PART_VALUES,
  PART_PROBABILITIES,
  PART_SCORES,
  PART_VALUE,
  PART_BEST,
  PART_PATH,
  PART_INCORRECT,
  PART_EVALUATED,
  PART_CHILD, /* the first step of the selected path */
  PART_SELECTED,
  PART_SWITCH,
  PART_PASSES, /* what each pass of MTD(f) returns */
  PART_CASES,
  PART_ALWAYS, /* these three list leaves by whether they are pruned */
  PART_SOMETIMES,
  PART_NEVER,
  PART_AGAIN, /* these two list nodes too: those searched again, and those answered from a table */
  PART_HITS,
  PART_COUNT,
} Part;

/* By Part, and then NULL. */
extern const char *const part_names[];

/* The same in words, as a sheet labels its blanks. An answer may use either. */
extern const char *const part_labels[PART_COUNT];

static inline gboolean
part_is_per_node (Part part)
{
  return part >= PART_WINDOWS && part <= PART_SCORES;
}

typedef guint PartSet;
#define PART_BIT(part) (1U << (part))

typedef enum {
  RELATION_NONE,
  RELATION_EQUAL,
  RELATION_AT_MOST,
  RELATION_BELOW,
  RELATION_AT_LEAST,
  RELATION_ABOVE,
  RELATION_PRUNED
} Relation;

/* A number as it was written. */
typedef struct Stated {
  Value value; /* none if it was not stated */
  int places;  /* decimal places, or 0 */
  const char *text;
  const struct Stated
      *payoffs;      /* in a tree of payoffs: one for each player, of which VALUE is the first */
  double tolerance;  /* that of its answer */
  Relation relation; /* of a result that is written as a bound, as in "≥ 7" */
} Stated;

/* All that is stated of one node. */
typedef struct {
  Relation relation;
  Stated value; /* in an MCTS tree, the wins */
  guint visits;
  Stated alpha, beta, probability, score;
  guint place; /* in the order, from 1; or 0 */
  guint8 in_pruned, in_visited, in_incorrect;
  guint8 is_covered; /* the list of pruned nodes implies it, in whichever way it is written */
  guint8 sorts;      /* a bit for each of the lists from PART_ALWAYS on that has it */
  guint8 is_negated; /* it was typed from the other side; see answer_negated() */
} Claim;

/* Whether the list PART, from PART_ALWAYS on, has the node of CLAIM. */
static inline gboolean
claim_is_sorted (const Claim *claim, Part part)
{
  return claim->sorts >> (part - PART_ALWAYS) & 1;
}

typedef struct {
  Stated explore;
  int direction; /* 1 if it is called "above", -1 if "below", else 0 */
} StatedSwitch;

typedef struct {
  Stated from, to;
  gboolean includes_from, includes_to;
} StatedInterval;

/* For which values of the unknown a node is said to be pruned, or a best move. */
typedef struct {
  NodeId node;
  gboolean is_about_best;
  const StatedInterval *intervals;
  guint count;
  const char *text;
} StatedCondition;

/* Something that a student wrote and that could not be read. */
typedef struct {
  Part part;          /* PART_COUNT if there is no telling which was meant */
  const char *typed;  /* the cell, line or entry */
  const char *reason; /* the error on one line */
  const char *cause;  /* the same without its place */
} Unread;

typedef struct {
  const Problem *problem;
  const NameIndex *names;
  PartSet allowed, stated;
  PartSet unreadable;    /* the parts that a lenient answer has discarded */
  gboolean takes_bounds; /* a search's result may be written as a bound */
  NodeId random;         /* whose first reply a bare "p" is about, or NO_NODE */
  double tolerance;      /* by how much a rounded number may be off, if that is more than usual */

  Claim *claims; /* by node */
  Stated value;
  guint evaluated;
  GArray *best, *path, *order, *child, *selected; /* NodeId */
  GArray *switches;
  GArray *passes;           /* Stated */
  const char *unknown;      /* the name that conditions are about, or NULL */
  GArray *conditions;       /* StatedCondition */
  gboolean says_impossible; /* "p: none" */

  GArray *unread; /* Unread; NULL unless the answer is lenient */

  GPtrArray *memory; /* what the claims point to */
  ValuePool *pool;
  Strings *strings;
} Answer;

/* An answer that states nothing yet. Stating a part that is not ALLOWED is an error. */
Answer *answer_new (const Problem *problem, const NameIndex *names, PartSet allowed, NodeId random);
void answer_free (Answer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Answer, answer_free)

/* A copy that has claims of its own, and borrows all the rest. */
Answer *answer_copy (const Answer *answer);
void answer_copy_free (Answer *copy);

/* Such a copy, in which the values, bounds and windows of the nodes that IS_NEGATED marks are seen
 * from the other side. */
Answer *answer_negated (const Answer *answer, const guint8 *is_negated);

/* The relation that holds once both sides are negated. */
Relation relation_negate (Relation relation);

/* From now on reading never fails. What cannot be read is listed in Answer.unread and left out: a
 * whole part, which then earns nothing, or one entry of a line about single nodes. */
void answer_make_lenient (Answer *answer);

/* Takes back all that ANSWER states of PART, and counts the part as unreadable. */
void answer_discard (Answer *answer, Part part);

/* Settles the FAILURE, which it takes over, to read TYPED as PART. A lenient answer lists it and
 * returns TRUE; any other passes it on to ERROR. */
gboolean answer_excuse (Answer *answer, Part part, Span typed, GError *failure, GError **error);

static inline gboolean
answer_states (const Answer *answer, Part part)
{
  return (answer->stated & PART_BIT (part)) != 0;
}

/* The part that WORDS, such as "Best move", call for; or PART_COUNT. */
Part part_called (Span words);

enum { FEWEST_PLACES = 2 };

/* Whether STATED is EXACT, or a decimal that is EXACT rounded to two places or more. Its
 * tolerance counts too, unless both are whole numbers. */
gboolean stated_is (Stated stated, Value exact);
gboolean stated_is_near (Stated stated, double real);

/* How far from the truth a rounded number may be. */
double stated_tolerance (Stated stated);
