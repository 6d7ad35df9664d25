#include "games/go/board.h"

static guint64
stone_key (Vertex vertex, Colour colour)
{
  return hash_with (0, 4 * vertex + colour);
}

static inline void
set_colour (GoBoard *board, Vertex vertex, Colour colour)
{
  guint change = board->at[vertex].colour ^ colour;
  board->at[vertex].colour = colour;
#pragma GCC unroll 8
  for (int step = 0; step < 8; step++)
    board->at[vertex + go_steps[step]].around ^= change << 2 * (step ^ 1);
}

/* TIMES is 1 or -1. */
static inline void
count_liberty (Chain *chain, Vertex liberty, int times)
{
  chain->liberties += times;
  chain->sum += times * liberty;
  chain->sum_of_squares += times * liberty * liberty;
}

static void
list_empty (GoBoard *board, Vertex vertex)
{
  board->at[vertex].head = GO_PASS;
  board->at[vertex].next = board->empty_count;
  board->empties[board->empty_count++] = vertex;
}

static void
join_chains (GoBoard *board, Vertex kept, Vertex joined)
{
  if (board->at[kept].chain.stones < board->at[joined].chain.stones) {
    join_chains (board, joined, kept);
    return;
  }
  Chain *chain = &board->at[kept].chain, other = board->at[joined].chain;
  *chain = (Chain){ chain->stones + other.stones, chain->liberties + other.liberties,
                    chain->sum + other.sum, chain->sum_of_squares + other.sum_of_squares };
  FOR_EACH_STONE (stone, board, joined)
    board->at[stone].head = kept;
  guint16 next = board->at[kept].next;
  board->at[kept].next = board->at[joined].next;
  board->at[joined].next = next;
}

/* Empty and rim vertices have the head GO_PASS, whose chain is never read. So the liberties of all
 * four neighbours can be updated without testing for a stone. */
static void
add_stone (GoBoard *board, Vertex vertex, Colour colour)
{
  GoPoint *point = &board->at[vertex];
  go_swap_empties (board, point->next, --board->empty_count);
  set_colour (board, vertex, colour);
  board->hash ^= stone_key (vertex, colour);
  board->stones[colour]++;
  point->head = point->next = vertex;
  Chain chain = { .stones = 1 };
#pragma GCC unroll 4
  for (int step = 0; step < 4; step++) {
    const GoPoint *next = point + go_steps[step];
    count_liberty (&chain, vertex + go_steps[step], next->colour == GO_EMPTY);
    count_liberty (&board->at[next->head].chain, vertex, -1);
  }
  point->chain = chain;
  for (int step = 0; step < 4; step++) {
    const GoPoint *next = point + go_steps[step];
    if (next->colour == colour && next->head != point->head)
      join_chains (board, next->head, point->head);
  }
}

static void
remove_chain (GoBoard *board, Vertex first)
{
  Colour colour = board->at[first].colour;
  Vertex stone = first;
  do {
    Vertex next = board->at[stone].next;
    set_colour (board, stone, GO_EMPTY);
    list_empty (board, stone);
    board->hash ^= stone_key (stone, colour);
    board->stones[colour]--;
    for (int step = 0; step < 4; step++)
      count_liberty (&board->at[board->at[stone + go_steps[step]].head].chain, stone, 1);
    stone = next;
  } while (stone != first);
}

void
go_board_init (GoBoard *board, int size, const char *cells)
{
  memset (board, 0, G_STRUCT_OFFSET (GoBoard, empties));
  board->size = size;
  for (Vertex vertex = 0; vertex <= (size + 1) * (GO_ROW + 1); vertex++)
    board->at[vertex] = (GoPoint){ GO_RIM, .around = GO_SURROUNDINGS - 1 };
  FOR_EACH_VERTEX (vertex, board) {
    int row = vertex / GO_ROW - 1, column = vertex % GO_ROW - 1;
    board->at[vertex].line = MIN (MIN (row, column), size - 1 - MAX (row, column));
    set_colour (board, vertex, GO_EMPTY);
    list_empty (board, vertex);
  }
  for (int cell = 0; cells && cell < size * size; cell++) {
    if (cells[cell] != '.')
      add_stone (board, go_vertex (board, cell), cells[cell] == 'X' ? GO_BLACK : GO_WHITE);
  }
}

guint
go_board_play (GoBoard *board, Vertex vertex, Colour colour)
{
  board->ko = GO_PASS;
  if (vertex == GO_PASS)
    return 0;
  guint taken = 0, empty_before = board->empty_count;
  add_stone (board, vertex, colour);
  for (int step = 0; step < 4; step++) {
    Vertex next = vertex + go_steps[step];
    if ((board->at[next].colour == colour_other (colour))
        & (go_chain (board, next)->liberties == 0)) {
      remove_chain (board, next);
      taken |= 1U << step;
    }
  }
  const Chain *chain = go_chain (board, vertex);
  if (board->empty_count == empty_before && chain->stones == 1 && chain->liberties == 1)
    board->ko = chain_last_liberty (chain);
  return taken;
}

/* Sets HEADS to the chains that a stone on the empty VERTEX would take, and returns how many. */
static guint
find_captures (const GoBoard *board, Vertex vertex, Colour colour, Vertex heads[4])
{
  guint count = 0;
  for (int step = 0; step < 4; step++) {
    const GoPoint *next = &board->at[vertex + go_steps[step]];
    gboolean is_new
        = next->colour == colour_other (colour) && chain_is_in_atari (&board->at[next->head].chain);
    for (guint i = 0; i < count; i++)
      is_new &= heads[i] != next->head;
    if (is_new)
      heads[count++] = next->head;
  }
  return count;
}

guint64
go_hash_after (const GoBoard *board, Vertex vertex, Colour colour)
{
  guint64 hash = board->hash ^ stone_key (vertex, colour);
  Vertex heads[4];
  for (guint i = find_captures (board, vertex, colour, heads); i-- > 0;) {
    FOR_EACH_STONE (stone, board, heads[i])
      hash ^= stone_key (stone, colour_other (colour));
  }
  return hash;
}

Surroundings
surroundings_turned (Surroundings around, guint symmetry)
{
  /* Where each step goes: flipped top to bottom, left to right, and over the diagonal. */
  static const guint8 images[3][8]
      = { { 1, 0, 2, 3, 7, 6, 5, 4 }, { 0, 1, 3, 2, 6, 7, 4, 5 }, { 2, 3, 0, 1, 4, 5, 7, 6 } };
  Surroundings turned = 0;
  for (int step = 0; step < 8; step++) {
    int image = step;
    for (int flip = 0; flip < 3; flip++)
      image = symmetry >> flip & 1 ? images[flip][image] : image;
    turned |= surroundings_at (around, step) << 2 * image;
  }
  return turned;
}

gboolean
surroundings_are_possible (Surroundings around)
{
  guint rim = around & around >> 1 & 0x5555U;
  guint above = rim & 1, below = rim >> 2 & 1, left = rim >> 4 & 1, right = rim >> 6 & 1;
  guint corners
      = (above | left) | (below | right) << 2 | (above | right) << 4 | (below | left) << 6;
  return rim >> 8 == corners && !(above & below) && !(left & right);
}
