/* The judgement of a move, with the lines of play that bear it out. */
#include "api/page/outputs.h"
#include "play/judgement.h"

static const char *const outlook_names[] = { "loss", "unknown", "draw", "win" };
static const char *const merit_names[] = { "sound", "mistake", "suspect", "open" };

/* A leaf needs a value, so an unknown one gets 0, and a name that says that it is unproved. */
static const int outlook_values[] = { -1, 0, 0, 1 };

/* Writes the line that starts with FIRST, and adds it as a branch to TREE, which is an outline. */
static void
write_line (Json *json, const Judgement *judgement, JudgedMove first, GString *tree)
{
  const Game *game = judgement->game;
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GArray) line = judgement_line (judgement, first);
  json_open_array (json, NULL);
  for (guint i = 0; i < line->len; i++) {
    Move move = g_array_index (line, Move, i);
    json_string (json, NULL, game->type->move_name (game, move, strings));
    g_string_append_printf (tree, "\n%*s\"%s\" ->", 2 * (int) (i + 1), "",
                            game_move_in_words (game, move, strings));
  }
  json_close_array (json);
  g_string_append_printf (tree, " %s= %d", first.outlook == OUTLOOK_UNKNOWN ? "unproved " : "",
                          side_sign (game->to_move) * outlook_values[first.outlook]);
}

static void
write_lines (Json *json, const Judgement *judgement)
{
  gboolean shows_best = judgement->merit == MERIT_MISTAKE || judgement->merit == MERIT_SUSPECT,
           is_open = judgement->played.outlook == OUTLOOK_UNKNOWN
                     || (shows_best && judgement->best.outlook == OUTLOOK_UNKNOWN);
  g_autoptr (GString) tree = g_string_new (NULL);
  g_string_printf (tree, "title: 1 is a win for X, and −1 a win for O%s\nplayers: X O\n",
                   is_open ? ". At “unproved”, 0 only stands in for a result that is not known"
                           : "");
  g_string_append (tree, judgement->game->to_move == SIDE_MAX ? "max" : "min");
  json_open_array (json, "lines");
  write_line (json, judgement, judgement->played, tree);
  if (shows_best)
    write_line (json, judgement, judgement->best, tree);
  json_close_array (json);
  json_string (json, "tree", tree->str);
}

gboolean
write_judgement (Job *job, FILE *out, GError **error)
{
  if (!job_problem (job, error))
    return FALSE;
  const Game *game = job->problem->game;
  Span text = job->request->options.text;
  if (!game || !span_is_given (text))
    return fail (error, "this needs a game, and a move to judge");
  Move played;
  if (!game_read_move (game, text, &played, error))
    return FALSE;

  g_auto (Judgement) judgement = { 0 };
  judgement_init (&judgement, game, played);
  g_autoptr (Strings) strings = strings_new ();
  Json json = { .stream = out };
  json_open_object (&json, NULL);
  json_string (&json, "merit", merit_names[judgement.merit]);
  json_string (&json, "played", outlook_names[judgement.played.outlook]);
  json_string (&json, "best", outlook_names[judgement.best.outlook]);
  json_open_object (&json, "outlooks");
  for (guint i = 0; i < judgement.moves->len; i++) {
    JudgedMove judged = g_array_index (judgement.moves, JudgedMove, i);
    json_string (&json, game->type->move_name (game, judged.move, strings),
                 outlook_names[judged.outlook]);
  }
  json_close_object (&json);
  write_lines (&json, &judgement);
  json_close_object (&json);
  return TRUE;
}
