#include "games/game.h"

#include "games/place.h"

static void
store_clear (gpointer data)
{
  GameStore *store = data;
  value_pool_free (store->pool);
  g_string_chunk_free (store->strings);
  g_ptr_array_unref (store->tables);
}

static gboolean
read_side (Span text, Side *side, GError **error)
{
  if (!span_is_given (text) || span_is (text, "X") || span_is (text, "max"))
    *side = SIDE_MAX;
  else if (span_is (text, "O") || span_is (text, "0") || span_is (text, "min"))
    *side = SIDE_MIN;
  else
    return fail_at (text, error, "the side to move is X or O, not '%s'", span_brief (text).text);
  return TRUE;
}

static gboolean
check_parameters (const Game *game, const GameSetup *setup, GError **error)
{
  guint takes = game->type->parameters;
  return (takes & TAKES_KOMI || game_refuse (game, setup->komi, "komi", error))
         && (takes & TAKES_BOARD || game_refuse (game, setup->board, "board", error))
         && (takes & TAKES_VALUES || game_refuse (game, setup->values, "values", error))
         && (takes & TAKES_LINE_BONUS || game_refuse (game, setup->line_bonus, "line-bonus", error))
         && (takes & TAKES_EVAL || game_refuse (game, setup->eval, "eval", error));
}

gpointer
game_new (const GameType *type, gsize size, const GameSetup *setup, GError **error)
{
  g_autoptr (Game) game = g_malloc0 (size);
  *game = (Game){
    .type = type, .size = size, .outcomes = WIN_DRAW_LOSS, .store = g_atomic_rc_box_new0 (GameStore)
  };
  game->store->pool = value_pool_new ();
  game->store->strings = strings_new ();
  game->store->tables = g_ptr_array_new_with_free_func (g_free);
  game->evaluation = game_keep (
      game, g_memdup2 (&(Evaluation){ VALUE_ONE, .decisive = 1 }, sizeof (Evaluation)));
  if (!read_side (setup->to_move, &game->to_move, error) || !check_parameters (game, setup, error))
    return NULL;
  return g_steal_pointer (&game);
}

gpointer
game_keep (Game *game, gpointer table)
{
  g_ptr_array_add (game->store->tables, table);
  return table;
}

Game *
game_copy (const Game *game)
{
  Game *copy = g_malloc (game->size);
  game_assign (copy, game);
  copy->store = g_atomic_rc_box_acquire (game->store);
  return copy;
}

void
game_free (Game *game)
{
  g_atomic_rc_box_release_full (game->store, store_clear);
  g_free (game);
}

gboolean
game_refuse (const Game *game, Span parameter, const char *name, GError **error)
{
  return !span_is_given (parameter)
         || fail_at (parameter, error, "%s takes no %s", game->type->name, name);
}

gboolean
game_move_is (const Game *game, Move move, const char *text)
{
  g_autoptr (Strings) strings = strings_new ();
  const GameType *type = game->type;
  const char *phrase = type->move_phrase (game, move, strings);
  int place = place_named (span_of (phrase));
  return g_ascii_strcasecmp (text, type->move_name (game, move, strings)) == 0
         || g_ascii_strcasecmp (text, phrase) == 0
         || (place != NO_PLACE && place == place_named (span_of (text)))
         || (type->move_coordinates
             && g_ascii_strcasecmp (text, type->move_coordinates (game, move, strings)) == 0);
}

const char *
game_spell_move (const Game *game, Move move, Strings *strings)
{
  const char *name = game->type->move_name (game, move, strings);
  return game->type->move_coordinates ? strings_printf (
             strings, "%s or %s", name, game->type->move_coordinates (game, move, strings))
                                      : name;
}

/* "2 (top right) and 4 (centre)". A long list ends with how many more there are. */
static const char *
list_moves (const Game *game, const Move *moves, guint count, Strings *strings)
{
  enum { MOST_LISTED = 16 };
  const char *items[MOST_LISTED];
  guint listed = count <= MOST_LISTED ? count : MOST_LISTED / 2;
  for (guint i = 0; i < listed; i++) {
    const char *name = game->type->move_name (game, moves[i], strings),
               *phrase = game->type->move_phrase (game, moves[i], strings);
    items[i]
        = g_str_equal (name, phrase) ? name : strings_printf (strings, "%s (%s)", name, phrase);
  }
  if (listed < count)
    items[listed] = strings_printf (strings, "%s more", strings_count (strings, count - listed));
  return strings_list (strings, items, listed + (listed < count), "and");
}

gboolean
game_read_move (const Game *game, Span text, Move *move, GError **error)
{
  g_autofree char *name = span_dup (text);
  g_autofree Move *moves = g_new (Move, game->most_moves);
  guint count = game->type->moves (game, moves);
  for (guint i = 0; i < count; i++) {
    *move = moves[i];
    if (game_move_is (game, *move, name))
      return TRUE;
  }
  const char *why = count == 0                ? "the game is over"
                    : game->type->why_illegal ? game->type->why_illegal (game, name)
                                              : NULL;
  if (why)
    return fail_at (text, error, "'%s' is not a legal move: %s", span_brief (text).text, why);
  g_autoptr (Strings) strings = strings_new ();
  return fail_at (text, error, "'%s' is not a legal move\nThe legal %s %s.", span_brief (text).text,
                  count == 1 ? "move is" : "moves are", list_moves (game, moves, count, strings));
}

gboolean
game_is_over (const Game *game)
{
  g_autofree Move *moves = g_new (Move, game->most_moves);
  return game->type->moves (game, moves) == 0;
}

int
game_result_sign (const Game *game)
{
  if (!game->outcomes.is_scaled)
    return (int) game->type->outcome (game) - OUTCOME_DRAW;
  g_autoptr (ValuePool) pool = value_pool_new ();
  return value_sign (game->type->score (game, pool));
}

Value
game_count_in_points (Game *game, const Value *scores, guint count, IntScore *points)
{
  const IntScore most = INT_SCORE_LIMIT >> 12;
  ValuePool *pool = game->store->pool;
  Value unit = VALUE_ONE;
  for (guint i = 0; i < count; i++)
    unit = value_common_unit (pool, unit, scores[i]);
  for (guint i = 0; i < count; i++) {
    double scaled = value_to_double (value_multiply (pool, scores[i], unit));
    if (scaled > most || scaled < -most)
      return VALUE_NONE;
    points[i] = (IntScore) scaled;
  }
  return unit;
}

Value
game_value_of (const Game *game, IntScore points, ValuePool *pool)
{
  if (game->type->value_of)
    return game->type->value_of (game, points, pool);
  return value_divide (pool, value_from_double (pool, (double) points), game->evaluation->unit);
}
