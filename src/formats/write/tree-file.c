#include "formats/write/tree-file.h"

#include "formats/write/writer.h"
#include "tree/names.h"
#include "tree/spelling.h"

/* Deeper levels are indented by one space each, so that the deepest tree can still be read back. */
enum { WIDELY_INDENTED_LEVELS = 100 };

static void
write_headers (const Tree *tree, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  TreeFacts facts = spell_facts (tree, strings);
  for (guint i = 0; i < facts.count; i++)
    fprintf (out, "%s: %s\n", facts.items[i].key, facts.items[i].text);
}

static void
write_edge (const Problem *problem, NodeId id, Strings *strings, FILE *out)
{
  const Node *node = &problem->tree->nodes[id];
  const char *move = problem_move_phrase (problem, id, strings);
  if (move)
    fprintf (out, "%s ", name_quoted (strings, move));
  if (value_is_set (node->probability))
    fprintf (out, "%s ", node->label ? node->label : number_plain (strings, node->probability));
  if (move || value_is_set (node->probability))
    fputs ("-> ", out);
}

/* EXPECTED is the kind that the node gets if none is written. */
static void
write_subtree (const Problem *problem, NodeId id, NodeKind expected, Strings *strings, FILE *out)
{
  const Tree *tree = problem->tree;
  const Node *node = &tree->nodes[id];
  fprintf (out, "%*s", node->depth + MIN (node->depth, WIDELY_INDENTED_LEVELS), "");
  write_edge (problem, id, strings, out);
  const char *value = spell_value (tree, id, strings);
  fputs (spell_name (tree, node->name, strings), out);
  if (node->kind != NODE_LEAF || (tree->is_mcts && node->turn != expected))
    fprintf (out, " %s", spell_turn (tree, id, strings));
  if (value)
    fprintf (out, " = %s", value);
  fputc ('\n', out);
  g_string_chunk_clear (strings);
  FOR_EACH_CHILD (child, node)
    write_subtree (problem, child,
                   node->turn == NODE_CHANCE ? expected : (NodeKind) side_other (node->turn),
                   strings, out);
}

void
problem_write_outline (const Problem *problem, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  write_headers (problem->tree, out);
  write_subtree (problem, ROOT, NODE_MAX, strings, out);
}

static void
write_list (const Tree *tree, NodeId id, const char *infinity_format, Strings *strings, FILE *out)
{
  const Node *node = &tree->nodes[id];
  if (node->kind == NODE_LEAF) {
    fprintf (out, value_is_finite (node->value) ? "%s" : infinity_format,
             spell_value (tree, id, strings));
    g_string_chunk_clear (strings);
    return;
  }
  fputc ('[', out);
  FOR_EACH_CHILD (child, node) {
    if (child > node->first_child)
      fputs (id == ROOT && tree_height (tree) > 2 ? ",\n " : ", ", out);
    write_list (tree, child, infinity_format, strings, out);
  }
  fputc (']', out);
}

/* Only the shape and the leaves. INFINITY_FORMAT has a %s for "inf" or "-inf". */
static void
write_brackets (const Tree *tree, const char *infinity_format, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  write_list (tree, ROOT, infinity_format, strings, out);
  fputc ('\n', out);
}

static void
write_python_list (const Problem *problem, FILE *out)
{
  write_brackets (problem->tree, problem->tree->count > 1 ? "float('%s')" : "%s", out);
}

static gboolean
takes_turns (const Tree *tree)
{
  for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    if (node->kind == NODE_CHANCE
        || (node->depth > 0 && node->kind == tree->nodes[node->parent].kind))
      return FALSE;
  }
  return TRUE;
}

/* Whether a list would start with an unknown that could be read as its name; or there is no list.
 */
static gboolean
has_leading_name (const Tree *tree)
{
  for (NodeId id = 0; tree->details && id < tree->count; id++) {
    const char *unknown = tree_unknown (tree, id);
    if (id == ROOT ? tree->count == 1
                   : unknown && !g_str_equal (unknown, BLANK)
                         && tree->nodes[tree->nodes[id].parent].first_child == id
                         && (tree->nodes[id].parent == ROOT
                             || !span_is_among (span_of (unknown), "x y z")))
      return TRUE;
  }
  return FALSE;
}

/* In brackets if they lose nothing, and else as an outline. */
static void
write_shortest (const Problem *problem, FILE *out)
{
  const Tree *tree = problem->tree;
  Trait traits = problem_traits (problem);
  if ((tree->player_count ? traits & TRAIT_KINDS : !takes_turns (tree)) || has_leading_name (tree)
      || traits & (TRAIT_COUNTS | TRAIT_NAMES | TRAIT_MOVES | TRAIT_EVALUATIONS)) {
    problem_write_outline (problem, out);
    return;
  }
  write_headers (tree, out);
  if (tree->nodes[ROOT].kind == NODE_MIN)
    fputs ("root: min\n", out);
  write_brackets (tree, "%s", out);
}

char *
problem_to_text (const Problem *problem)
{
  if (problem->tree->position)
    return g_strdup (problem->tree->position);
  char *text = NULL;
  size_t length = 0;
  FILE *out = open_memstream (&text, &length);
  write_shortest (problem, out);
  fclose (out);
  return text;
}

const TreeWriter tree_file_writer = { "tree", "tree", 0, write_shortest };
const TreeWriter list_writer = { "list", "py list txt", ~TRAIT_INFINITIES, write_python_list };
