#include "games/catalogue.h"

#include "base/suggest.h"

static const GameType *const games[]
    = { &misere_type,  &tictactoe_type, &mnk_type,    &connect4_type,
        &connect_type, &nim_type,       &grundy_type, &go_type };

static const GameType *
find_type (Span name, GError **error)
{
  if (span_is (name, "misère"))
    return &misere_type;
  if (span_is (name, "tic-tac-toe"))
    return &tictactoe_type;

  const char *examples[G_N_ELEMENTS (games) + 1] = { NULL };
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    if (span_is (name, games[i]->name))
      return games[i];
    examples[i] = games[i]->example;
  }
  g_autofree char *fix = suggest_fix (span_brief (name).text, examples);
  return fail_null_at (name, error, "unknown game '%s'\n%s", span_brief (name).text, fix);
}

const char *
game_example (gsize index)
{
  return index < G_N_ELEMENTS (games) ? games[index]->example : NULL;
}

static const char *
say_name (const Game *game, Span arguments)
{
  GString *name = g_string_new (game->type->name);
  if (!span_is_empty (arguments))
    g_string_append_c (name, ':');
  for (const char *byte = arguments.start; byte < arguments.end; byte++) {
    if (!g_ascii_isspace (*byte))
      g_string_append_c (name, *byte);
  }
  return strings_take (game->store->strings, g_string_free (name, FALSE));
}

Game *
game_open (GameSetup setup, GError **error)
{
  setup.arguments = setup.game;
  const GameType *type = find_type (span_trim (span_take_until (&setup.arguments, ':')), error);
  if (!type)
    return NULL;
  gboolean takes_arguments = strchr (type->example, ':') != NULL;
  if (takes_arguments == span_is_empty (setup.arguments))
    return fail_null_at (setup.arguments, error, "%s %s\nWrite it as in '%s'.", type->name,
                         takes_arguments ? "needs its size" : "takes no arguments", type->example);
  Game *game = type->open (&setup, error);
  if (game)
    game->name = say_name (game, setup.arguments);
  return game;
}
