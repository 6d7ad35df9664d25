/* Changes one node of a tree that is given as text, as a click on its picture asks. */
#pragma once

#include "base/source.h"
#include "tree/tree.h"

typedef enum {
  EDIT_ADD, /* a last child */
  EDIT_REMOVE,
  EDIT_LEFT, /* past its neighbour */
  EDIT_RIGHT,
  /* These set a text; an empty one takes it away. */
  EDIT_NAME,
  EDIT_KIND,
  EDIT_VALUE,
  EDIT_MOVE,
  EDIT_PROBABILITY,
} EditAction;

/* By EditAction, and then NULL. */
extern const char *const edit_action_names[];

typedef struct {
  EditAction action;
  NodeId node;
  Span text;
} Edit;

/* The tree of SOURCE after EDIT, as a .tree file in its shortest spelling; free it with g_free().
 * The edit's node becomes the one to go on from: itself at its new place, or else its parent.
 * REMARKS gains a line for all that changes beyond what was asked. */
char *tree_edit (const Source *source, Edit *edit, Messages *remarks, GError **error);
