/* The steps of a method that settles one node at a time, with a sentence for each. */
#pragma once

#include "base/json.h"
#include "figure/figure.h"
#include "games/words.h"

typedef struct {
  const Tree *tree;
  const NodeId *order;     /* of the children, as in a Trace; or NULL for as written */
  gboolean settles_leaves; /* and not the inner nodes */
  const char *(*say_step) (const Words *words, gconstpointer subject, NodeId node);
  gconstpointer subject;
} NodeSteps;

/* The NodeId of each step: the nodes in the order in which a depth-first search finishes them. */
GArray *node_steps_list (NodeSteps steps);

void node_steps_write_text (const Problem *problem, NodeSteps steps, FILE *out);
void node_steps_write_json (const Problem *problem, NodeSteps steps, Json *json);

typedef struct {
  const char *pseudocode;
  guint (*line_of) (gconstpointer subject, NodeId node);
  const char *outcome;
} NodeAnimation;

/* Animates FIGURE, which holds the final appearances. Each node is as given until its step, and the
 * best line of play appears with the outcome. */
void node_steps_animate (const Words *words, NodeSteps steps, NodeAnimation animation,
                         Figure *figure);
