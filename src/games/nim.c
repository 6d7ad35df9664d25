/* Nim: take objects from one heap; whoever takes the last object wins. */
#include "base/limits.h"
#include "games/catalogue.h"

/* A game can last as many moves as it has objects. */
enum { MOST_HEAPS = 64, MOST_OBJECTS = LIMIT_DEPTH };

typedef struct {
  Game game;
  guint heap_count;
  guint most_taken;
  guint objects;
  guint heaps[MOST_HEAPS];
} Nim;

static Move
move_of (guint heap, guint taken)
{
  return (Move) (taken * MOST_HEAPS + heap);
}

static guint
heap_of (Move move)
{
  return move % MOST_HEAPS;
}

static guint
taken_by (Move move)
{
  return move / MOST_HEAPS;
}

static guint
nim_moves (const Game *game, Move *moves)
{
  const Nim *nim = (const Nim *) game;
  guint count = 0;
  for (guint heap = 0; heap < nim->heap_count; heap++) {
    for (guint taken = 1; taken <= MIN (nim->heaps[heap], nim->most_taken); taken++)
      moves[count++] = move_of (heap, taken);
  }
  return count;
}

static void
nim_play (Game *game, Move move)
{
  Nim *nim = (Nim *) game;
  nim->heaps[heap_of (move)] -= taken_by (move);
  nim->objects -= taken_by (move);
  game->to_move = side_other (game->to_move);
}

static void
nim_undo (Game *game, Move move)
{
  Nim *nim = (Nim *) game;
  nim->heaps[heap_of (move)] += taken_by (move);
  nim->objects += taken_by (move);
  game->to_move = side_other (game->to_move);
}

static IntScore
nim_evaluate (const Game *game)
{
  return ((const Nim *) game)->objects > 0 ? 0 : -side_sign (game->to_move);
}

static Value
nim_score (const Game *game, ValuePool *pool G_GNUC_UNUSED)
{
  return value_from_int ((gint32) nim_evaluate (game));
}

/* The heaps' hashes are added up, so that the same heaps in another order hash alike. */
static guint64
nim_hash (const Game *game)
{
  const Nim *nim = (const Nim *) game;
  guint64 hash = hash_with (0, game->to_move);
  for (guint heap = 0; heap < nim->heap_count; heap++)
    hash += hash_with (0, 2 + nim->heaps[heap]);
  return hash;
}

static guint
nim_outcome (const Game *game)
{
  return game->to_move == SIDE_MAX ? OUTCOME_LOSS : OUTCOME_WIN;
}

static Move
nim_representative (const Game *game, Move move)
{
  const Nim *nim = (const Nim *) game;
  guint heap = 0;
  while (nim->heaps[heap] != nim->heaps[heap_of (move)])
    heap++;
  return move_of (heap, taken_by (move));
}

static const char *
nim_move_name (const Game *game G_GNUC_UNUSED, Move move, Strings *strings)
{
  return strings_printf (strings, "%u-%u", heap_of (move) + 1, taken_by (move));
}

static const char *
nim_move_phrase (const Game *game, Move move, Strings *strings)
{
  if (((const Nim *) game)->heap_count == 1)
    return strings_printf (strings, "take %u", taken_by (move));
  return nim_move_name (game, move, strings);
}

static const char *
nim_position_text (const Game *game, Strings *strings)
{
  const Nim *nim = (const Nim *) game;
  GString *text = g_string_new (NULL);
  for (guint heap = 0; heap < nim->heap_count; heap++)
    g_string_append_printf (text, "%s%u", heap ? "," : "", nim->heaps[heap]);
  return strings_take (strings, g_string_free (text, FALSE));
}

static gboolean
read_heaps (Nim *nim, Span text, GError **error)
{
  nim->most_taken = MOST_OBJECTS;
  for (Span rest = text; !span_is_empty (rest);) {
    Span item = span_trim (span_take_until (&rest, ','));
    if (span_take (&item, "take=")) {
      if (!span_to_count (item, "take", 1, MOST_OBJECTS, &nim->most_taken, error))
        return FALSE;
      continue;
    }
    if (nim->heap_count == MOST_HEAPS)
      return fail_at (item, error, "nim has at most %d heaps", MOST_HEAPS);
    if (!span_to_count (item, "a heap", 0, MOST_OBJECTS, &nim->heaps[nim->heap_count], error))
      return FALSE;
    nim->objects += nim->heaps[nim->heap_count++];
  }
  if (nim->objects == 0 || nim->objects > MOST_OBJECTS)
    return fail_at (text, error, "nim needs from 1 to %d objects in all", MOST_OBJECTS);
  return TRUE;
}

static Game *
nim_open (const GameSetup *setup, GError **error)
{
  g_autoptr (Game) game = game_new (&nim_type, sizeof (Nim), setup, error);
  Nim *nim = (Nim *) game;
  if (!game
      || !(span_is (setup->eval, "outcome")
           || game_refuse (game, setup->eval, "eval but outcome", error))
      || !read_heaps (nim, setup->arguments, error))
    return NULL;

  Strings *strings = game->store->strings;
  game->most_moves = nim->objects;
  game->title = strings_printf (strings, "Nim %s", nim_position_text (game, strings));
  if (nim->most_taken < MOST_OBJECTS)
    game->title = strings_printf (strings, "%s (take up to %u)", game->title, nim->most_taken);
  game->scoring
      = strings_printf (strings, "Score: +1 if MAX took the last object, −1 if MIN did%s.%s",
                        setup->has_depth ? ", else 0" : "",
                        nim->heap_count > 1 ? " The move 2-1 takes one from heap 2." : "");
  return g_steal_pointer (&game);
}

const GameType nim_type = {
  .name = "nim",
  .example = "nim:1,2,2",
  .open = nim_open,
  .parameters = TAKES_EVAL,
  .moves = nim_moves,
  .play = nim_play,
  .undo = nim_undo,
  .score = nim_score,
  .evaluate = nim_evaluate,
  .hash = nim_hash,
  .outcome = nim_outcome,
  .representative = nim_representative,
  .move_name = nim_move_name,
  .move_phrase = nim_move_phrase,
  .position_text = nim_position_text,
};
