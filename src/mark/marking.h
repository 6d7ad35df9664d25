/* An answer held against one way of doing the question, entry by entry. */
#pragma once

#include "base/json.h"
#include "games/words.h"
#include "mark/answer.h"
#include "mark/misconception.h"

/* What must be stated, and what it is worth. */
/* What a question asks about one node. With an unknown leaf, ASKS_NODE is "when is it pruned?", and
 * ASKS_BEST is "when is it the best move?". */
enum { ASKS_NODE = 1, ASKS_BEST = 2 };

typedef struct {
  PartSet required;
  PartSet optional;    /* count towards the score if they are stated; any other part does not */
  const guint8 *nodes; /* by node: those that a required per-node part asks about; NULL for all */
  double points[PART_COUNT];
} Rubric;

/* Every part but the child is optional, and each is worth 1. */
Rubric rubric_default (void);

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
  /* How many of the entries that were asked for it decides: usually 1. With 0, as for a copied
   * leaf, it earns nothing if it is right and costs an entry if it is wrong. */
  guint worth;
  gboolean is_surplus; /* it should not be there, and so costs one entry more than it is worth */
  gboolean is_basic;   /* it rests on the printed numbers alone, and so shows the method */
} Mark;

#define AT_THE_END (G_MAXUINT - 1)

/* A mark with a fault, in words. */
typedef struct {
  Part part;
  NodeId node;
  Fault fault;
  gboolean follows;
  const char *given; /* NULL if nothing was stated */
  const char *expected;
  const char *why;
} Mistake;

/* Help with a mark that has a fault. Each field gives away more than the one before it. */
typedef struct {
  NodeId place;         /* where to look */
  const char *question; /* what to ask oneself there */
  const char *rule;     /* with this tree's numbers */
  const char *formula;  /* that follows the rule; or NULL */
  /* What to write to get one step further, and for a window two texts. Without any, it is what the
   * key has in that blank. */
  const char *entries[2];
  gboolean is_missing; /* nothing is wrong there, but something is left out */
} Advice;

typedef struct Reference Reference;

typedef struct {
  const Reference *reference;
  const Answer *answer; /* from MAX's side throughout */
  const Rubric *rubric;
  GArray *marks;    /* in the order of the search */
  gpointer working; /* what the reference has worked out for this answer, or NULL */
  GDestroyNotify free_working;
  Answer *negated; /* the answer, if it had to be copied to bring it to that side; or NULL */
} Marking;

/* All that marking needs to know of an algorithm. */
typedef struct {
  /* Adds a Mark for each entry that is stated or required. */
  gboolean (*mark) (Marking *marking, GError **error);
  /* Settles Mark.follows, if mark() has not. It may be NULL. */
  void (*carry_errors) (Marking *marking);
  /* What was given, what was expected and why, for an entry that is stated and wrong. */
  Mistake (*explain) (const Words *words, const Marking *marking, const Mark *mark);
  /* Fills in what the method knows of ADVICE, for an entry that is wrong or missing. */
  void (*advise) (const Words *words, const Marking *marking, const Mark *mark, Advice *advice);
  /* What a student with MISCONCEPTION would do instead of RIGHT, which must outlive the result.
   * NULL if that mistake cannot be made there. */
  Reference *(*mistaken) (const Reference *right, Misconception misconception);
  /* Whether it would be unfair to take ANSWER for the wrong WAY, though the two agree. It may be
   * NULL. */
  gboolean (*is_far_fetched) (const Reference *key, const Reference *way, const Answer *answer);
  /* The rules that it goes by: as words to follow "Marked as", and as JSON. The last may be NULL.
   */
  const char *(*say_rules) (const Words *words, const Reference *reference);
  void (*write_settings) (Json *json, const Words *words, const Reference *reference);
  void (*free) (Reference *reference);
  /* The parts that mean the same in two questions about one tree, so that a slip in one of them
   * carries over to the other question. It may be NULL. */
  PartSet (*shared_parts) (const Reference *one, const Reference *other);
} ReferenceType;

/* One way to do a question, right or wrong. A method's own structure starts with one of these. */
struct Reference {
  const ReferenceType *type;
  Misconception misconception;
  guint8 *is_negated; /* by node: whether its numbers are stated from MIN's side; or NULL. Owned. */
};

void reference_free (Reference *reference);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reference, reference_free)

/* The arguments must outlive the marking. */
Marking *marking_new (const Reference *reference, const Answer *answer, const Rubric *rubric,
                      GError **error);
/* The same for an ANSWER that is already from MAX's side. */
Marking *marking_of (const Reference *reference, const Answer *answer, const Rubric *rubric,
                     GError **error);
void marking_free (Marking *marking);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Marking, marking_free)

/* Tells fresh mistakes from those that only follow from earlier ones. The first never follows. */
void marking_carry_errors (Marking *marking);

/* Whether something is stated there, and wrong. */
static inline gboolean
mark_is_error (const Mark *mark)
{
  return mark->fault != FAULT_NONE && mark->fault != FAULT_NOT_STATED;
}

/* Whether it is a blank, or a node that is left out of a list in which the order does not count. */
static inline gboolean
mark_is_omission (const Mark *mark)
{
  gboolean is_sorted = mark->part == PART_INCORRECT || mark->part >= PART_ALWAYS;
  return mark->fault == FAULT_NOT_STATED
         || (mark->part == PART_PRUNED && mark->fault == FAULT_IS_PRUNED)
         || (is_sorted && mark->fault == FAULT_WRONG && mark->worth > 0);
}

guint marking_count_errors (const Marking *marking);

Mistake marking_explain (const Words *words, const Marking *marking, const Mark *mark);

/* For ReferenceType.mark. The new mark is worth 1, and is valid until the next is added. */
Mark *marking_add (Marking *marking, Part part, NodeId node, Fault fault, guint time);

static inline gboolean
marking_requires (const Marking *marking, Part part, NodeId node)
{
  const Rubric *rubric = marking->rubric;
  return (rubric->required & PART_BIT (part)) && (!rubric->nodes || rubric->nodes[node]);
}

static inline Fault
wrong_unless (gboolean is_right)
{
  return is_right ? FAULT_NONE : FAULT_WRONG;
}

static inline gboolean
claim_states_window (const Claim *claim)
{
  return value_is_set (claim->alpha.value) || value_is_set (claim->beta.value);
}

/* A window from −∞ to ∞ is the root's, handed on as it is. It is only copied, and earns nothing. */
static inline gboolean
claim_copies_window (const Claim *claim)
{
  return claim->alpha.value.word == VALUE_MINUS_INF.word
         && claim->beta.value.word == VALUE_INF.word;
}

/* "≤2", "α 3, β ∞": what CLAIM states, as it was typed. */
const char *say_claimed_value (const Words *words, const Claim *claim);
const char *say_claimed_window (const Words *words, const Claim *claim);
