#include "figure/skeleton.h"

#include "figure/board.h"

#include "base/limits.h"
#include "tree/tally.h"

typedef struct {
  const Skeleton *skeleton;
  Figure *figure;
  Words words;
  guint32 *sizes, *pruned; /* by node: how many in its subtree */
} Builder;

BoardPicture *
figure_keep_board (Figure *figure, BoardView view, int last_move)
{
  BoardPicture board = board_picture (&view, last_move);
  board.marks = figure_keep (figure, view.cells, (gsize) view.rows * view.columns);
  board.lines = figure_keep (figure, view.lines, sizeof view.lines);
  return figure_keep (figure, &board, sizeof board);
}

static const BoardPicture *
keep_cell_values (const Builder *builder, BoardView view)
{
  gsize cells = (gsize) view.rows * view.columns;
  g_autofree const char **labels = g_new (const char *, cells);
  BoardPicture board = cell_values_picture (&view, builder->skeleton->tree->notation,
                                            builder->words.strings, labels);
  board.labels = figure_keep (builder->figure, labels, cells * sizeof *labels);
  return figure_keep (builder->figure, &board, sizeof board);
}

static void
add_position (const Builder *builder, FigureNode *node)
{
  const Skeleton *skeleton = builder->skeleton;
  gboolean is_top = node->level == 0, is_leaf = node->shape == SHAPE_LEAF;
  if (!skeleton->problem->game || skeleton->view->boards == BOARDS_NONE)
    return;
  /* A position of heaps is small enough to show at every node. */
  gboolean has_board = skeleton->problem->game->type->board != NULL;
  if (has_board && !is_top && !is_leaf && skeleton->view->boards != BOARDS_ALL)
    return;

  g_autoptr (Game) game = problem_position (skeleton->problem, node->id);
  if (!has_board) {
    BoardPicture heaps;
    node->caption = game->type->position_text (game, builder->words.strings);
    if (heaps_picture (game, builder->words.strings, &heaps))
      node->board = figure_keep (builder->figure, &heaps, sizeof heaps);
    return;
  }
  BoardView view = game->type->board (game);
  node->board = figure_keep_board (builder->figure, view,
                                   node->id == ROOT ? -1 : skeleton->tree->nodes[node->id].move);
  if (is_top && view.values)
    builder->figure->cell_values = keep_cell_values (builder, view);
  if (is_leaf && game->type->score_sum && view_shows (skeleton->view, SHOW_SUMS))
    node->caption = game->type->score_sum (game, builder->words.strings);
}

static const char *
say_edge_label (const Builder *builder, NodeId id)
{
  const Words *words = &builder->words;
  const Node *node = &builder->skeleton->tree->nodes[id];
  const char *move = view_shows (builder->skeleton->view, SHOW_MOVES)
                         ? problem_move_phrase (words->problem, id, words->strings)
                         : NULL;
  if (!value_is_set (node->probability))
    return move;
  const char *probability = say_probability (words, builder->skeleton->tree, id);
  return move ? say (words, "%s\n%s", move, probability) : probability;
}

static FigureNode *
append_node (const Builder *builder, guint parent, NodeId id, Shape shape)
{
  GArray *nodes = builder->figure->nodes;
  FigureNode node = { .id = id, .parent = parent, .shape = shape };
  if (nodes->len > 0) {
    node.level = figure_node (builder->figure, parent)->level + 1;
    figure_node (builder->figure, parent)->child_count++;
  }
  g_array_append_val (nodes, node);
  return figure_node (builder->figure, nodes->len - 1);
}

static void
add_node (const Builder *builder, guint parent, NodeId id)
{
  const Tree *tree = builder->skeleton->tree;
  Shape shape = tree->is_mcts ? SHAPE_MAX_TALLY + tally_owner (tree, tree->tally.credit, id)
                              : tree->nodes[id].kind;
  FigureNode *node = append_node (builder, parent, id, shape);
  if (shape == SHAPE_LEAF && !value_is_set (tree->nodes[id].value))
    node->appearance.value = say_leaf (&builder->words, id);
  if (shape == SHAPE_MAX && tree->player_count > 0)
    node->player = tree_details (tree, id).player + 1;
  if (node->player > PLAYER_OUTLINES)
    node->caption = say_mover (&builder->words, id);
  if (tree->is_mcts)
    node->appearance.value = say_counts (&builder->words, &tree->nodes[id]);
  if (tree->is_mcts && view_shows (builder->skeleton->view, SHOW_OWNERS))
    node->owner = say_owner (&builder->words, id);
  if (view_shows (builder->skeleton->view, SHOW_NAMES))
    node->name = tree_name (tree, id);
  if (node->level > 0)
    node->edge_label = say_edge_label (builder, id);
  add_position (builder, node);
}

