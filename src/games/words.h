/* The pieces that sentences about a tree are made of. */
#pragma once

#include "games/problem.h"

/* Every string that is returned here belongs to STRINGS. */
typedef struct {
  const Problem *problem;
  Strings *strings;
} Words;

Words words_new (const Problem *problem);
void words_clear (Words *words);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Words, words_clear)

#define say(words, ...) strings_printf ((words)->strings, __VA_ARGS__)

/* The same for words about the command line, such as a flag. On a page they are left out. */
#define say_to_terminal(words, ...) ((words)->problem->is_on_page ? "" : say (words, __VA_ARGS__))

const char *say_name (const Words *words, NodeId node);
const char *say_value (const Words *words, Value value);

/* "(2, 7, 1)" */
const char *say_payoffs (const Words *words, const Value *payoffs);

/* What a leaf holds: a number, an unknown or payoffs. */
const char *say_leaf (const Words *words, NodeId leaf);

/* In brackets if negative. */
const char *say_operand (const Words *words, Value value);

/* A fraction with its size in decimals: "23/3 (≈ 7.667)". */
const char *say_result (const Words *words, Value value);

/* "2.5/4": the wins and visits of an MCTS node. Wins that are an awkward fraction are rounded. */
const char *say_counts (const Words *words, const Node *node);

/* "C", or with its move: "C (centre)". */
const char *say_move (const Words *words, NodeId node);

/* "I and J". A long list ends with how many more there are. */
const char *say_names (const Words *words, const NodeId *nodes, guint count);
const char *say_moves (const Words *words, const NodeId *nodes, guint count,
                       const char *conjunction);

/* "A → B → E": the way from the root to NODE. */
const char *say_path (const Words *words, NodeId node);

/* "MAX", "MIN" or "CHANCE". */
const char *say_kind (NodeKind kind);

/* The player's own name if there is one; else "MAX" or "MIN" by Side or, with payoffs, "P1", "P2"
 * and so on. */
const char *say_player (const Words *words, guint player);

/* Who moves at an inner NODE of a tree of payoffs: a player, or "CHANCE". */
const char *say_mover (const Words *words, NodeId node);

/* The probability of NODE in TREE, as it was written if it was. */
const char *say_probability (const Words *words, const Tree *tree, NodeId node);

/* A GArray of NodeId as the two arguments that the functions above take. */
#define NODE_LIST(array) (const NodeId *) (void *) (array)->data, (array)->len

/* "MAX’s wins": whose counts NODE keeps. */
const char *say_owner (const Words *words, NodeId node);

/* The same as say_path(), for any STEPS, as NodeId, that start below the root. */
const char *say_steps (const Words *words, const GArray *steps);

/* "B, C, D" or "none": every one of the NODES, as an answer would list them. */
const char *say_all (const Words *words, const GArray *nodes);
