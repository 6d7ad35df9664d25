#include "games/go/area.h"

/* Gives the empty vertices that join FIRST their owner, and returns how many they are. In OWNERS,
 * GO_EMPTY stands for a vertex not yet seen, and GO_RIM, which is black and white at once, for one
 * that is nobody's. */
static int
claim_region (const GoBoard *board, Vertex first, guint8 *owners)
{
  guint16 region[GO_MOST_CELLS];
  int count = 1;
  guint touched = 0;
  region[0] = first;
  owners[first] = GO_RIM;
  for (int i = 0; i < count; i++) {
    for (int step = 0; step < 4; step++) {
      Vertex next = region[i] + go_steps[step];
      Colour colour = board->at[next].colour;
      touched |= colour == GO_RIM ? 0 : colour;
      if (colour == GO_EMPTY && owners[next] == GO_EMPTY)
        owners[region[count++] = next] = GO_RIM;
    }
  }
  for (int i = 0; touched && i < count; i++)
    owners[region[i]] = touched;
  return count;
}

static Area
claim_regions (const GoBoard *board, guint8 *owners)
{
  Area area = { (int) board->stones[GO_BLACK], (int) board->stones[GO_WHITE] };
  memset (owners, GO_EMPTY, GO_VERTICES);
  for (guint i = 0; i < board->empty_count; i++) {
    Vertex vertex = board->empties[i];
    int count = owners[vertex] == GO_EMPTY ? claim_region (board, vertex, owners) : 0;
    area.black += owners[vertex] == GO_BLACK ? count : 0;
    area.white += owners[vertex] == GO_WHITE ? count : 0;
  }
  return area;
}

void
go_find_owners (const GoBoard *board, guint8 owners[GO_VERTICES])
{
  claim_regions (board, owners);
  FOR_EACH_VERTEX (vertex, board)
    owners[vertex] |= board->at[vertex].colour;
}

Area
go_area (const GoBoard *board)
{
  guint8 owners[GO_VERTICES];
  return claim_regions (board, owners);
}
