#include "methods/json.h"

void
json_value (Json *json, const char *key, const Words *words, Value value)
{
  json_string (json, key, value_is_set (value) ? number_plain (words->strings, value) : NULL);
}

void
json_name (Json *json, const char *key, const Tree *tree, NodeId node)
{
  json_string (json, key, node == NO_NODE ? NULL : tree_name (tree, node));
}

void
json_names (Json *json, const char *key, const Tree *tree, const NodeId *nodes, guint count)
{
  json_open_array (json, key);
  for (guint i = 0; i < count; i++)
    json_name (json, NULL, tree, nodes[i]);
  json_close_array (json);
}

void
json_node_basics (Json *json, const Words *words, const Tree *tree, const NodeId *order, NodeId id)
{
  const Node *node = &tree->nodes[id];
  json_string (json, "name", node->name);
  json_string (json, "kind", node_kind_names[node->kind]);
  json_name (json, "parent", tree, node->parent);
  json_open_array (json, "children");
  FOR_EACH_CHILD (place, node)
    json_name (json, NULL, tree, order ? order[place] : place);
  json_close_array (json);

  const char *move = problem_move_name (words->problem, id, words->strings);
  if (move)
    json_string (json, "move", move);
  if (words->problem->game) {
    g_autoptr (Game) game = problem_position (words->problem, id);
    json_string (json, "board", game->type->position_text (game, words->strings));
  }
  if (value_is_set (node->probability))
    json_value (json, "probability", words, node->probability);
}
