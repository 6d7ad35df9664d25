/* What a command works on: a tree, and the position that it grew from, if any. */
#pragma once

#include "games/game.h"

typedef struct Problem {
  Tree *tree;
  Game *game;          /* at the root, or NULL for a tree that was written out */
  gboolean is_on_page; /* and so the words about it name no flags */
} Problem;

typedef struct {
  guint depth;       /* G_MAXUINT for the whole game */
  gboolean symmetry; /* keep one of each set of symmetric moves */
  gboolean mirror;
} Expansion;

void problem_free (Problem *problem);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Problem, problem_free)

/* The tree of all play from the position of GAME, which is left as it was. */
Tree *game_expand (Game *game, Expansion expansion, GError **error);

/* A copy of the game, with the moves down to NODE played. */
Game *problem_position (const Problem *problem, NodeId node);

/* The move that leads to NODE, named for programs or for people; NULL if the edge has no label. */
const char *problem_move_name (const Problem *problem, NodeId node, Strings *strings);
const char *problem_move_phrase (const Problem *problem, NodeId node, Strings *strings);

/* What a file writes on the edge to NODE: its move, its probability or both; or NULL. */
const char *problem_edge_text (const Problem *problem, NodeId node, Strings *strings);

/* The child of PARENT that the move TEXT leads to; else NO_NODE. */
NodeId problem_find_move (const Problem *problem, NodeId parent, const char *text);

#define SEVERAL_NODES (NO_NODE - 1)

/* The child of PARENT that WORD stands for: by its exact name, else by its exact move, else by
 * either in any letter case. It may be NO_NODE or SEVERAL_NODES. */
NodeId problem_find_child (const Problem *problem, NodeId parent, const char *word);

/* A word that is the move of SHARERS[1], and also the name or move of another child of PARENT; or
 * NULL. */
const char *problem_shared_word (const Problem *problem, NodeId parent, NodeId sharers[2],
                                 Strings *strings);
