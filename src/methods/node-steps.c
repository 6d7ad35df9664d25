#include "methods/node-steps.h"

#include "methods/bare-figure.h"
#include "methods/json.h"

static void
append_finished (const NodeSteps *steps, NodeId id, GArray *nodes)
{
  const Node *node = &steps->tree->nodes[id];
  FOR_EACH_CHILD (place, node)
    append_finished (steps, steps->order ? steps->order[place] : place, nodes);
  if ((node->kind == NODE_LEAF) == steps->settles_leaves)
    g_array_append_val (nodes, id);
}

GArray *
node_steps_list (NodeSteps steps)
{
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (NodeId));
  append_finished (&steps, ROOT, nodes);
  return nodes;
}

void
node_steps_write_text (const Problem *problem, NodeSteps steps, FILE *out)
{
  g_auto (Words) words = words_new (problem);
  g_autoptr (GArray) nodes = node_steps_list (steps);
  int digits = (int) strlen (say (&words, "%u", nodes->len));
  fputc ('\n', out);
  for (guint i = 0; i < nodes->len && !ferror (out); i++) {
    fprintf (out, "%*u  %s\n", digits, i + 1,
             steps.say_step (&words, steps.subject, g_array_index (nodes, NodeId, i)));
    g_string_chunk_clear (words.strings);
  }
}

void
node_steps_write_json (const Problem *problem, NodeSteps steps, Json *json)
{
  g_auto (Words) words = words_new (problem);
  g_autoptr (GArray) nodes = node_steps_list (steps);
  json_open_array (json, "steps");
  for (guint i = 0; i < nodes->len && !ferror (json->stream); i++) {
    NodeId node = g_array_index (nodes, NodeId, i);
    json_open_object (json, NULL);
    json_name (json, "node", steps.tree, node);
    json_string (json, "sentence", steps.say_step (&words, steps.subject, node));
    json_close_object (json);
    g_string_chunk_clear (words.strings);
  }
  json_close_array (json);
}

static void
settle (FigureNode *node, guint step, guint last)
{
  NodeAppearance settled = node->appearance;
  settled.tone = settled.tone == TONE_BEST ? TONE_PLAIN : settled.tone;
  settled.edge_tone = settled.edge_tone == TONE_BEST ? TONE_PLAIN : settled.edge_tone;
  settled.is_current = TRUE;
  node_add_appearance (node, step, settled);
  settled.is_current = FALSE;
  if (step + 1 < last)
    node_add_appearance (node, step + 1, settled);
}

void
node_steps_animate (const Words *words, NodeSteps steps, NodeAnimation animation, Figure *figure)
{
  g_autoptr (GArray) nodes = node_steps_list (steps);
  guint last = nodes->len + 1, line = 1;
  g_autofree FigureNode **shown = figure_nodes_by_id (figure, words->problem->tree);
  for (guint i = 0; i < figure->nodes->len; i++) {
    FigureNode *node = figure_node (figure, i);
    NodeAppearance given = { 0 };
    if (node->shape == SHAPE_LEAF)
      given = (NodeAppearance){ .value = node->appearance.value,
                                .stress_start = node->appearance.stress_start,
                                .stress_end = node->appearance.stress_end };
    node_add_appearance (node, 0, given);
    node->appearance.from = last;
  }
  figure->pseudocode = animation.pseudocode;
  figure_add_step (figure, (AnimationStep){ "No node has been settled.", ROOT, .pace = PACE_FINE });
  for (guint step = 1; step < last; step++) {
    NodeId id = g_array_index (nodes, NodeId, step - 1);
    line = animation.line_of (steps.subject, id);
    figure_add_step (
        figure, (AnimationStep){
                    shown[id] ? say (words, "%s.", steps.say_step (words, steps.subject, id)) : "",
                    id, line, PACE_NODE, .is_hidden = !shown[id] });
    if (shown[id])
      settle (shown[id], step, last);
  }
  figure_add_step (figure, (AnimationStep){ animation.outcome, ROOT, line, .pace = PACE_NODE });
}
