/* A game tree as plain data: no search state and no coordinates. */
#pragma once

#include "base/limits.h"
#include "base/number.h"

typedef guint32 NodeId;
#define ROOT ((NodeId) 0)
#define NO_NODE G_MAXUINT32

typedef enum { SIDE_MAX, SIDE_MIN } Side;
typedef enum { NODE_MAX = SIDE_MAX, NODE_MIN = SIDE_MIN, NODE_CHANCE, NODE_LEAF } NodeKind;

typedef struct {
  NodeId parent;
  NodeId first_child;
  guint32 child_count;
  union {
    gint32 move;     /* in a tree made from a game: the move that leads here */
    guint32 details; /* in any other: its index in Tree.details, where 0 stands for none */
  };
  guint32 visits; /* in an MCTS tree */
  guint16 depth;
  guint8 kind : 4;   /* a NodeKind */
  guint8 turn : 4;   /* the same; but at a leaf, the kind that it would have with children */
  guint8 mirrors;    /* further moves that this one stands for, being the same by symmetry */
  Value value;       /* a leaf's value, an inner node's static evaluation, or MCTS wins */
  Value probability; /* under a chance node */
  const char *name;
  const char *label; /* of the edge from the parent: its move or its probability; or NULL */
} Node;

#define BLANK "?"

/* What only a few trees say of a node. It is kept apart, so that the largest trees stay small. */
typedef struct {
  const char *outcome; /* under a chance node: the name of the edge, or NULL */
  const char *unknown; /* of a leaf without a value: its name, such as "x", or BLANK; else NULL */
  guint32 payoffs;     /* where its tuple starts in Tree.payoffs; 0 if it has none */
  guint8 player;       /* who moves at it in a tree of payoffs, from 0 */
  /* In a graph that is unfolded: a number for its state, from 1, and how many moves may still
   * follow, if there is a limit. */
  guint16 moves_left;
  guint32 state;
} NodeDetails;

/* Whose wins a node of an MCTS tree counts. */
typedef enum { CREDIT_MOVER, CREDIT_TO_MOVE, CREDIT_ROOT } Credit;

/* How an MCTS tree keeps its counts. */
typedef struct {
  Credit credit;
  Value win, draw, loss;
} Tally;

/* Nodes stand breadth first, so siblings are neighbours and a child comes after its parent: a
 * backward loop works from the leaves up. */
typedef struct {
  Node *nodes;
  guint32 count;
  GArray *details; /* NodeDetails; NULL if no node has any */
  /* If the leaves hold a payoff for each player, how many those are; else 0. Every player's node is
   * then NODE_MAX, and no node has a value. */
  guint player_count;
  GArray *payoffs; /* Value, or NULL */
  gboolean is_mcts;
  gboolean cuts_strictly; /* the file asks for strict cutoffs as alpha-beta's default */
  Tally tally;
  Notation notation;
  const char *title;                  /* or NULL */
  const char *position;               /* the headers that a game's tree grew from, or NULL */
  const char *players[LIMIT_PLAYERS]; /* by Side or by number; or NULL */
  ValuePool *pool;
  Strings *strings;
} Tree;

#define FOR_EACH_CHILD(child, node)                                                                \
  for (NodeId child = (node)->first_child; (child) < (node)->first_child + (node)->child_count;    \
       (child)++)

/* "max", "min", "chance" and "leaf", by NodeKind. */
extern const char *const node_kind_names[];

/* By Credit, and then NULL. */
extern const char *const credit_names[];

static inline Side
side_other (Side side)
{
  return side == SIDE_MAX ? SIDE_MIN : SIDE_MAX;
}

static inline gboolean
kind_is_player (NodeKind kind)
{
  return kind == NODE_MAX || kind == NODE_MIN;
}

/* Whether a node of KIND, MAX or MIN, would rather have A than B. */
static inline gboolean
kind_prefers (NodeKind kind, Value a, Value b)
{
  return kind == NODE_MAX ? value_less (b, a) : value_less (a, b);
}

/* What a node of KIND, MAX or MIN, has before it has seen a child. */
static inline Value
kind_worst (NodeKind kind)
{
  return kind == NODE_MAX ? VALUE_MINUS_INF : VALUE_INF;
}

static inline const char *
tree_name (const Tree *tree, NodeId id)
{
  return tree->nodes[id].name;
}

static inline NodeDetails
tree_details (const Tree *tree, NodeId id)
{
  return tree->details ? g_array_index (tree->details, NodeDetails, tree->nodes[id].details)
                       : (NodeDetails){ 0 };
}

/* The name of the unknown at a leaf, or BLANK; NULL if the leaf has a value or has been given one.
 */
static inline const char *
tree_unknown (const Tree *tree, NodeId id)
{
  return value_is_set (tree->nodes[id].value) ? NULL : tree_details (tree, id).unknown;
}

/* A leaf's payoffs, or an inner node's static evaluation; NULL if it has none. */
static inline const Value *
tree_payoffs (const Tree *tree, NodeId id)
{
  guint32 start = tree_details (tree, id).payoffs;
  return start > 0 ? &g_array_index (tree->payoffs, Value, start) : NULL;
}

static inline guint
tree_height (const Tree *tree)
{
  return tree->nodes[tree->count - 1].depth;
}

/* A tree to alter. It borrows names and values from TREE, which must outlive it. */
Tree *tree_copy (const Tree *tree);
void tree_free (Tree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Tree, tree_free)

/* The first leaf that is unknown, or NO_NODE. */
NodeId tree_first_unknown (const Tree *tree);

gboolean tree_has_blank (const Tree *tree);

/* Gives VALUE to the leaves whose unknown is called NAME, or else to the blank leaf of that name.
 * Returns whether there is one. */
gboolean tree_fill_unknown (Tree *tree, const char *name, Value value);

guint tree_count_kind (const Tree *tree, NodeKind kind);

/* The number of nodes in each node's subtree, itself included. Free with g_free(). */
guint32 *tree_subtree_sizes (const Tree *tree);

/* Makes the nodes at DEPTH leaves, worth their static evaluations. */
gboolean tree_truncate (Tree *tree, guint depth, GError **error);
