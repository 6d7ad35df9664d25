/* A position as the page draws it, and an agent's move in it. */
#include "api/page/outputs.h"
#include "figure/output-spec.h"
#include "formats/read/request.h"
#include "games/board.h"
#include "play/report/pictures.h"
#include "tree/spelling.h"

static const OptionGroup own_options
    = { NULL, OPTIONS ({ "agent", FIELD (agent), "AGENT", .help = NULL },
                       { "played", FIELD (text), "MOVE", .help = NULL },
                       { "seed", FIELD (seed), "N", .help = NULL }) };

static void
analysis_free (gpointer data)
{
  Analysis *analysis = data;
  decision_clear (&analysis->decision);
  agent_free ((Agent *) analysis->agent);
  g_free (analysis);
}

static Renderer *
make_move (Job *job, GError **error)
{
  const Game *game = job->problem->game;
  const char *name = job->request->options.agent;
  if (!game || !name || game_is_over (game))
    return fail_null (error, "this needs an agent, and a game that is not over");
  const Agent *agent = agent_new ("agent", name, game, error);
  if (!agent)
    return NULL;
  Analysis *analysis = job->state = g_memdup2 (&(Analysis){ .agent = agent }, sizeof (Analysis));
  job->free_state = analysis_free;
  analysis->seed = options_seed (&job->request->options, job->request->host);
  if (!agent->type->decide)
    return fail_null (error, "this needs an agent that searches, not a human");
  if (agent->type->check_hope && !agent->type->check_hope (agent, error))
    return NULL;
  g_auto (Player) player = { agent, NULL };
  analysis_decide (analysis, &player, (Turn){ game, .detail = DETAIL_MOVES });
  return renderer_new (job->request, (Result){ &analysis_type, analysis, .problem = job->problem },
                       error);
}

const Command move_command
    = { &(const Usage){ "move",
                        .groups = GROUPS (&own_options, &position_options, &caption_options) },
        .make_result = make_move, .position_use = POSITION_TO_PLAY };

static void
write_board (Json *json, const Game *game, Strings *strings)
{
  BoardView board = game->type->board (game);
  guint count = board.rows * board.columns;
  json_open_object (json, "board");
  json_integer (json, "columns", board.columns);
  json_string (json, "cells", strings_printf (strings, "%.*s", (int) count, board.cells));
  json_boolean (json, "hasGravity", board.has_gravity);
  json_open_array (json, "columnNames");
  for (guint i = 0; i < board.columns; i++)
    json_string (json, NULL, board_column_name (&board, i, strings));
  json_close_array (json);
  json_open_array (json, "values");
  for (guint i = 0; board.values && i < count; i++)
    json_string (json, NULL, spell_number (board.values[i], game->notation, strings));
  json_close_array (json);
  json_open_array (json, "lines");
  for (guint i = 0; i < board.line_count; i++) {
    json_open_array (json, NULL);
    json_integer (json, NULL, board.lines[i].start);
    json_integer (json, NULL, board.lines[i].end);
    json_close_array (json);
  }
  json_close_array (json);
  json_close_object (json);
}

static void
write_heaps (Json *json, const Game *game)
{
  HeapsView heaps = game->type->heaps (game);
  json_open_array (json, "heaps");
  for (guint i = 0; i < heaps.count; i++)
    json_integer (json, NULL, heaps.sizes[i]);
  json_close_array (json);
}

/* Each with the cell that it marks, or the heaps that it leaves. */
static void
write_moves (Json *json, const Game *game, Strings *strings)
{
  g_autofree Move *moves = g_new (Move, game->most_moves);
  g_autoptr (Game) next = game_copy (game);
  guint count = game->type->moves (game, moves);
  json_open_array (json, "moves");
  for (guint i = 0; i < count; i++) {
    json_open_object (json, NULL);
    json_string (json, "name", game->type->move_name (game, moves[i], strings));
    json_string (json, "phrase", game_move_in_words (game, moves[i], strings));
    if (game->type->board)
      json_integer (json, "cell", moves[i]);
    if (game->type->heaps) {
      next->type->play (next, moves[i]);
      write_heaps (json, next);
      next->type->undo (next, moves[i]);
    }
    json_close_object (json);
  }
  json_close_array (json);
}

static void
write_headers (Json *json, const char *text)
{
  Source source = { TREE_FILE, (char *) text, .length = strlen (text) };
  Headers headers = { 0 };
  headers_read (&source, &headers, NULL);
  json_open_object (json, "headers");
  for (Header header = 0; header < HEADER_COUNT; header++) {
    g_autofree char *value
        = span_is_given (headers.values[header]) ? span_dup (headers.values[header]) : NULL;
    if (value)
      json_string (json, header_names[header], value);
  }
  json_close_object (json);
}

static void
write_result (Json *json, const Game *game, Strings *strings)
{
  int sign = game_result_sign (game);
  json_string (json, "result", say_game_result (strings, game));
  json_string (json, "winner", sign == 0 ? NULL : side_mark (sign > 0 ? SIDE_MAX : SIDE_MIN));
  json_boolean (json, "isScored", game->type->score_sum != NULL);
}

void
json_position (Json *json, const Problem *problem)
{
  const Game *game = problem->game;
  g_autoptr (Strings) strings = strings_new ();
  json_open_object (json, "position");
  write_headers (json, problem->tree->position);
  json_string (json, "rules", game->plain_rules ? game->plain_rules : game->scoring);
  if (game_is_over (game))
    write_result (json, game, strings);
  if (game->type->board)
    write_board (json, game, strings);
  if (game->type->heaps)
    write_heaps (json, game);
  write_moves (json, game, strings);
  json_close_object (json);
}
