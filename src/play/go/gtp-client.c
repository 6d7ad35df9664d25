/* The agent gtp:COMMAND: another program plays. */
#include "play/go/engine.h"
#include "play/go/guided.h"
#include "play/go/referee.h"
#include "play/program.h"

typedef struct {
  Engine *engine;
  GPtrArray *told; /* the commands that have set up its board */
  gboolean knows_clock;
} Client;

static void
client_free (gpointer data)
{
  Client *client = data;
  g_clear_pointer (&client->engine, engine_free);
  g_ptr_array_unref (client->told);
  g_free (client);
}

static char *
play_command (const Game *game, Side side, Move move)
{
  g_autoptr (Strings) strings = strings_new ();
  return g_strdup_printf ("play %s %s", side == SIDE_MAX ? "b" : "w",
                          game->type->move_name (game, move, strings));
}

static GPtrArray *
commands_for (const Go *go)
{
  GPtrArray *commands = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (commands, g_strdup_printf ("boardsize %d", go->board.size));
  g_ptr_array_add (commands, g_strdup ("clear_board"));
  g_ptr_array_add (commands, g_strdup_printf ("komi %g", (double) go->komi / GO_UNIT));
  g_autoptr (Game) beginning = go_beginning (go);
  for (Move cell = 0; cell < go_pass (go); cell++) {
    char mark = go_of (beginning)->cells[cell];
    if (mark != '.')
      g_ptr_array_add (commands, play_command (beginning, mark == 'X' ? SIDE_MAX : SIDE_MIN, cell));
  }
  for (const GoPly *ply = go->plies; ply < go->plies + go->ply_count; ply++)
    g_ptr_array_add (commands, play_command (beginning, go_side (ply->colour),
                                             go_cell (&go->board, ply->vertex)));
  return commands;
}

static gboolean
tell (const Client *client, const Turn *turn, const char *command, GError **error)
{
  g_autofree char *answer = engine_ask (client->engine, turn, command, error);
  return answer != NULL;
}

/* Sends what the engine has not heard yet, or, after an undo, the whole game again. */
static gboolean
bring_up_to_date (Client *client, const Turn *turn, GError **error)
{
  g_autoptr (GPtrArray) heard = client->told;
  GPtrArray *commands = client->told = commands_for (go_of (turn->game));
  guint same = 0;
  while (same < MIN (heard->len, commands->len)
         && g_str_equal (heard->pdata[same], commands->pdata[same]))
    same++;
  for (guint i = same == heard->len ? same : 0; i < commands->len; i++) {
    if (!tell (client, turn, commands->pdata[i], error))
      return FALSE;
  }
  return TRUE;
}

static Client *
client_at (Player *player, const Turn *turn, GError **error)
{
  if (!player->state)
    player->state = g_memdup2 (&(Client){ engine_start (player->agent->shared, error),
                                          g_ptr_array_new_with_free_func (g_free), FALSE },
                               sizeof (Client));
  Client *client = player->state;
  return client->engine && bring_up_to_date (client, turn, error) ? client : NULL;
}

/* GTP has no increment and no fractions, and an engine need not know these commands at all. */
static void
tell_time (Client *client, const Turn *turn, const char *colour)
{
  g_autofree char *settings = g_strdup_printf ("time_settings %.0f 0 0", ceil (turn->clock.left));
  g_autofree char *left = g_strdup_printf ("time_left %s %.0f 0", colour, floor (turn->clock.left));
  if (!client->knows_clock)
    tell (client, turn, settings, NULL);
  client->knows_clock = TRUE;
  tell (client, turn, left, NULL);
}

static gboolean
ask_for_move (Client *client, const Turn *turn, Decision *decision, GError **error)
{
  const Go *go = go_of (turn->game);
  gboolean is_black = go->game.to_move == SIDE_MAX;
  if (turn->clock.runs)
    tell_time (client, turn, is_black ? "b" : "w");
  g_autofree char *answer
      = engine_ask (client->engine, turn, is_black ? "genmove b" : "genmove w", error);
  if (!answer)
    return FALSE;
  if (g_ascii_strcasecmp (answer, "resign") == 0) {
    decision->concession = CONCEDES_RESIGNING;
    return TRUE;
  }
  Move move = go_parse_move (go, answer);
  const char *refusal = move == NO_MOVE ? "that is no point of the board" : go_refusal (go, move);
  if (refusal)
    return fail (error, "its move '%s' is illegal: %s", span_brief (span_of (answer)).text,
                 refusal);
  g_ptr_array_add (client->told,
                   play_command (turn->game, go->game.to_move, decision->best.move = move));
  return TRUE;
}

static void
decide (Player *player, const Turn *turn, Decision *decision)
{
  g_autoptr (GError) error = NULL;
  Client *client = client_at (player, turn, &error);
  if (client && ask_for_move (client, turn, decision, &error))
    return;
  player_clear (player);
  if (!error)
    return;
  decision->concession = CONCEDES_FORFEITING;
  decision->complaint = g_strdup (error->message);
}

static void
ask_for_claim (Player *player, const Turn *turn, DeadList *claim)
{
  const Go *go = go_of (turn->game);
  Client *client = client_at (player, turn, NULL);
  g_autofree char *answer
      = client ? engine_ask (client->engine, turn, "final_status_list dead", NULL) : NULL;
  g_auto (GStrv) names = g_strsplit_set (answer ? answer : "", " \n", -1);
  claim->is_made = answer != NULL;
  for (char **name = names; *name; name++) {
    Move move = go_parse_move (go, *name);
    if (move != NO_MOVE && move != go_pass (go))
      claim->is_dead[move] = TRUE;
  }
}

static gboolean
prepare (Agent *agent, GError **error)
{
  return agent_needs_go (agent, error)
         && (agent->shared = command_words (agent->arguments, "'gtp:gnugo --mode gtp'", error));
}

const AgentType gtp_agent = { "gtp",
                              .decide = decide,
                              prepare,
                              (GDestroyNotify) g_strfreev,
                              client_free,
                              .takes_command = TRUE,
                              .claim = ask_for_claim };
