/* A tree while it is being read, in any format. It remembers where each node was written, so that
 * errors can point into the text. */
#pragma once

#include "formats/read/headers.h"
#include "tree/builder.h"

typedef struct {
  TreeBuilder *builder;
  const Source *source;
  Headers *headers;  /* with the options that override them */
  GArray *offsets;   /* guint32: where in the source each node is written */
  GHashTable *names; /* the set of names in use */
  gsize label_bytes;
  const char *value_advice; /* how this format gives a leaf its value */
  gboolean infers_chance;   /* a node of no stated kind is chance if its edges are probabilities */
  gboolean unfolds;         /* --unfold */
  gboolean has_told_of_unknowns; /* that a word was taken for one */
  gboolean is_graph;             /* the text gave nodes and edges */
  guint depth;                   /* at which the tree will be cut, or G_MAXUINT */
  Messages *remarks;             /* notes on what had to be assumed; NULL if they are not wanted */
} Draft;

Draft *draft_new (const Source *source, Headers *headers, Messages *remarks);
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

/* These fail at PLACE with the message for a limit. */
gboolean fail_too_many_nodes (Span place, GError **error);
gboolean fail_too_deep (Span place, GError **error);

Span draft_place (const Draft *draft, NodeId id);

/* Gives node ID the name, kind and value of the node MODEL. */
void draft_copy_node (Draft *draft, NodeId model, NodeId id);

/* Whether it has any of what draft_set_value() reads. */
gboolean draft_has_value (const Draft *draft, NodeId id);

gboolean draft_set_name (Draft *draft, NodeId id, const char *name, Span place, GError **error);

/* For formats in which names may be empty or repeat: draft_number_repeats() sorts them out. */
gboolean draft_offer_name (Draft *draft, NodeId id, const char *name, Span place, GError **error);

/* Makes x, x, x into x, x_2, x_3. */
gboolean draft_number_repeats (Draft *draft, GError **error);

/* TEXT is a move or, under a chance node, a probability and any name. An empty one is no label. */
gboolean draft_set_edge (Draft *draft, NodeId id, const char *text, Span place, GError **error);

/* Names the edge to an outcome of a chance node, for a format that gives the probability apart. */
gboolean draft_set_outcome (Draft *draft, NodeId id, const char *name, Span place, GError **error);

/* Whether the tree has payoffs, and WORD names one of its players, as "p2" does. */
gboolean draft_names_player (const Draft *draft, Span word);

/* Whether WORD is "max", "min" or "chance". */
gboolean kind_word_is (Span word);

/* Sets the kind from a word such as "max", "p2" or "leaf". */
gboolean draft_set_kind (Draft *draft, NodeId id, Span word, GError **error);

/* Takes TEXT, written at PLACE, as the header KEY, unless an option overrides it. Returns FALSE if
 * KEY is no header that describes a written tree as a whole. */
gboolean draft_state_fact (Draft *draft, Span key, const char *text, Span place);

/* Tells the user of an assumption, once. */
void draft_remark (Draft *draft, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Fails at PLACE if labels and long numbers have passed their limit. */
gboolean draft_check_room (const Draft *draft, Span place, GError **error);

/* Gives node ID a copy of PAYOFFS, which has one for each player. */
void draft_set_payoffs (Draft *draft, NodeId id, const Value *payoffs);

/* TEXT is a number, an unknown, a tuple of payoffs or, in an MCTS tree, wins/visits. */
gboolean draft_set_value (Draft *draft, NodeId id, Span text, GError **error);

/* The same for a TEXT that was decoded from what stands at PLACE. */
gboolean draft_set_decoded_value (Draft *draft, NodeId id, const char *text, Span place,
                                  GError **error);

/* Keeps TEXT, written at PLACE, as one line for the life of the tree; NULL past a limit. */
const char *draft_keep_label (Draft *draft, const char *text, Span place, GError **error);

/* For draft_finish(): gives a kind to each node that has none stated. */
gboolean draft_settle_turns (Draft *draft, GError **error);

/* Settles kinds and probabilities, checks the whole, and gives up the tree. */
Tree *draft_finish (Draft *draft, gboolean mirror, GError **error);
