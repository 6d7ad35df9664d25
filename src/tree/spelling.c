#include "tree/spelling.h"

#include "base/limits.h"
#include "tree/names.h"
#include "tree/tally.h"

const char *
spell_number (Value value, Notation notation, Strings *strings)
{
  /* As a decimal, a fraction such as 1/2^2000 has more digits than can be read back. */
  const char *exact = notation == NOTATION_DECIMAL ? number_exact (strings, value, notation) : NULL;
  return exact && strlen (exact) <= LIMIT_DIGITS ? number_signs_plain (strings, exact)
                                                 : number_plain (strings, value);
}

const char *
spell_value (const Tree *tree, NodeId id, Strings *strings)
{
  const Node *node = &tree->nodes[id];
  if (tree->is_mcts)
    return number_signs_plain (strings, tally_text (strings, node->value, node->visits));
  return value_is_set (node->value) ? spell_number (node->value, tree->notation, strings) : NULL;
}

const char *
spell_probability (const Tree *tree, NodeId id, Strings *strings)
{
  const Node *node = &tree->nodes[id];
  if (!value_is_set (node->probability))
    return NULL;
  gboolean is_decimal
      = tree->notation == NOTATION_DECIMAL && node->label && strpbrk (node->label, ".%");
  return spell_number (node->probability, is_decimal ? NOTATION_DECIMAL : NOTATION_FRACTION,
                       strings);
}

static void
add_fact (TreeFacts *facts, const char *key, const char *text)
{
  facts->items[facts->count].key = key;
  facts->items[facts->count++].text = text;
}

TreeFacts
spell_facts (const Tree *tree, Strings *strings)
{
  const Tally *tally = &tree->tally;
  TreeFacts facts = { 0 };
  if (tree->title)
    add_fact (&facts, "title", tree->title);
  if (tree->players[SIDE_MAX])
    add_fact (&facts, "players",
              strings_printf (strings, "%s %s", name_quoted (strings, tree->players[SIDE_MAX]),
                              name_quoted (strings, tree->players[SIDE_MIN])));
  if (tree->cuts_strictly)
    add_fact (&facts, "cutoff", "strict");
  if (!tree->is_mcts)
    return facts;
  add_fact (&facts, "kind", "mcts");
  if (tally->credit != CREDIT_MOVER)
    add_fact (&facts, "credit", credit_names[tally->credit]);
  if (!tally_has_usual_rewards (tally))
    add_fact (&facts, "rewards",
              strings_printf (strings, "%s, %s, %s",
                              spell_number (tally->win, NOTATION_DECIMAL, strings),
                              spell_number (tally->draw, NOTATION_DECIMAL, strings),
                              spell_number (tally->loss, NOTATION_DECIMAL, strings)));
  return facts;
}
