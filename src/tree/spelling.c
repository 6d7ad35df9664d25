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
  const Value *payoffs = tree_payoffs (tree, id);
  if (!payoffs)
    return value_is_set (node->value) ? spell_number (node->value, tree->notation, strings)
                                      : tree_unknown (tree, id);
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < tree->player_count; i++)
    g_string_append_printf (text, "%s%s", i ? ", " : "(",
                            spell_number (payoffs[i], tree->notation, strings));
  return strings_take (strings, g_string_free (g_string_append_c (text, ')'), FALSE));
}

const char *
spell_name (const Tree *tree, const char *name, Strings *strings)
{
  const char *quoted = name_quoted (strings, name);
  /* Beside payoffs, a name such as p1 would be read as a player. */
  return tree->player_count && g_ascii_tolower (*quoted) == 'p' && g_ascii_isdigit (quoted[1])
             ? strings_printf (strings, "\"%s\"", quoted)
             : quoted;
}

const char *
spell_turn (const Tree *tree, NodeId id, Strings *strings)
{
  NodeKind turn = tree->nodes[id].turn;
  return tree->player_count > 0 && turn != NODE_CHANCE
             ? strings_printf (strings, "p%u", tree_details (tree, id).player + 1)
             : node_kind_names[turn];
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

static const char *
spell_players (const Tree *tree, Strings *strings)
{
  const char *names = name_quoted (strings, tree->players[0]);
  for (guint i = 1; i < MAX (tree->player_count, 2); i++)
    names = strings_printf (strings, "%s %s", names, name_quoted (strings, tree->players[i]));
  return names;
}

TreeFacts
spell_facts (const Tree *tree, Strings *strings)
{
  const Tally *tally = &tree->tally;
  TreeFacts facts = { 0 };
  if (tree->title)
    add_fact (&facts, "title", tree->title);
  if (tree->player_count > 0)
    add_fact (&facts, "payoffs", strings_printf (strings, "%u", tree->player_count));
  if (tree->players[0])
    add_fact (&facts, "players", spell_players (tree, strings));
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

gboolean
name_is_identifier (const char *name, const char *reserved)
{
  Span rest = span_of (name), word = span_take_identifier (&rest, "");
  return span_is_empty (rest) && g_ascii_isalpha (*name) && !span_is_among (word, reserved)
         && !span_is_among (word, "inf infinity max min chance");
}

const char *
spell_identifier (const Tree *tree, NodeId id, const char *reserved, Strings *strings)
{
  return name_is_identifier (tree_name (tree, id), reserved)
             ? tree_name (tree, id)
             : strings_printf (strings, "node_%u", id);
}
