/* Gambit's .efg, as a zero-sum game in which every node is an information set of its own. */
#include "formats/write/writer.h"
#include "tree/spelling.h"

typedef struct {
  const Problem *problem;
  Strings *strings;
  guint numbers[NODE_LEAF + 1]; /* by kind: the last information set or outcome number */
  FILE *out;
} Efg;

static void
write_text (const char *text, FILE *out)
{
  fputs (" \"", out);
  for (; text && *text; text++) {
    if (*text == '"' || *text == '\\')
      fputc ('\\', out);
    fputc (*text, out);
  }
  fputc ('"', out);
}

static void
write_payoffs (const Efg *efg, Value value)
{
  const char *own = spell_number (value, efg->problem->tree->notation, efg->strings);
  fprintf (efg->out, " %s, %s%s }\n", own, value_sign (value) > 0 ? "-" : "", own + (*own == '-'));
}

static void
write_actions (const Efg *efg, const Node *node)
{
  FOR_EACH_CHILD (child, node) {
    write_text (problem_move_phrase (efg->problem, child, efg->strings), efg->out);
    if (node->kind == NODE_CHANCE)
      fprintf (efg->out, " %s", spell_probability (efg->problem->tree, child, efg->strings));
  }
  fputs (" } 0\n", efg->out);
}

static void
write_subtree (Efg *efg, NodeId id)
{
  const Node *node = &efg->problem->tree->nodes[id];
  fputc (kind_is_player (node->kind) ? 'p' : node->kind == NODE_CHANCE ? 'c' : 't', efg->out);
  write_text (node->name, efg->out);
  if (kind_is_player (node->kind))
    fprintf (efg->out, " %d", node->kind + 1);
  fprintf (efg->out, " %u \"\" {", ++efg->numbers[node->kind]);
  if (node->kind == NODE_LEAF)
    write_payoffs (efg, node->value);
  else
    write_actions (efg, node);
  g_string_chunk_clear (efg->strings);
  FOR_EACH_CHILD (child, node)
    write_subtree (efg, child);
}

static void
write_efg (const Problem *problem, FILE *out)
{
  const Tree *tree = problem->tree;
  g_autoptr (Strings) strings = strings_new ();
  fputs ("EFG 2 R", out);
  write_text (tree->title, out);
  fputs (" {", out);
  write_text (tree->players[SIDE_MAX] ? tree->players[SIDE_MAX] : "MAX", out);
  write_text (tree->players[SIDE_MIN] ? tree->players[SIDE_MIN] : "MIN", out);
  fputs (" }\n\"\"\n\n", out);
  write_subtree (&(Efg){ problem, strings, .out = out }, ROOT);
}

const TreeWriter efg_writer
    = { "efg", "efg", TRAIT_INFINITIES | TRAIT_COUNTS | TRAIT_EVALUATIONS | TRAIT_CUTOFF,
        write_efg };
