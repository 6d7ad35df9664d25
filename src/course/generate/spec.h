/* Describes a tree to generate: its shape, and the demands on how alpha-beta prunes it. */
#pragma once

#include "base/random.h"
#include "methods/catalogue.h"
#include "methods/depth-first/marking/reference.h"

typedef enum { GENERATE_MINIMAX, GENERATE_CHANCE, GENERATE_MCTS, GENERATE_MISERE } GeneratorKind;

typedef struct {
  int low, high;
} Interval;
#define ANY_COUNT ((Interval){ 0, G_MAXINT })

/* By how much COUNT misses INTERVAL. */
static inline guint
distance_to (Interval interval, guint count)
{
  return MAX (0, MAX (interval.low - (int) count, (int) count - interval.high));
}

enum { MOST_GENERATED_LEAVES = 5000 };

/* Demands that plytree has added by itself may be given up, so the search for a tree that meets
 * them stops at the work limit divided by this. */
enum { WISH_WORK_PARTS = 60 };

typedef struct {
  GeneratorKind kind;
  guint depth;
  Interval branching, range;
  gboolean ragged, distinct;
  Side root;
  guint most_leaves;    /* of an MCTS tree, or 0 */
  Span credit, rewards; /* of an MCTS tree, as typed; they last as long as the options */
  const Tree *like;     /* the shape, instead of the above; or NULL */
  guint empty;          /* cells of a misère position */
  guint nodes;          /* in its tree, or in an MCTS tree; 0 for any number */
  guint players;        /* with a payoff at each leaf, or 0 */
  guint unknowns;       /* leaves */
  gboolean has_blanks;  /* they are independent, and not all one x */

  Cutoff cutoff;
  Order order;
  gboolean is_bounded;      /* the search knows the range */
  Interval pruned, cutoffs; /* leaves that are pruned; nodes that stop early */
  gboolean counts_second_searches, counts_hits;
  Interval second_searches; /* of Scout, if it counts them */
  Interval hits;            /* of alpha-beta with a table, likewise */
  gboolean deep_cutoff, unique_best, unambiguous;
  MisconceptionSet exposes;

  guint move;      /* the root's child, from 1, that is best or that UCT selects; 0 for any */
  gboolean weighs; /* no chance node may be one whose probabilities make no difference */
  gboolean moves_unknowns; /* to other leaves of a shape that is kept */
  gboolean is_wish;        /* there is something to fall back on, so little work is spent on it */
} GeneratorSpec;

#define EXPOSES(spec, misconception) ((spec)->exposes >> (misconception) &1)

static inline gboolean
spec_has_plain_leaves (const GeneratorSpec *spec)
{
  return spec->players == 0 && spec->unknowns == 0;
}

/* What can make one of these options an error. */
typedef enum {
  WITH_GIVEN_TREE = 1 << 0, /* nothing is generated */
  WITH_GIVEN_SHAPE = 1 << 1,
  WITH_PAYOFFS = 1 << 2,
  WITH_UNKNOWNS = 1 << 3,
  WITH_POSITION = 1 << 4,
  WITH_NO_POSITION = 1 << 5,
  WITH_OWN_LEAVES = 1 << 6, /* they are counts, or follow from a position */
} Conflict;

/* No leaves are drawn to be pruned, so the rules of pruning do not matter to the tree. */
#define WITHOUT_PRUNING (ON_GIVEN_TREE | ON_COUNTS | ON_PAYOFFS)

extern const OptionGroup shape_options, demand_options;

/* The first of those options that is given, though it is an error with CONFLICT; or NULL. */
const Option *spec_find_refused (const Options *options, Conflict conflict);

/* LIKE is the tree whose shape is to be kept, or NULL. It must outlive SPEC. */
gboolean spec_read (const Options *options, const Problem *like, GeneratorSpec *spec,
                    GError **error);

Circumstances spec_circumstances (const GeneratorSpec *spec);

/* The number of leaves in the largest tree that SPEC allows. */
double spec_most_leaves (const GeneratorSpec *spec);

/* Fails, and says which it is, if a demand cannot be met or was not met within the work limit. */
Problem *generate (const GeneratorSpec *spec, Random *random, GError **error);

/* SPEC, narrowed to trees as difficult as MODEL, which must outlive the result: the same shape, the
 * same number of pruned leaves and the same number of cutoffs. */
GeneratorSpec spec_like (const GeneratorSpec *spec, const Problem *model);

/* A variant of MODEL for SPEC whose answers are drawn by lot too: its best move, and its number of
 * pruned leaves within what SPEC allows. */
Problem *generate_spread (const GeneratorSpec *spec, const Problem *model, Random *random,
                          GError **error);

/* Whether PROBLEM has a chance node whose value a student gets right without its probabilities. */
gboolean spec_finds_idle_chance (const GeneratorSpec *spec, const Problem *problem);

/* Demands of SPEC whichever of a unique best move, a deep cutoff and an unambiguous result MODEL
 * has. */
void spec_inherit (GeneratorSpec *spec, const Problem *model);

/* A random tree with leaves of 0, and with probabilities that are easy to work with by hand. */
Tree *random_shape (const GeneratorSpec *spec, Random *random);

/* A copy of TREE that borrows nothing from the tree whose shape it has. */
Problem *generated_problem (Tree *tree, GError **error);

/* generate() calls one of these, by the kind of tree. */
Problem *generate_exam (const GeneratorSpec *spec, Random *random, GError **error);
Problem *generate_leaves (const GeneratorSpec *spec, Random *random, GError **error);
Problem *generate_mcts (const GeneratorSpec *spec, Random *random, GError **error);
Problem *generate_misere (const GeneratorSpec *spec, Random *random, GError **error);

/* The cutoff rule of SPEC, and its range if that is a known bound. */
Rules spec_rules (const GeneratorSpec *spec);

/* Alpha-beta on PROBLEM, under the cutoff rule of SPEC and with whatever else it takes to make the
 * mistakes that SPEC exposes. */
SearchReference *spec_search (const GeneratorSpec *spec, const Problem *problem);

/* How far the correct search RIGHT is from the demands of SPEC, or 0 if it meets them all.
 * Otherwise UNMET is set to the option of a demand that it misses. */
guint spec_distance (const GeneratorSpec *spec, const SearchReference *right, const char **unmet);
guint count_pruned_leaves (const Trace *trace);
guint count_cutoffs (const Trace *trace);
