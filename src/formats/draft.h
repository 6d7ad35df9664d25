/* A tree while it is being read: what all spellings share, with errors that point into the text. */
#pragma once

#include "formats/headers.h"
#include "tree/builder.h"

typedef struct {
  TreeBuilder *builder;
  const Source *source;
  GArray *offsets;   /* guint32: where in the source each node is written */
  GHashTable *names; /* those taken */
} Draft;

Draft *draft_new (const Source *source);
void draft_free (Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Draft, draft_free)

/* Adds a node, written at PLACE, under PARENT. Returns NO_NODE past a limit. Its kind stays
 * NODE_LEAF unless the text states one. */
NodeId draft_add (Draft *draft, NodeId parent, Span place, GError **error);

static inline Node *
draft_node (const Draft *draft, NodeId id)
{
  return tree_builder_node (draft->builder, id);
}

Span draft_place (const Draft *draft, NodeId id);

gboolean draft_set_name (Draft *draft, NodeId id, const char *name, Span place, GError **error);

/* TEXT is a number or, in an MCTS tree, wins/visits. */
gboolean draft_set_value (Draft *draft, NodeId id, Span text, GError **error);

/* Keeps TEXT, written at PLACE, for the life of the tree; NULL if it is too long to be a label. */
const char *draft_keep_label (Draft *draft, const char *text, Span place, GError **error);

/* Settles kinds and probabilities, checks the whole, and gives up the tree. */
Tree *draft_finish (Draft *draft, const Headers *headers, gboolean mirror, GError **error);

/* BODY without what a program puts before a list: "tree =", "const t =" or Lisp's quote. */
Span brackets_skip_preamble (Span body);

/* The three spellings. */
gboolean brackets_read (Draft *draft, Span body, GError **error);
gboolean regular_read (Draft *draft, Span branching, Span leaves, GError **error);
gboolean outline_read (Draft *draft, Span body, GError **error);
