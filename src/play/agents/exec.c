#include "play/agents/exec.h"

#include "games/catalogue.h"
#include "games/go/go.h"

#include <math.h>

/* A request with more moves might not fit the pipe, which is written to without waiting. */
enum { MOST_MOVES = 4000 };

/* Misère is the one game whose name does not give all its rules. */
static void
append_stakes (GString *line, const Game *game)
{
  BoardView board = game->type->board (game);
  for (guint cell = 0; cell < board.rows * board.columns; cell++)
    g_string_append_printf (line, "%s%.15g", cell ? ", " : ", \"values\": [",
                            value_to_double (board.values[cell]));
  g_string_append_printf (line, "], \"line_bonus\": %.15g",
                          value_to_double (misere_line_bonus (game)));
}

static const char *
say_request (Strings *strings, const Turn *turn, const GArray *moves)
{
  const Game *game = turn->game;
  GString *line = g_string_new (NULL);
  g_string_printf (line, "{\"game\": \"%s\", \"board\": \"%s\", \"to_move\": \"%s\", \"moves\": [",
                   game->name, game->type->position_text (game, strings),
                   side_mark (game->to_move));
  for (guint i = 0; i < moves->len; i++)
    g_string_append_printf (line, "%s\"%s\"", i ? ", " : "",
                            game->type->move_name (game, appraisal_at (moves, i)->move, strings));
  g_string_append_c (line, ']');
  if (game->type == &misere_type)
    append_stakes (line, game);
  if (turn->clock.runs)
    g_string_append_printf (line, ", \"clock\": %.3f, \"increment\": %g", turn->clock.left,
                            turn->clock.increment);
  return strings_take (strings, g_string_free (g_string_append_c (line, '}'), FALSE));
}

/* Only a name will do. A pair such as [1, 2] might count from either corner, and from 0 or 1. */
static Move
read_move (const JsonLine *reply, const Game *game, const GArray *moves, Stop *stop)
{
  g_autoptr (Strings) strings = strings_new ();
  const Literal *given = json_line_find (reply, "move");
  for (guint i = 0; given && literal_is_scalar (given) && i < moves->len; i++) {
    Move move = appraisal_at (moves, i)->move;
    if (span_is (literal_word (reply->source, given), game->type->move_name (game, move, strings)))
      return move;
  }
  *stop = (Stop){ "illegal",
                  given ? g_strdup_printf (
                      "played %s, which is not a legal move (one is \"%s\")",
                      span_brief (literal_span (reply->source, given)).text,
                      game->type->move_name (game, appraisal_at (moves, 0)->move, strings))
                        : g_strdup ("gave a reply that has no \"move\""),
                  .hint = "A reply is {\"move\": …}, with one of the request’s \"moves\"." };
  return NO_MOVE;
}

Move
exec_ask (Program *program, const Turn *turn, Stop *stop)
{
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GArray) moves = appraisals_new (turn->game);
  g_autoptr (JsonLine) reply = NULL;
  program_send (program, say_request (strings, turn, moves));
  while (!reply && !stop->cause && !turn_is_called_off (turn))
    reply = program_listen (program, turn->clock.runs ? INFINITY : turn->patience, stop);
  Move move = reply ? read_move (reply, turn->game, moves, stop) : NO_MOVE;
  if (reply && stop->cause)
    program_quote (program, stop);
  return move;
}

static char *
complain (const Stop *stop, const Game *game)
{
  g_autoptr (Report) report = report_new (FALSE);
  report_fact (report, "The position", "%s, %s to move",
               game->type->position_text (game, report->strings), side_mark (game->to_move));
  stop_report (stop, report);
  GString *text = g_string_append (g_string_new ("it "), stop->message);
  for (guint i = 0; i < report->items->len; i++) {
    if (report_item (report, i)->kind != REPORT_BREAK)
      g_string_append_printf (text, "\n%s",
                              report_item_text (report_item (report, i), report->strings));
  }
  return g_string_free (text, FALSE);
}

/* Each game has a process of its own, so that a crash costs one game and no more. */
static void
decide (Player *player, const Turn *turn, Decision *decision)
{
  g_autoptr (GError) error = NULL;
  Stop stop = { 0 };
  if (player->state || (player->state = program_start (player->agent->shared, &error)))
    decision->best.move = exec_ask (player->state, turn, &stop);
  else
    stop = (Stop){ "crashed", .message = g_strdup_printf ("did not start: %s", error->message) };
  if (stop.cause) {
    decision->concession = CONCEDES_FORFEITING;
    decision->complaint = complain (&stop, turn->game);
  }
  if (decision->best.move == NO_MOVE)
    player_clear (player);
  stop_clear (&stop);
}

static gboolean
prepare (Agent *agent, GError **error)
{
  if (go_of (agent->game))
    return fail (error, "exec cannot play Go\nUse gtp:COMMAND.");
  g_autoptr (GArray) moves = appraisals_new (agent->game);
  if (moves->len > MOST_MOVES)
    return fail (error, "exec can send %d moves at most, and there are %u", MOST_MOVES, moves->len);
  return (agent->shared = command_words (agent->arguments, "'exec:python3 agent.py'", error))
         != NULL;
}

const AgentType exec_agent = { "exec",
                               .decide = decide,
                               prepare,
                               (GDestroyNotify) g_strfreev,
                               (GDestroyNotify) program_free,
                               .takes_command = TRUE };

/* How many bytes A and B share at their starts, or for a STEP of -1 at their ends, in whole words
 * or parts of a path. An extension counts as a part. */
static gsize
shared_length (Span a, Span b, int step)
{
  const char *left = step > 0 ? a.start : a.end - 1, *right = step > 0 ? b.start : b.end - 1;
  gssize most = MIN (a.end - a.start, b.end - b.start), shared = 0;
  for (gssize i = 0; i < most && left[i * step] == right[i * step]; i++) {
    if (strchr (step > 0 ? " /" : " /.", left[i * step]))
      shared = i + 1;
  }
  return shared;
}

void
exec_give_nicknames (const GPtrArray *agents)
{
  g_autoptr (GPtrArray) programs = g_ptr_array_new ();
  for (guint i = 0; i < agents->len; i++) {
    if (((Agent *) agents->pdata[i])->type == &exec_agent)
      g_ptr_array_add (programs, agents->pdata[i]);
  }
  Agent **all = (Agent **) programs->pdata;
  gsize start = G_MAXINT, end = G_MAXINT;
  for (guint i = 1; i < programs->len; i++) {
    start = MIN (start, shared_length (all[0]->arguments, all[i]->arguments, 1));
    end = MIN (end, shared_length (all[0]->arguments, all[i]->arguments, -1));
  }
  for (guint i = 0; i < programs->len; i++) {
    gsize length = all[i]->arguments.end - all[i]->arguments.start;
    if (start + end < length)
      all[i]->nickname = g_strdup_printf ("exec:%.*s", (int) (length - start - end),
                                          all[i]->arguments.start + start);
  }
}
