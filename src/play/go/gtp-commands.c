/* The commands of GTP. Their error messages are the protocol's own. */
#include "formats/sgf.h"
#include "games/board.h"
#include "games/catalogue.h"
#include "games/go/handicap.h"
#include "play/go/gtp-session.h"
#include "play/go/referee.h"

typedef struct {
  GtpServer *server;
  char **arguments;
  GString *reply;
  Strings *strings;
  GError **error;
} Call;

static gboolean
answer (const Call *call, const char *text)
{
  g_string_append (call->reply, text);
  return TRUE;
}

static gboolean
fail_syntax (const Call *call)
{
  return fail (call->error, "syntax error");
}

static gboolean
read_count (const Call *call, guint index, guint *count)
{
  guint64 number = 0;
  gboolean is_count
      = g_ascii_string_to_unsigned (call->arguments[index], 10, 0, G_MAXINT, &number, NULL);
  *count = number;
  return is_count || fail_syntax (call);
}

static gboolean
read_side (const Call *call, Side *side)
{
  Span word = span_of (call->arguments[0]);
  *side = span_is (word, "b") || span_is (word, "black") ? SIDE_MAX : SIDE_MIN;
  return *side == SIDE_MAX || span_is (word, "w") || span_is (word, "white") || fail_syntax (call);
}

static const char *
name_move (const Call *call, Move move)
{
  const char *name = go_type.move_name (&call->server->go->game, move, call->strings);
  return move == go_pass (call->server->go)
             ? name
             : strings_take (call->strings, g_ascii_strup (name, -1));
}

static void
list_vertex (const Call *call, Move cell)
{
  g_string_append_printf (call->reply, "%s%s", call->reply->len ? " " : "", name_move (call, cell));
}

static gboolean
quit (const Call *call)
{
  return call->server->has_quit = TRUE;
}

static gboolean
clear_board (const Call *call)
{
  GtpServer *server = call->server;
  char cells[GO_MOST_CELLS];
  go_set_up (server->go, memset (cells, '.', sizeof cells));
  server->go->game.to_move = SIDE_MAX;
  server->clocks[SIDE_MAX] = server->clocks[SIDE_MIN] = server->setup.terms.clock;
  server->setup.terms.settled = ++server->setup.terms.game_number;
  player_clear (&server->player);
  return TRUE;
}

/* Makes the board an empty one of SIZE. FALSE if the rules or the agent cannot have that. */
static gboolean
resize (const Call *call, guint size)
{
  GtpServer *server = call->server;
  if ((int) size == server->go->board.size)
    return clear_board (call);
  GameSetup setup = { .arguments = span_of (strings_printf (call->strings, "%u", size)),
                      .eval = server->setup.eval };
  g_autoptr (Game) game = size >= 2 && size <= GO_MOST_SIDE ? go_type.open (&setup, NULL) : NULL;
  if (game)
    game->depth = server->go->game.depth;
  Agent *agent = game ? agent_new ("agent", server->setup.agent, game, NULL) : NULL;
  if (!agent)
    return FALSE;
  if (server->setup.has_komi)
    ((Go *) game)->komi = server->go->komi;
  player_clear (&server->player);
  agent_free (server->agent);
  game_free (&server->go->game);
  server->player.agent = server->agent = agent;
  server->go = (Go *) g_steal_pointer (&game);
  return clear_board (call);
}

static gboolean
boardsize (const Call *call)
{
  guint size;
  return read_count (call, 0, &size)
         && (resize (call, size) || fail (call->error, "unacceptable size"));
}

static gboolean
komi (const Call *call)
{
  g_autoptr (Source) text
      = source_from_bytes ("komi", call->arguments[0], strlen (call->arguments[0]), NULL);
  if (!text || !go_read_komi (source_span (text), &call->server->go->komi, NULL))
    return fail_syntax (call);
  return call->server->setup.has_komi = TRUE;
}

/* Either colour may move at any time, even after two passes. */
static gboolean
play (const Call *call)
{
  Go *go = call->server->go;
  Side side, before = go->game.to_move;
  if (!read_side (call, &side))
    return FALSE;
  const char *vertex = call->arguments[1];
  Move move = go_parse_move (go, vertex);
  if (move == NO_MOVE && !(g_ascii_isalpha (vertex[0]) && g_ascii_isdigit (vertex[1])))
    return fail_syntax (call);
  go->game.to_move = side;
  if (move != NO_MOVE && !go_replay_refusal (go, move)) {
    go_play (&go->game, move);
    return TRUE;
  }
  go->game.to_move = before;
  return fail (call->error, "illegal move");
}

static void
charge_clock (GtpServer *server, Clock *clock, double seconds)
{
  clock->left += clock->increment - seconds;
  if (server->overtime.runs && (clock->left < server->overtime.left || clock->increment > 0))
    *clock = server->overtime;
}

