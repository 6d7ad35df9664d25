/* What a command works on: a tree, and the position that it grew from, if any. */
#pragma once

#include "games/game.h"

typedef struct Problem {
  Tree *tree;
  Game *game; /* at the root, or NULL for a tree that was written out */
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

/* What a file writes on the edge to NODE: its probability, or else its move; or NULL. */
const char *problem_edge_text (const Problem *problem, NodeId node, Strings *strings);

/* The child of PARENT that the move TEXT leads to; else NO_NODE. */
NodeId problem_find_move (const Problem *problem, NodeId parent, const char *text);
