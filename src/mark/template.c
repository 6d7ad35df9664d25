/* A blank answer file. */
#include "mark/reference-set.h"

static void
write_keys (const Tree *tree, PartSet parts, FILE *out)
{
  static const struct {
    Part part;
    const char *help;
  } lines[] = {
    { PART_VALUE, "a number" },
    { PART_BEST, "a best move from the root" },
    { PART_PATH, "the nodes of a best line of play" },
    { PART_ORDER, "the visited nodes, by first visit" },
    { PART_VISITED, "the visited nodes, in any order" },
    { PART_PRUNED, "nodes or edges, or none" },
    { PART_INCORRECT, "visited nodes not left with their true value, or none" },
    { PART_EVALUATED, "how many leaves" },
    { PART_ALWAYS, "leaves that are pruned whatever the unknowns are, or none" },
    { PART_SOMETIMES, "leaves that are pruned for some values and not for others, or none" },
    { PART_NEVER, "leaves that are read whatever the unknowns are" },
    { PART_AGAIN, "nodes that are searched again after their test, or none" },
    { PART_HITS, "nodes that are answered from the table, or none" },
    { PART_PASSES, "what each pass returns, in order" },
    { PART_CHILD, "the child of the root that the next iteration selects" },
    { PART_SELECTED, "the next iteration's path, from below the root" },
    { PART_SWITCH, "a c at which the choice at the root changes, or none" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++) {
    const char *name = part_names[lines[i].part];
    if (parts & PART_BIT (lines[i].part))
      fprintf (out, "%s:%*s# %s\n", name, (int) (24 - strlen (name)), "",
               lines[i].part == PART_VALUE && tree->player_count > 0 ? "the payoffs, in brackets"
                                                                     : lines[i].help);
  }
}

static void
write_calls (const Tree *tree, const char *function, NodeId parent, Strings *strings, FILE *out)
{
  FOR_EACH_CHILD (child, &tree->nodes[parent])
    fprintf (out, "%s(%s) =\n", function, name_quoted (strings, tree_name (tree, child)));
}

/* Pruned nodes get a line too, since leaving them out would tell which they are. */
static void
write_nodes (const Tree *tree, PartSet parts, gboolean may_be_pruned, Strings *strings, FILE *out)
{
  if (tree->is_mcts)
    fputs ("# wins/visits, for the nodes that change\n", out);
  else if (tree->player_count > 0)
    fputs ("# Each node's payoffs, in brackets\n", out);
  else
    fprintf (out, "# Each node's value%s\n",
             may_be_pruned ? ", or a bound as in \"C <= 2\". Leave pruned nodes blank." : "");
  for (NodeId id = 0; id < tree->count; id++) {
    if (tree->nodes[id].kind != NODE_LEAF || tree->is_mcts)
      fprintf (out, "%s%s%s\n", name_quoted (strings, tree_name (tree, id)),
               parts & PART_BIT (PART_VALUES) ? " =" : "",
               parts & PART_BIT (PART_WINDOWS) ? "      alpha=      beta=" : "");
  }
}

void
reference_set_write_template (const ReferenceSet *references, PartSet parts, FILE *out)
{
  const Tree *tree = references->problem->tree;
  g_autoptr (Strings) strings = strings_new ();
  PartSet of_selection = PART_BIT (PART_CHILD) | PART_BIT (PART_SELECTED) | PART_BIT (PART_SWITCH);
  write_keys (tree, parts & ~of_selection, out);
  if (parts & (PART_BIT (PART_VALUES) | PART_BIT (PART_WINDOWS)))
    write_nodes (tree, parts, references->parts & PART_BIT (PART_WINDOWS), strings, out);
  if (parts & PART_BIT (PART_PROBABILITIES)) {
    fputs ("# If there are no such probabilities, write \"p: none\".\n", out);
    write_calls (tree, "p", references->random, strings, out);
  }
  if (parts & PART_BIT (PART_CASES))
    fprintf (out, "# Conditions, as in \"%s <= 3\", \"2 < %s < 5\", \"always\" or \"never\"\n%s",
             references->unknown, references->unknown, references->own_template);
  if (parts & PART_BIT (PART_SCORES))
    write_calls (tree, "uct", ROOT, strings, out);
  write_keys (tree, parts & of_selection, out);
}