static NodeId
child_at (const Skeleton *skeleton, NodeId place)
{
  return skeleton->order ? skeleton->order[place] : place;
}

/* Adds one wedge for the run of hidden children that starts at PLACE. Returns the run's last
 * place. */
static NodeId
add_wedge (const Builder *builder, guint parent, NodeId place, NodeId end)
{
  const Skeleton *skeleton = builder->skeleton;
  Strings *strings = builder->words.strings;
  FigureNode *wedge = append_node (builder, parent, child_at (skeleton, place), SHAPE_WEDGE);
  guint size = 0, pruned = 0;
  for (; place < end && !skeleton->shown[child_at (skeleton, place)]; place++) {
    size += builder->sizes[child_at (skeleton, place)];
    pruned += builder->pruned[child_at (skeleton, place)];
  }
  wedge->caption = strings_quantity (strings, size, "node", "nodes");
  if (pruned == size)
    wedge->appearance.tone = TONE_PRUNED;
  else if (pruned > 0 && !skeleton->view->has_steps)
    wedge->caption = strings_printf (strings, "%s\n%s pruned", wedge->caption,
                                     strings_count (strings, pruned));
  return place - 1;
}

static void
add_children (const Builder *builder, guint index)
{
  const Skeleton *skeleton = builder->skeleton;
  FigureNode *parent = figure_node (builder->figure, index);
  parent->first_child = builder->figure->nodes->len;
  if (!shape_is_node (parent->shape))
    return;
  NodeId id = parent->id;
  const Node *node = &skeleton->tree->nodes[id];
  if (skeleton->stubs && skeleton->stubs[id])
    return;
  FOR_EACH_CHILD (place, node) {
    if (skeleton->shown[child_at (skeleton, place)])
      add_node (builder, index, child_at (skeleton, place));
    else
      place = add_wedge (builder, index, place, node->first_child + node->child_count);
  }
  if (skeleton->playout_result && id == skeleton->playout_start)
    append_node (builder, index, id, SHAPE_RESULT)->appearance.value
        = g_string_chunk_insert (builder->figure->strings, skeleton->playout_result);
}

/* The name that NODE would give its level, or NULL for a leaf, a wedge or a playout's result. */
static const char *
say_level (const Builder *builder, const FigureNode *node)
{
  const Words *words = &builder->words;
  if (!shape_is_node (node->shape) || node->shape == SHAPE_LEAF)
    return NULL;
  NodeKind written = words->problem->tree->nodes[node->id].turn;
  if (written == NODE_CHANCE)
    return say_kind (written);
  if (node->player)
    return say_mover (words, node->id);
  if (shape_is_tally (node->shape))
    return say (words, "%s to move", say_player (words, (Side) written));
  const char *player = words->problem->tree->players[written],
             *kind = say_kind ((NodeKind) node->shape);
  return player ? say (words, "%s (%s)", kind, player) : kind;
}

/* A level is named if all its inner nodes are of one kind. */
static void
name_levels (const Builder *builder)
{
  const Figure *figure = builder->figure;
  for (guint start = 0, end = 0; start < figure->nodes->len; start = end) {
    const char *name = NULL;
    gboolean is_mixed = !view_shows (builder->skeleton->view, SHOW_LEVELS);
    for (; end < figure->nodes->len
           && figure_node (figure, end)->level == figure_node (figure, start)->level;
         end++) {
      const char *own = is_mixed ? NULL : say_level (builder, figure_node (figure, end));
      if (!own)
        continue;
      is_mixed = name && !g_str_equal (name, own);
      name = own;
    }
    g_ptr_array_add (figure->level_names, is_mixed ? NULL : (char *) name);
  }
}

