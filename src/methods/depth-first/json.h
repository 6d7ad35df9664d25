/* A solution as one JSON object. docs/json.md describes the keys. */
#pragma once

#include "base/json.h"
#include "games/words.h"
#include "methods/depth-first/search.h"

/* A SUMMARY leaves out all that is per node. */
void search_write_json (const SearchResult *search, gboolean summary, FILE *out);

/* Parts that other commands' objects share. */
void json_begin_report (Json *json, const char *command);
void json_settings (Json *json, const Words *words, const SearchSpec *spec);
void json_value (Json *json, const char *key, const Words *words, Value value);
void json_name (Json *json, const char *key, const Tree *tree, NodeId node);
void json_names (Json *json, const char *key, const Tree *tree, const NodeId *nodes, guint count);

/* A node's name, kind, parent, children, move, board and probability. ORDER is as in a Trace, or
 * NULL. */
void json_node_basics (Json *json, const Words *words, const Tree *tree, const NodeId *order,
                       NodeId id);
