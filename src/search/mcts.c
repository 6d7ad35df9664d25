#include "search/mcts.h"

#include "base/limits.h"

const char *const expand_names[] = { "one", "all", NULL };

/* With the limit on iterations, totals stay below 2^53. */
#define LARGEST_REWARD 1e9

gboolean
mcts_rules_set_tally (MctsRules *rules, const Tally *tally, const Game *game, GError **error)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value unit = value_common_unit (
      pool, value_common_unit (pool, value_common_unit (pool, VALUE_ONE, tally->win), tally->draw),
      tally->loss);
  unit = value_multiply (pool, unit, value_from_int ((gint32) game->grades.top));
  rules->credit = tally->credit;
  rules->unit = value_to_double (unit);
  rules->win = value_to_double (value_multiply (pool, unit, tally->win));
  rules->draw = value_to_double (value_multiply (pool, unit, tally->draw));
  rules->loss = value_to_double (value_multiply (pool, unit, tally->loss));
  return MAX (rules->unit, MAX (rules->win, -rules->loss)) <= LARGEST_REWARD
         || fail (error,
                  "these rewards have too many digits to be counted exactly in a live search");
}

/* Asking whether chance moves here uses up a random number only if it does. */
static Move
draw_chance_move (Mcts *mcts)
{
  const Game *game = mcts->game;
  return game->type->chance_move ? game->type->chance_move (game, mcts->random) : NO_MOVE;
}

/* Settles whose node this is, now that the game has reached it. */
static void
assign_owner (Mcts *mcts, MctsNode *node, Side mover)
{
  node->mover = mover;
  node->turn = draw_chance_move (mcts) == NO_MOVE ? (NodeKind) mcts->game->to_move : NODE_CHANCE;
  node->owner = credit_owner (mcts->rules.credit, mcts->start->to_move, mover, node->turn);
}

static gboolean
make_room (Mcts *mcts, guint slots)
{
  guint needed = mcts->count + slots, capacity = MIN (2 * needed, mcts->rules.most_slots);
  if (needed <= mcts->capacity)
    return TRUE;
  MctsNode *nodes = needed <= capacity ? g_try_renew (MctsNode, mcts->nodes, capacity) : NULL;
  if (!nodes)
    return FALSE;
  mcts->nodes = nodes;
  char *notes = mcts->rules.guide
                    ? g_try_realloc_n (mcts->notes, capacity, mcts->rules.guide->note_size)
                    : NULL;
  if (mcts->rules.guide && !notes)
    return FALSE;
  mcts->notes = notes;
  mcts->capacity = capacity;
  return TRUE;
}

static void
plant_root (Mcts *mcts)
{
  mcts->nodes[0] = (MctsNode){ .move = NO_MOVE };
  mcts->count = 1;
  game_assign (mcts->game, mcts->start);
  assign_owner (mcts, mcts->nodes, side_other (mcts->start->to_move));
}

Mcts *
mcts_new (const Game *start, const MctsRules *rules, Random *random)
{
  Mcts *mcts = g_new (Mcts, 1);
  *mcts = (Mcts){
    game_copy (start),
    *rules,
    random,
    .nodes = g_new (MctsNode, 1),
    .notes = rules->guide ? g_malloc0 (rules->guide->note_size) : NULL,
    .capacity = 1,
    .path = g_new (guint32, LIMIT_DEPTH + 1),
    .playout = rules->keeps_playout ? g_array_new (FALSE, FALSE, sizeof (Move)) : NULL,
    .game = game_copy (start),
    .moves = g_new (Move, start->most_moves),
  };
  plant_root (mcts);
  return mcts;
}

void
mcts_free (Mcts *mcts)
{
  g_free (mcts->nodes);
  g_free (mcts->notes);
  g_free (mcts->path);
  g_clear_pointer (&mcts->playout, g_array_unref);
  game_free (mcts->start);
  game_free (mcts->game);
  g_free (mcts->moves);
  g_free (mcts);
}

/* Copies the subtree breadth first, with the copy itself as the queue. */
static void
keep_subtree (Mcts *mcts, guint32 top)
{
  gsize note_size = mcts->rules.guide ? mcts->rules.guide->note_size : 0;
  g_autofree MctsNode *nodes = g_steal_pointer (&mcts->nodes);
  g_autofree char *notes = g_steal_pointer (&mcts->notes);
  mcts->nodes = g_new (MctsNode, mcts->capacity);
  mcts->notes = g_malloc0_n (mcts->capacity, note_size);
  mcts->nodes[0] = nodes[top];
  mcts->count = 1;
  for (MctsNode *node = mcts->nodes; node < mcts->nodes + mcts->count; node++) {
    if (node->first_child == 0)
      continue;
    memcpy (mcts->nodes + mcts->count, nodes + node->first_child,
            node->child_count * sizeof (MctsNode));
    if (notes)
      memcpy (mcts->notes + mcts->count * note_size, notes + node->first_child * note_size,
              node->child_count * note_size);
    node->first_child = mcts->count;
    mcts->count += node->child_count;
  }
}

void
mcts_advance (Mcts *mcts, Move move)
{
  mcts->start->type->play (mcts->start, move);
  const MctsNode *root = mcts->nodes;
  for (guint32 child = root->first_child; child < root->first_child + root->child_count; child++) {
    if (mcts->nodes[child].move == move && mcts->nodes[child].visits > 0) {
      keep_subtree (mcts, child);
      return;
    }
  }
  plant_root (mcts);
}

