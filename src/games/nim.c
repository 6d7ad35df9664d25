/* Nim: take objects from one heap. A player with no move loses, or in misère play wins. */
#include "base/limits.h"
#include "games/catalogue.h"
#include "games/heaps.h"

/* A game can last as many moves as it has objects. */
enum { MOST_HEAPS = 64, MOST_OBJECTS = LIMIT_DEPTH };

typedef struct {
  Game game;
  guint heap_count;
  const guint *takes; /* the numbers that may be taken, in rising order; then G_MAXUINT */
  int last_move;      /* what it is worth to make it: 1, or -1 in misère play */
  guint most_stuck;   /* with more objects than this, some heap is large enough for a move */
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
  Move *end = moves;
  for (guint heap = 0, count = nim->objects > 0 ? nim->heap_count : 0; heap < count; heap++) {
    guint size = nim->heaps[heap];
    for (const guint *taken = nim->takes; *taken <= size; taken++)
      *end++ = move_of (heap, *taken);
  }
  return end - moves;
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
  const Nim *nim = (const Nim *) game;
  if (nim->objects > nim->most_stuck)
    return 0;
  for (guint heap = 0; nim->objects > 0 && heap < nim->heap_count; heap++) {
    if (nim->heaps[heap] >= nim->takes[0])
      return 0;
  }
  return game->to_move == SIDE_MAX ? -nim->last_move : nim->last_move;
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
  return OUTCOME_DRAW + nim_evaluate (game);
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
nim_move_in_words (const Game *game G_GNUC_UNUSED, Move move, Strings *strings)
{
  return strings_printf (strings, "%u from heap %u", taken_by (move), heap_of (move) + 1);
}

static HeapsView
nim_heaps (const Game *game)
{
  const Nim *nim = (const Nim *) game;
  return (HeapsView){ nim->heap_count, nim->heaps };
}

/* TEXT is "3" for up to three, or "1/4/5" for only those. If it is not given, any number will do.
 */
static gboolean
read_takes (Nim *nim, Span text, const char **rule, GError **error)
{
  gboolean is_set = span_is_given (text) && memchr (text.start, '/', text.end - text.start);
  g_autofree gboolean *is_listed = g_new0 (gboolean, MOST_OBJECTS + 1);
  guint most = span_is_given (text) ? 0 : nim->objects;
  for (Span rest = text, item = { 0 }; item.end != text.end;) {
    guint taken;
    item = span_take_until (&rest, '/');
    if (!span_to_count (item, "take", 1, MOST_OBJECTS, &taken, error))
      return FALSE;
    is_listed[taken] = TRUE;
    most = MAX (most, taken);
  }

  Strings *strings = nim->game.store->strings;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  guint *next = game_keep (&nim->game, g_new (guint, most + 1));
  nim->takes = next;
  for (guint taken = 1; taken <= most; taken++) {
    if (is_set && is_listed[taken])
      g_ptr_array_add (names, (gpointer) strings_printf (strings, "%u", taken));
    if (!is_set || is_listed[taken])
      *next++ = taken;
  }
  *next = G_MAXUINT;
  *rule = is_set ? strings_printf (
              strings, " (take %s)",
              strings_list (strings, (const char **) names->pdata, names->len, "or"))
          : span_is_given (text) ? strings_printf (strings, " (take up to %u)", most)
                                 : "";
  return TRUE;
}

static gboolean
read_heap (Nim *nim, Span text, GError **error)
{
  if (!span_is_empty (text) && g_ascii_isalpha (*text.start))
    return fail_at (
        text, error,
        "nim has no rule '%s'\nIts rules are written as in take=3, take=1/4/5 and misere.",
        span_brief (text).text);
  if (nim->heap_count == MOST_HEAPS)
    return fail_at (text, error, "nim has at most %d heaps", MOST_HEAPS);
  if (!span_to_count (text, "a heap", 0, MOST_OBJECTS, &nim->heaps[nim->heap_count], error))
    return FALSE;
  nim->objects += nim->heaps[nim->heap_count++];
  return TRUE;
}

/* Reads the heaps and the rule of the last move, and finds the text of TAKES. */
static gboolean
read_arguments (Nim *nim, Span text, Span *takes, GError **error)
{
  nim->last_move = 1;
  for (Span rest = text; !span_is_empty (rest);) {
    Span item = span_trim (span_take_until (&rest, ','));
    if (span_is_among (item, "misere misère"))
      nim->last_move = -1;
    else if (!span_take (&item, "take=")) {
      if (!read_heap (nim, item, error))
        return FALSE;
    } else if (span_is_given (*takes))
      return fail_at (item, error, "take is given twice\nWrite a set of moves as in take=1/4/5.");
    else
      *takes = item;
  }
  if (nim->objects == 0 || nim->objects > MOST_OBJECTS)
    return fail_at (text, error, "nim needs from 1 to %d objects in all", MOST_OBJECTS);
  return TRUE;
}

/* If one object cannot be taken alone, the game may end with some left. */
static const char *
describe_scoring (const Nim *nim, gboolean has_depth)
{
  gboolean is_misere = nim->last_move < 0;
  return strings_printf (
      nim->game.store->strings, "Score: +1 if %s %s, −1 if %s did%s.%s", is_misere ? "MIN" : "MAX",
      nim->takes[0] == 1 ? "took the last object" : "made the last possible move",
      is_misere ? "MAX" : "MIN", has_depth ? ", else 0" : "",
      nim->heap_count > 1 ? " The move 2-1 takes one from heap 2." : "");
}

static Game *
nim_open (const GameSetup *setup, GError **error)
{
  g_autoptr (Game) game = game_new (&nim_type, sizeof (Nim), setup, error);
  Nim *nim = (Nim *) game;
  Span takes = { 0 };
  const char *rule;
  if (!game || !heaps_check_evaluation (game, setup, error)
      || !read_arguments (nim, setup->arguments, &takes, error)
      || !read_takes (nim, takes, &rule, error))
    return NULL;

  Strings *strings = game->store->strings;
  nim->most_stuck = nim->heap_count * (nim->takes[0] - 1);
  game->most_moves = nim->objects;
  game->title = strings_printf (strings, "%s %s%s", nim->last_move < 0 ? "Misère nim" : "Nim",
                                heaps_position_text (game, strings), rule);
  game->scoring = describe_scoring (nim, setup->has_depth);
  game->rules = strings_printf (
      strings,
      "%s: MAX and MIN take turns to remove objects from one heap, until there is no move. Take "
      "the moves by the heaps from the left, and on each heap the smallest first.",
      game->title);
  game->plain_rules = strings_printf (
      strings, "Take turns to remove %s from one heap%s. Whoever %s %s.",
      *rule ? "objects" : "as many objects as you like", rule,
      nim->takes[0] == 1 ? "takes the very last object" : "makes the last possible move",
      nim->last_move < 0 ? "loses" : "wins");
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
  .move_in_words = nim_move_in_words,
  .position_text = heaps_position_text,
  .heaps = nim_heaps,
};
