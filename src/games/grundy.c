/* Grundy's game: split a heap into two unequal ones; a player with no move loses. */
#include "games/catalogue.h"
#include "games/heaps.h"

enum { MOST_OBJECTS = 1000, SMALLEST_SPLIT = 3 };

typedef struct {
  Game game;
  guint heap_count;
  guint heaps[MOST_OBJECTS]; /* the largest first, and 0 after the last */
} Grundy;

/* A move is the sizes of the two new heaps, so it does not say which of two equal heaps is split.
 */
static Move
move_of (guint larger, guint smaller)
{
  return (Move) (larger * MOST_OBJECTS + smaller);
}

static guint
larger_of (Move move)
{
  return move / MOST_OBJECTS;
}

static guint
smaller_of (Move move)
{
  return move % MOST_OBJECTS;
}

static void
add_heap (Grundy *grundy, guint size)
{
  guint place = grundy->heap_count++;
  for (; place > 0 && grundy->heaps[place - 1] < size; place--)
    grundy->heaps[place] = grundy->heaps[place - 1];
  grundy->heaps[place] = size;
}

static void
remove_heap (Grundy *grundy, guint size)
{
  guint place = 0;
  while (grundy->heaps[place] != size)
    place++;
  for (grundy->heap_count--; place < grundy->heap_count; place++)
    grundy->heaps[place] = grundy->heaps[place + 1];
  grundy->heaps[place] = 0;
}

static guint
grundy_moves (const Game *game, Move *moves)
{
  const Grundy *grundy = (const Grundy *) game;
  guint count = 0;
  for (guint heap = 0; heap < grundy->heap_count; heap++) {
    guint size = grundy->heaps[heap];
    if (heap > 0 && size == grundy->heaps[heap - 1])
      continue;
    for (guint smaller = 1; 2 * smaller < size; smaller++)
      moves[count++] = move_of (size - smaller, smaller);
  }
  return count;
}

static void
grundy_play (Game *game, Move move)
{
  remove_heap ((Grundy *) game, larger_of (move) + smaller_of (move));
  add_heap ((Grundy *) game, larger_of (move));
  add_heap ((Grundy *) game, smaller_of (move));
  game->to_move = side_other (game->to_move);
}

static void
grundy_undo (Game *game, Move move)
{
  remove_heap ((Grundy *) game, smaller_of (move));
  remove_heap ((Grundy *) game, larger_of (move));
  add_heap ((Grundy *) game, larger_of (move) + smaller_of (move));
  game->to_move = side_other (game->to_move);
}

static IntScore
grundy_evaluate (const Game *game)
{
  return ((const Grundy *) game)->heaps[0] >= SMALLEST_SPLIT ? 0 : -side_sign (game->to_move);
}

static Value
grundy_score (const Game *game, ValuePool *pool G_GNUC_UNUSED)
{
  return value_from_int ((gint32) grundy_evaluate (game));
}

static guint
grundy_outcome (const Game *game)
{
  return OUTCOME_DRAW - side_sign (game->to_move);
}

/* Heaps that cannot be split make no difference, and are left out. */
static guint64
grundy_hash (const Game *game)
{
  guint64 hash = hash_with (0, game->to_move);
  for (const guint *heap = ((const Grundy *) game)->heaps; *heap >= SMALLEST_SPLIT; heap++)
    hash = hash_with (hash, *heap);
  return hash;
}

static Move
grundy_representative (const Game *game G_GNUC_UNUSED, Move move)
{
  return move;
}

static const char *
grundy_move_name (const Game *game G_GNUC_UNUSED, Move move, Strings *strings)
{
  return strings_printf (strings, "%u+%u", larger_of (move), smaller_of (move));
}

static const char *
grundy_why_illegal (const Game *game, const char *text G_GNUC_UNUSED)
{
  return strings_printf (game->store->strings,
                         "write two unequal parts of one heap, the larger first, as in %u+1",
                         ((const Grundy *) game)->heaps[0] - 1);
}

static HeapsView
grundy_heaps (const Game *game)
{
  const Grundy *grundy = (const Grundy *) game;
  return (HeapsView){ grundy->heap_count, grundy->heaps };
}

static Game *
grundy_open (const GameSetup *setup, GError **error)
{
  g_autoptr (Game) game = game_new (&grundy_type, sizeof (Grundy), setup, error);
  if (!game || !heaps_check_evaluation (game, setup, error))
    return NULL;
  guint objects = 0;
  for (Span rest = setup->arguments; !span_is_empty (rest);) {
    guint size;
    if (!span_to_count (span_trim (span_take_until (&rest, ',')), "a heap", 1, MOST_OBJECTS, &size,
                        error))
      return NULL;
    if ((objects += size) > MOST_OBJECTS)
      return fail_null_at (setup->arguments, error, "grundy has at most %d objects in all",
                           MOST_OBJECTS);
    add_heap ((Grundy *) game, size);
  }

  Strings *strings = game->store->strings;
  game->most_moves = objects;
  game->spare = (MOST_OBJECTS - objects) * sizeof (guint);
  game->title = strings_printf (strings, "Grundy’s game %s", heaps_position_text (game, strings));
  game->rules = strings_printf (
      strings,
      "%s: MAX and MIN take turns until no heap can be split. Take the moves by the heaps, the "
      "largest first and equal ones once, and on each heap the most uneven split first.",
      game->title);
  game->scoring = strings_printf (strings,
                                  "Score: +1 if MIN cannot move, −1 if MAX cannot%s. A move splits "
                                  "a heap into two unequal ones.",
                                  setup->has_depth ? ", else 0" : "");
  return g_steal_pointer (&game);
}

const GameType grundy_type = {
  .name = "grundy",
  .example = "grundy:7",
  .open = grundy_open,
  .parameters = TAKES_EVAL,
  .moves = grundy_moves,
  .play = grundy_play,
  .undo = grundy_undo,
  .score = grundy_score,
  .evaluate = grundy_evaluate,
  .hash = grundy_hash,
  .outcome = grundy_outcome,
  .representative = grundy_representative,
  .move_name = grundy_move_name,
  .move_phrase = grundy_move_name,
  .position_text = heaps_position_text,
  .heaps = grundy_heaps,
  .why_illegal = grundy_why_illegal,
};