static gboolean
genmove (const Call *call)
{
  GtpServer *server = call->server;
  Game *game = &server->go->game;
  Side side;
  if (!read_side (call, &side))
    return FALSE;
  game->to_move = side;
  if (game_is_over (game)) {
    if (!go_refusal (server->go, go_pass (server->go)))
      go_play (game, go_pass (server->go));
    return answer (call, "pass");
  }
  g_autoptr (Game) start = server->agent->game;
  server->agent->game = agent_copy_position (server->agent, game);
  if (!server->setup.is_forced && server->agent->type->check_hope
      && !server->agent->type->check_hope (server->agent, call->error))
    return FALSE;

  Turn turn = server->setup.terms;
  turn.game = game;
  turn.random = &server->random;
  turn.clock = server->clocks[side];
  g_auto (Decision) decision = player_decide (&server->player, turn);
  charge_clock (server, &server->clocks[side], decision.seconds);
  if (decision.complaint)
    return fail (call->error, "%s gave no move, as %s", agent_name (server->agent),
                 decision.complaint);
  if (decision.concession != CONCEDES_NOT || decision.best.move == NO_MOVE)
    return answer (call, "resign");
  go_play (game, decision.best.move);
  return answer (call, name_move (call, decision.best.move));
}

static gboolean
undo (const Call *call)
{
  Go *go = call->server->go;
  if (go->ply_count == 0)
    return fail (call->error, "cannot undo");
  go_undo (&go->game, go_cell (&go->board, go_recent (go, 0)));
  return TRUE;
}

static gboolean
showboard (const Call *call)
{
  BoardView board = go_type.board (&call->server->go->game);
  return answer (call, "\n") && answer (call, board_diagram (&board, NO_MOVE, call->strings));
}

/* SECONDS for STONES moves, spread evenly over them; or for the whole game, if STONES is 0. */
static Clock
clock_of (guint seconds, guint stones)
{
  return stones ? (Clock){ (double) seconds / stones, (double) seconds / stones, TRUE }
                : (Clock){ MAX (seconds, 0.5), 0, TRUE };
}

static gboolean
time_settings (const Call *call)
{
  GtpServer *server = call->server;
  guint main_time, period, stones;
  if (!read_count (call, 0, &main_time) || !read_count (call, 1, &period)
      || !read_count (call, 2, &stones))
    return FALSE;
  server->overtime = period > 0 && stones > 0 ? clock_of (period, stones) : (Clock){ 0 };
  server->setup.terms.clock
      = main_time == 0 || (period > 0 && stones == 0) ? server->overtime : clock_of (main_time, 0);
  server->clocks[SIDE_MAX] = server->clocks[SIDE_MIN] = server->setup.terms.clock;
  return TRUE;
}

static gboolean
time_left (const Call *call)
{
  Side side;
  guint seconds, stones;
  if (!read_side (call, &side) || !read_count (call, 1, &seconds) || !read_count (call, 2, &stones))
    return FALSE;
  call->server->clocks[side] = clock_of (seconds, seconds > 0 ? stones : 0);
  return TRUE;
}

static gboolean
check_empty (const Call *call)
{
  const Go *go = call->server->go;
  return (int) go->board.empty_count == go_pass (go) || fail (call->error, "board not empty");
}

static gboolean
place_handicap (const Call *call, guint most)
{
  Go *go = call->server->go;
  guint count;
  if (!read_count (call, 0, &count) || !check_empty (call))
    return FALSE;
  if (count < 2 || count > most)
    return fail (call->error, "invalid number of stones");
  char cells[GO_MOST_CELLS];
  handicap_place (go->board.size, count, cells);
  go_set_up (go, cells);
  go->game.to_move = SIDE_MIN;
  for (Move cell = 0; cell < go_pass (go); cell++) {
    if (cells[cell] != '.')
      list_vertex (call, cell);
  }
  return TRUE;
}

static gboolean
fixed_handicap (const Call *call)
{
  return place_handicap (call, handicap_most_fixed (call->server->go->board.size));
}

static gboolean
place_free_handicap (const Call *call)
{
  return place_handicap (call, go_pass (call->server->go) - 1);
}

static gboolean
set_free_handicap (const Call *call)
{
  Go *go = call->server->go;
  char cells[GO_MOST_CELLS];
  if (!check_empty (call))
    return FALSE;
  memcpy (cells, go->cells, sizeof cells);
  for (char **vertex = call->arguments; *vertex; vertex++) {
    Move move = go_parse_move (go, *vertex);
    if (move == NO_MOVE || move == go_pass (go) || cells[move] != '.'
        || vertex - call->arguments + 1 == go_pass (go))
      return fail (call->error, "bad vertex list");
    cells[move] = 'X';
  }
  go_set_up (go, cells);
  go->game.to_move = SIDE_MIN;
  return TRUE;
}

