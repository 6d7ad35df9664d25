/* Monte Carlo tree search on a Game: select, expand, simulate, back up. */
#pragma once

#include "games/game.h"
#include "search/formula.h"
#include "tree/tally.h"

typedef enum { EXPAND_ONE, EXPAND_ALL } Expand;
extern const char *const expand_names[];

/* Rewards are whole numbers of some small unit, which doubles add up exactly. */
typedef struct {
  Formula formula;
  Expand expand;
  gboolean symmetry; /* keep one of each set of symmetric moves */
  Credit credit;
  double unit; /* what a reward of 1 counts as */
  double win, draw, loss;
} MctsRules;

/* The rules for the rewards of TALLY in GAME. Fails if they are too fine to count exactly. */
gboolean mcts_rules_set_tally (MctsRules *rules, const Tally *tally, const Game *game,
                               GError **error);

/* An expanded node has a slot for each of its moves, side by side. Under EXPAND_ONE a slot without
 * visits is a move that is not in the tree yet. */
typedef struct {
  double wins;
  guint32 visits;
  guint32 first_child; /* 0 until it is expanded */
  guint32 child_count;
  guint32 untried; /* children without visits */
  Move move;
  guint8 owner; /* a Side */
  guint8 turn;  /* a NodeKind */
  guint8 mover; /* a Side */
} MctsNode;

typedef struct {
  const Game *start;
  MctsRules rules;
  Random *random;
  MctsNode *nodes;
  guint count, capacity;

  /* The last iteration. */
  GArray *path;    /* guint32: from the root to where the playout began */
  GArray *playout; /* Move */
  gboolean grew;   /* whether the end of the path is new */
  guint outcome;

  Game *game; /* scratch */
  Move *moves;
} Mcts;

/* START and RANDOM must outlive the search. */
Mcts *mcts_new (const Game *start, const MctsRules *rules, Random *random);
void mcts_free (Mcts *mcts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Mcts, mcts_free)

/* One iteration. Returns FALSE, having done nothing, if the tree is at its limit. */
gboolean mcts_iterate (Mcts *mcts);
