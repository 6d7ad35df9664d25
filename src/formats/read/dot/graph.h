/* A DOT file as cgraph parses it, with each node's place and its edges as written. */
#pragma once

#include "formats/read/dot/survey.h"

#include <cgraph.h>

typedef struct {
  const Source *source;
  GHashTable *mentions; /* a node's identifier → DotMention */
  Agraph_t *graph;

} DotGraph;

/*  GRAPH starts out zeroed. */
gboolean dot_graph_read (DotGraph *graph, Span text, GError **error);
void dot_graph_clear (DotGraph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DotGraph, dot_graph_clear)

/* The Agedge_t to the children of NODE, in the order written. */
GPtrArray *dot_graph_branches (const DotGraph *graph, Agnode_t *node);

/* Whether NODE is a caption that no edge touches, such as the name of a level. */
gboolean dot_graph_is_ornament (const DotGraph *graph, Agnode_t *node);

Span dot_graph_place (const DotGraph *graph, Agnode_t *node);

/* An attribute of a graph, a node or an edge; "" if it is not set. */
const char *dot_attribute (void *object, const char *name);

/* The same with entities and escapes decoded, and \N as the node's identifier. From HTML it drops
 * the tags, and puts each cell on a line of its own. Free with g_free(). */
char *dot_text (void *object, const char *name);

/* The same for the cell of NODE's label that has the port "value", or else for all of the label. */
char *dot_shown_value (Agnode_t *node);