/* The position in the record at PATH after UNTIL moves, or after all if it has fewer. */
static Problem *
read_record (Host *host, const char *path, const char *until, GError **error)
{
  g_autoptr (Source) record = host_read_source (host, path, problem_source_from_bytes, error);
  if (!record)
    return NULL;
  if (!sgf_is (source_span (record)))
    return fail_null (error, "%s is not an SGF record", path);
  g_autoptr (Source) count = source_from_bytes ("until", until, strlen (until), NULL);
  g_autoptr (Messages) remarks = messages_new ();
  ReadOptions whole = { .use = POSITION_TO_PLAY, .remarks = remarks }, part = whole;
  part.overrides[HEADER_UNTIL] = source_span (count);
  Problem *problem = problem_read (record, &part, NULL);
  if (!problem)
    problem = problem_read (record, &whole, error);
  host_tell_all (host, remarks);
  return problem;
}

/* The moves are played one by one, so that they can be undone. */
static void
copy_game (Go *go, const Go *model)
{
  g_autoptr (Game) beginning = go_beginning (model);
  go_set_up (go, go_of (beginning)->cells);
  go->game.to_move = beginning->to_move;
  go->komi = model->komi;
  for (guint i = 0; i < model->ply_count; i++)
    go_play (&go->game, go_cell (&go->board, model->plies[i].vertex));
}

/* The second argument is the number of the first move that is not played. */
static gboolean
loadsgf (const Call *call)
{
  Host *host = call->server->setup.host;
  guint next = G_MAXINT;
  if (call->arguments[1] && !read_count (call, 1, &next))
    return FALSE;
  const char *path = call->arguments[0],
             *until = strings_printf (call->strings, "%u", MAX (next, 1) - 1);
  g_autoptr (GError) cause = NULL;
  /* Standard input holds the commands. */
  g_autoptr (Problem) problem
      = host && !g_str_equal (path, "-") ? read_record (host, path, until, &cause) : NULL;
  if (cause)
    host_note (host, "%s", cause->message);
  if (!problem || !resize (call, go_of (problem->game)->board.size))
    return fail (call->error, "cannot load file");
  copy_game (call->server->go, go_of (problem->game));
  return TRUE;
}

static gboolean
final_score (const Call *call)
{
  g_autoptr (Game) cleared = referee_clear_dead (call->server->go, NULL);
  return answer (call, go_say_result (go_of (cleared), call->strings));
}

/* Stones in seki count as alive. */
static gboolean
final_status_list (const Call *call)
{
  const Go *go = call->server->go;
  Span status = span_of (call->arguments[0]);
  if (!span_is (status, "dead") && !span_is (status, "alive"))
    return span_is (status, "seki") || fail_syntax (call);
  g_autoptr (Game) cleared = referee_clear_dead (go, NULL);
  for (Move cell = 0; cell < go_pass (go); cell++) {
    if (go->cells[cell] != '.' && (go_of (cleared)->cells[cell] == '.') == span_is (status, "dead"))
      list_vertex (call, cell);
  }
  return TRUE;
}

static gboolean known_command (const Call *call);
static gboolean list_commands (const Call *call);

// clang-format off
#define COMMAND(function, count) { #function, function, .arguments = (count) }
// clang-format on

static const struct GtpCommand {
  const char *name;
  gboolean (*run) (const Call *call);
  guint arguments;          /* at least */
  const char *fixed_answer; /* for a command without a function */
} commands[] = {
  { "protocol_version", .fixed_answer = "2" },
  { "name", .fixed_answer = PACKAGE_NAME },
  { "version", .fixed_answer = PACKAGE_VERSION },
  COMMAND (known_command, 1),
  COMMAND (list_commands, 0),
  COMMAND (quit, 0),
  COMMAND (boardsize, 1),
  COMMAND (clear_board, 0),
  COMMAND (komi, 1),
  COMMAND (play, 2),
  COMMAND (genmove, 1),
  COMMAND (undo, 0),
  COMMAND (showboard, 0),
  COMMAND (time_settings, 3),
  COMMAND (time_left, 3),
  COMMAND (fixed_handicap, 1),
  COMMAND (place_free_handicap, 1),
  COMMAND (set_free_handicap, 2),
  COMMAND (loadsgf, 1),
  COMMAND (final_score, 0),
  COMMAND (final_status_list, 1),
};

static const struct GtpCommand *
find_command (const char *word)
{
  for (gsize i = 0; word && i < G_N_ELEMENTS (commands); i++) {
    if (g_str_equal (word, commands[i].name))
      return &commands[i];
  }
  return NULL;
}

static gboolean
known_command (const Call *call)
{
  return answer (call, find_command (call->arguments[0]) ? "true" : "false");
}

static gboolean
list_commands (const Call *call)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (call->reply, "%s%s", i ? "\n" : "", commands[i].name);
  return TRUE;
}

gboolean
gtp_execute (GtpServer *server, char **words, GString *reply, GError **error)
{
  g_autoptr (Strings) strings = strings_new ();
  const struct GtpCommand *command = find_command (words[0]);
  if (!command)
    return fail (error, "unknown command");
  Call call = { server, words + 1, reply, strings, error };
  if (g_strv_length (call.arguments) < command->arguments)
    return fail_syntax (&call);
  return command->run ? command->run (&call) : answer (&call, command->fixed_answer);
}
