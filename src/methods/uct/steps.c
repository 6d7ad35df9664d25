#include "methods/uct/steps.h"

#include "methods/uct/words.h"

typedef struct {
  const UctResult *uct;
  Words words;
  Tree *tree; /* with the counts as they stand at this step */
  const Iteration *iteration;
} Replay;

/* Whether the iteration adds nodes. Except under EXPAND_ONE, only a parent's first time down does.
 */
static gboolean
adds_nodes (const Replay *replay)
{
  if (!replay->iteration->grew || replay->uct->run.expand == EXPAND_ONE)
    return replay->iteration->grew;
  FOR_EACH_CHILD (sibling,
                  &replay->tree->nodes[replay->tree->nodes[replay->iteration->leaf].parent]) {
    if (replay->tree->nodes[sibling].visits > 0)
      return FALSE;
  }
  return TRUE;
}

/* Whether the iteration's leaf is one of several children that each get a playout in turn. */
static gboolean
plays_each (const Replay *replay)
{
  const Node *nodes = replay->tree->nodes;
  return replay->uct->run.expand == EXPAND_EACH && replay->iteration->grew
         && nodes[nodes[replay->iteration->leaf].parent].kind != NODE_CHANCE;
}

/* Whether the iteration goes on with the expansion of an earlier one, and so selects nothing. */
static gboolean
stays (const Replay *replay)
{
  return plays_each (replay) && !adds_nodes (replay);
}

static NodeId
end_of_selection (const Replay *replay)
{
  return adds_nodes (replay) || plays_each (replay)
             ? replay->tree->nodes[replay->iteration->leaf].parent
             : replay->iteration->leaf;
}

/* "UCT 1.4142", and what decided if a sibling scores the same. A game's tree is mirrored only after
 * the search, so there a tie goes to the rightmost. */
static const char *
say_score (const Replay *replay, NodeId id)
{
  const Tree *tree = replay->tree;
  double score = uct_score (tree, &replay->uct->formula, id).uct;
  const char *text = say (&replay->words, "UCT %s", say_real (&replay->words, score));
  FOR_EACH_CHILD (other, &tree->nodes[tree->nodes[id].parent]) {
    if (other != id && fabs (uct_score (tree, &replay->uct->formula, other).uct - score) <= UCT_TIE)
      return say (&replay->words, "%s, %s in a tie", text, id < other ? "leftmost" : "rightmost");
  }
  return text;
}

static const char *
say_way_to (const Replay *replay, NodeId id)
{
  const Words *words = &replay->words;
  GString *way = g_string_new (NULL);
  for (const Node *node; id != ROOT; id = node->parent) {
    node = &replay->tree->nodes[id];
    const char *why = replay->tree->nodes[node->parent].kind == NODE_CHANCE ? "by chance"
                      : node->visits == 0                                   ? "unvisited"
                                          : say_score (replay, id);
    g_string_prepend (way, say (words, " → %s (%s)", say_name (words, id), why));
  }
  return strings_take (words->strings,
                       g_string_free (g_string_prepend (way, say_name (words, ROOT)), FALSE));
}

static const char *
say_select (const Replay *replay)
{
  if (stays (replay))
    return say (&replay->words, "select nothing: stay at %s until each child has had a playout",
                say_name (&replay->words, end_of_selection (replay)));
  return say (&replay->words, "select %s%s", say_way_to (replay, end_of_selection (replay)),
              adds_nodes (replay) ? ", which has a move left to try" : "");
}

static const char *
say_expand (const Replay *replay)
{
  const Words *words = &replay->words;
  NodeId leaf = replay->iteration->leaf;
  if (!adds_nodes (replay))
    return say (words, "expand nothing: %s %s", say_name (words, leaf),
                replay->iteration->grew ? "is yet to have its first playout" : "ends the game");
  NodeId parent = replay->tree->nodes[leaf].parent;
  guint children = replay->tree->nodes[parent].child_count;
  if (replay->uct->run.expand == EXPAND_ONE || children == 1)
    return say (words, "expand %s: add %s", say_name (words, parent), say_move (words, leaf));
  return say (words, "expand %s: add all %u children, and take %s%s", say_name (words, parent),
              children, plays_each (replay) ? "each in turn, first " : "", say_move (words, leaf));
}

static const char *
say_playout_move (const Replay *replay, Move move)
{
  const UctResult *uct = replay->uct;
  if (uct->walked)
    return tree_name (uct->walked, move);
  return uct->problem.game->type->move_phrase (uct->problem.game, move, replay->words.strings);
}

static const char *
say_simulate (const Replay *replay)
{
  const Words *words = &replay->words;
  const Iteration *iteration = replay->iteration;
  GString *text
      = g_string_new (say (words, "simulate from %s: ", say_name (words, iteration->leaf)));
  for (guint i = 0; i < iteration->move_count; i++)
    g_string_append_printf (text, "%s%s",
                            say_playout_move (replay, g_array_index (replay->uct->moves, Move,
                                                                     iteration->first_move + i)),
                            i + 1 < iteration->move_count ? ", " : "; ");
  g_string_append (text, say_playout_result (words, replay->uct, iteration->outcome));
  return strings_take (words->strings, g_string_free (text, FALSE));
}

static const char *
say_back_up (const Replay *replay)
{
  const Words *words = &replay->words;
  GString *text = g_string_new ("back up:");
  for (NodeId id = replay->iteration->leaf; id != NO_NODE; id = replay->tree->nodes[id].parent)
    g_string_append_printf (text, " %s %s%s", say_name (words, id),
                            say_counts (words, &replay->tree->nodes[id]), id == ROOT ? "" : ",");
  return strings_take (words->strings, g_string_free (text, FALSE));
}

void
uct_replay (const UctResult *uct, void (*visit) (const UctStep *step, gpointer data), gpointer data)
{
  static const char *(*const sentences[]) (const Replay *)
      = { say_select, say_expand, say_simulate, say_back_up };
  guint kept = uct->iterations->len;
  g_auto (Words) words = words_new (&uct->problem);
  g_autoptr (Tree) tree = uct_rewind (uct, kept);
  for (guint i = 0; i < kept; i++) {
    Replay replay = { uct, words, tree, &g_array_index (uct->iterations, Iteration, i) };
    for (Phase phase = uct_is_live (uct) ? PHASE_SELECT : PHASE_SIMULATE; phase < PHASE_COUNT;
         phase++) {
      if (phase == PHASE_BACK_UP)
        tally_back_up (tree, replay.iteration->leaf, replay.iteration->outcome, 1);
      NodeId node = phase == PHASE_SELECT ? end_of_selection (&replay) : replay.iteration->leaf;
      visit (&(UctStep){ MAX (uct->run.iterations, kept) - kept + i + 1, phase, node,
                         sentences[phase](&replay), tree, replay.iteration,
                         phase == PHASE_SELECT && !stays (&replay), adds_nodes (&replay) },
             data);
      g_string_chunk_clear (words.strings);
    }
  }
}