static guint32 *
count_pruned (const Tree *tree, const guint8 *is_pruned)
{
  guint32 *pruned = g_new0 (guint32, tree->count);
  for (NodeId id = tree->count - 1; is_pruned && id > ROOT; id--) {
    pruned[id] += is_pruned[id];
    pruned[tree->nodes[id].parent] += pruned[id];
  }
  return pruned;
}

Figure *
skeleton_build (const Skeleton *skeleton, GError **error)
{
  g_autoptr (Figure) figure = figure_new ();
  g_autofree guint32 *sizes = tree_subtree_sizes (skeleton->tree);
  g_autofree guint32 *pruned = count_pruned (skeleton->tree, skeleton->pruned);
  Builder builder = { skeleton, figure, { skeleton->problem, figure->strings }, sizes, pruned };
  add_node (&builder, 0, skeleton->view->focus);
  for (guint index = 0; index < figure->nodes->len; index++) {
    add_children (&builder, index);
    if (figure->nodes->len > LIMIT_DRAWN_NODES)
      return fail_null (
          error,
          "the picture would hold more than the limit of %d nodes\nShow less "
          "with " OPT ("show-depth N") ", " OPT ("collapse-pruned") " or " OPT ("focus NAME") ".",
          LIMIT_DRAWN_NODES);
  }
  name_levels (&builder);
  return g_steal_pointer (&figure);
}

void
figure_explain_shapes (Figure *figure, const Words *words)
{
  gboolean has_shape[SHAPE_LEAF] = { 0 }, has_player[LIMIT_PLAYERS] = { 0 };
  for (guint i = 0; i < figure->nodes->len; i++) {
    const FigureNode *node = figure_node (figure, i);
    if (node->player)
      has_player[node->player - 1] = TRUE;
    else if (node->shape < SHAPE_LEAF)
      has_shape[node->shape] = TRUE;
  }
  for (guint player = 0; player < LIMIT_PLAYERS; player++) {
    if (has_player[player])
      figure_add_legend (
          figure, SAMPLE_PLAYER + player,
          say (words, "%s maximises payoff %u", say_player (words, player), player + 1));
  }
  if (has_shape[SHAPE_MAX])
    figure_add_legend (figure, SAMPLE_MAX,
                       say (words, "%s maximises", say_player (words, SIDE_MAX)));
  if (has_shape[SHAPE_MIN])
    figure_add_legend (figure, SAMPLE_MIN,
                       say (words, "%s minimises", say_player (words, SIDE_MIN)));
  if (has_shape[SHAPE_CHANCE])
    figure_add_legend (figure, SAMPLE_CHANCE, "chance averages");
}

gboolean
skeleton_has_boards (const Problem *problem, const View *view)
{
  return problem->game && problem->game->type->board && view->boards != BOARDS_NONE;
}

void
skeleton_finish (const Skeleton *skeleton, Figure *figure, gboolean is_automatic)
{
  gboolean has_wedge = FALSE, has_last_move = FALSE;
  for (guint i = 0; i < figure->nodes->len; i++) {
    has_wedge |= figure_node (figure, i)->shape == SHAPE_WEDGE;
    has_last_move
        |= figure_node (figure, i)->board && figure_node (figure, i)->board->last_move >= 0;
  }
  if (has_last_move)
    figure_add_legend (figure, SAMPLE_LAST_MOVE, "last move");
  if (has_wedge)
    figure_add_legend (figure, SAMPLE_WEDGE,
                       is_automatic ? "folded to fit the page" : "folded subtrees");
  if (is_automatic)
    figure->folding_note = "The picture is folded to stay readable; choose what to see "
                           "with " OPT ("focus NAME") " or " OPT ("show-depth N|all") ".";
  if (skeleton->problem->game && !skeleton->tree->is_mcts)
    figure_add_legend (figure, SAMPLE_NONE, skeleton->problem->game->scoring);

  if (!view_shows (skeleton->view, SHOW_TITLE))
    figure->title = figure->subtitle = NULL;
  if (!view_shows (skeleton->view, SHOW_LEGEND))
    g_array_set_size (figure->legend, 0);
}