static void
add_slots (Mcts *mcts, MctsNode *node)
{
  const Game *game = mcts->game;
  guint count = game->type->moves (game, mcts->moves);
  node->first_child = mcts->count;
  for (guint i = 0; i < count; i++) {
    if (!mcts->rules.symmetry
        || game->type->representative (game, mcts->moves[i]) == mcts->moves[i])
      mcts->nodes[mcts->count++] = (MctsNode){ .move = mcts->moves[i] };
  }
  node->untried = node->child_count = mcts->count - node->first_child;
  if (mcts->rules.guide)
    mcts->rules.guide->expanded (mcts, node);
}

static MctsNode *
highest_uct (const Mcts *mcts, const MctsNode *parent)
{
  const MctsRules *rules = &mcts->rules;
  double reach = rules->formula.explore * sqrt (formula_log (&rules->formula, parent->visits));
  double per_unit = 1 / rules->unit, highest = -INFINITY;
  MctsNode *children = &mcts->nodes[parent->first_child], *best = children;
  for (MctsNode *child = children; child < children + parent->child_count; child++) {
    double per_visit = 1.0 / child->visits, rate = child->wins * per_visit;
    if (child->owner != parent->turn)
      rate = rules->win + rules->loss - rate;
    double uct = rate * per_unit + reach * sqrt (per_visit);
    if (uct > highest + UCT_TIE) {
      highest = uct;
      best = child;
    }
  }
  return best;
}

/* EXPAND_ALL has put every child in the tree, so the leftmost comes first, as any tie does. */
static MctsNode *
untried_child (Mcts *mcts, const MctsNode *parent)
{
  guint skip = mcts->rules.expand == EXPAND_ALL ? 0 : random_below (mcts->random, parent->untried);
  MctsNode *child = &mcts->nodes[parent->first_child];
  while (child->visits > 0 || skip-- > 0)
    child++;
  return child;
}

static MctsNode *
choose_child (Mcts *mcts, const MctsNode *parent)
{
  if (mcts->rules.guide)
    return mcts->rules.guide->choose (mcts, parent);
  if (parent->turn != NODE_CHANCE)
    return parent->untried > 0 ? untried_child (mcts, parent) : highest_uct (mcts, parent);
  Move move = draw_chance_move (mcts);
  MctsNode *child = &mcts->nodes[parent->first_child];
  while (child->move != move)
    child++;
  return child;
}

/* Walks down to a child without visits, or to the end of the game. */
static void
select_and_expand (Mcts *mcts, gboolean has_room)
{
  MctsNode *node = mcts->nodes;
  mcts->path_length = 0;
  for (mcts->grew = FALSE;;) {
    mcts->path[mcts->path_length++] = node - mcts->nodes;
    if (mcts->grew)
      return;
    if (node->first_child == 0 && has_room)
      add_slots (mcts, node);
    if (node->child_count == 0)
      return;

    MctsNode *child = choose_child (mcts, node);
    mcts->game->type->play (mcts->game, child->move);
    mcts->grew = child->visits == 0;
    if (mcts->grew) {
      node->untried--;
      assign_owner (mcts, child, node->turn == NODE_CHANCE ? node->mover : node->turn);
    }
    node = child;
  }
}

static guint
simulate (Mcts *mcts)
{
  Game *game = mcts->game;
  if (mcts->playout)
    g_array_set_size (mcts->playout, 0);
  if (mcts->rules.guide)
    return mcts->rules.guide->playout (mcts);
  if (game->type->playout)
    return game->type->playout (game, mcts->random, mcts->playout);
  for (guint count; (count = game->type->moves (game, mcts->moves)) > 0;) {
    Move move = draw_chance_move (mcts);
    if (move == NO_MOVE)
      move = mcts->moves[random_below (mcts->random, count)];
    if (mcts->playout)
      g_array_append_val (mcts->playout, move);
    game->type->play (game, move);
  }
  return game->type->outcome (game);
}

static double
reward_of (const MctsRules *rules, const Grades *grades, guint grade)
{
  if (!grades->is_scaled && grade == GRADE_DRAW)
    return rules->draw;
  return rules->loss + (rules->win - rules->loss) / grades->top * grade;
}

static void
back_up (Mcts *mcts)
{
  const Grades *grades = &mcts->start->grades;
  double rewards[] = { [SIDE_MAX] = reward_of (&mcts->rules, grades, mcts->outcome),
                       [SIDE_MIN] = reward_of (&mcts->rules, grades, grades->top - mcts->outcome) };
  for (guint i = 0; i < mcts->path_length; i++) {
    MctsNode *node = &mcts->nodes[mcts->path[i]];
    node->wins += rewards[node->owner];
    node->visits++;
  }
  if (mcts->rules.guide)
    mcts->rules.guide->backed_up (mcts);
}

gboolean
mcts_iterate (Mcts *mcts)
{
  gboolean has_room = make_room (mcts, mcts->start->most_moves);
  game_assign (mcts->game, mcts->start);
  select_and_expand (mcts, has_room);
  mcts->outcome = simulate (mcts);
  back_up (mcts);
  return has_room;
}
