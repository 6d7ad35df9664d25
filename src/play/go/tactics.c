#include "play/go/tactics.h"

enum { MOST_LIBERTIES = 3, LONGEST_LADDER = 40, LARGEST_NAKADE = 6 };

static inline int
add_liberties_of (const GoBoard *board, Vertex stone, Vertex except, Vertex *liberties, int count)
{
  for (int step = 0; step < 4 && count < MOST_LIBERTIES; step++) {
    Vertex next = stone + go_steps[step];
    if (board->at[next].colour == GO_EMPTY && next != except && next != liberties[0]
        && next != liberties[1])
      liberties[count++] = next;
  }
  return count;
}

static inline int
add_chain_liberties (const GoBoard *board, Vertex first, Vertex except, Vertex *liberties,
                     int count)
{
  FOR_EACH_STONE (stone, board, first) {
    if (surroundings_count (board->at[stone].around, GO_NEIGHBOURS, GO_EMPTY) > 0
        && (count = add_liberties_of (board, stone, except, liberties, count)) == MOST_LIBERTIES)
      break;
  }
  return count;
}

int
tactics_liberties (const GoBoard *board, Vertex stone, Vertex liberties[3])
{
  liberties[0] = liberties[1] = GO_PASS;
  return add_chain_liberties (board, stone, GO_PASS, liberties, 0);
}

Effect
tactics_effect (const GoBoard *board, Vertex vertex, Colour colour)
{
  Vertex liberties[MOST_LIBERTIES] = { GO_PASS }, heads[4] = { GO_PASS };
  Effect effect
      = { .size = 1, .liberties = add_liberties_of (board, vertex, GO_PASS, liberties, 0) };
  for (int step = 0; step < 4; step++) {
    const GoPoint *next = &board->at[vertex + go_steps[step]];
    if (next->head == GO_PASS || next->head == heads[0] || next->head == heads[1]
        || next->head == heads[2])
      continue;
    heads[step] = next->head;
    const Chain *chain = &board->at[next->head].chain;
    gboolean is_in_atari = chain_is_in_atari (chain);
    if (is_in_atari)
      *(next->colour == colour ? &effect.rescued : &effect.captured) += chain->stones;
    if (next->colour != colour)
      continue;
    effect.size += chain->stones;
    if (!is_in_atari && effect.liberties < MOST_LIBERTIES)
      effect.liberties
          = add_chain_liberties (board, next->head, vertex, liberties, effect.liberties);
  }
  return effect;
}

guint
tactics_add_counter_captures (const GoBoard *board, Vertex stone, Vertex *moves, guint count,
                              guint most)
{
  Colour enemy = colour_other (board->at[stone].colour);
  FOR_EACH_STONE (member, board, stone) {
    for (int step = 0; step < 4 && count < most; step++) {
      Vertex next = member + go_steps[step];
      if (board->at[next].colour == enemy && chain_is_in_atari (go_chain (board, next)))
        moves[count++] = chain_last_liberty (go_chain (board, next));
    }
  }
  return count;
}

static gboolean chase (const GoBoard *board, Vertex stone, int *steps_left);

static gboolean
chase_from (const GoBoard *board, Vertex stone, Vertex atari, Vertex escape, int *steps_left)
{
  Colour prey = board->at[stone].colour;
  if (!go_may_play (board, atari, colour_other (prey)))
    return FALSE;
  GoBoard after;
  go_board_copy (&after, board);
  go_board_play (&after, atari, colour_other (prey));
  if (tactics_add_counter_captures (&after, stone, &(Vertex){ GO_PASS }, 0, 1) > 0)
    return FALSE;
  if (!go_may_play (&after, escape, prey))
    return TRUE;
  go_board_play (&after, escape, prey);
  return chase (&after, stone, steps_left);
}

static gboolean
chase (const GoBoard *board, Vertex stone, int *steps_left)
{
  Vertex liberties[MOST_LIBERTIES];
  int count = tactics_liberties (board, stone, liberties);
  if (count != 2 || --*steps_left < 0)
    return count < 2;
  return chase_from (board, stone, liberties[0], liberties[1], steps_left)
         || chase_from (board, stone, liberties[1], liberties[0], steps_left);
}

gboolean
tactics_ladder_works (const GoBoard *board, Vertex stone)
{
  return chase (board, stone, &(int){ LONGEST_LADDER });
}

gboolean
tactics_ladder_starts (const GoBoard *board, Vertex stone, Vertex atari, Vertex escape)
{
  return chase_from (board, stone, atari, escape, &(int){ LONGEST_LADDER });
}

Vertex
tactics_vital_point (const GoBoard *board, Vertex empty)
{
  Vertex space[LARGEST_NAKADE] = { empty }, vital = GO_PASS;
  int size = 1, most = 0;
  guint walls = 0;
  for (int i = 0; i < size; i++) {
    int links = surroundings_count (board->at[space[i]].around, GO_NEIGHBOURS, GO_EMPTY);
    vital = links > most ? space[i] : links == most ? GO_PASS : vital;
    most = MAX (most, links);
    for (int step = 0; step < 4; step++) {
      Vertex next = space[i] + go_steps[step];
      gboolean is_new = board->at[next].colour == GO_EMPTY;
      walls |= board->at[next].colour == GO_RIM ? 0 : board->at[next].colour;
      for (int j = 0; j < size; j++)
        is_new &= space[j] != next;
      if (is_new && size == LARGEST_NAKADE)
        return GO_PASS;
      if (is_new)
        space[size++] = next;
    }
  }
  return size >= 3 && walls != (GO_BLACK | GO_WHITE) ? vital : GO_PASS;
}
