#include "play/context-match.h"

#include "base/limits.h"
#include "play/agents/exec.h"

enum { MOST_JOBS = 1024, MOST_PAIRINGS = 2000 };

const OptionGroup jobs_options
    = { NULL,
        OPTIONS ({ "jobs", FIELD (jobs), "N", .help = "games to play at once (one for each core)",
                   .least = 1, .most = MOST_JOBS }) };

static double
number_of (const char *text)
{
  double number = NAN;
  return number_parse_real (span_of (text), "", -INFINITY, INFINITY, &number, NULL) ? number : NAN;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  double left = number_of (*(char *const *) a), right = number_of (*(char *const *) b);
  return (left > right) - (left < right);
}

/* Numeric values are sorted, because the chart joins them with lines in this order. */
static void
sort_if_numbers (char **values)
{
  for (char **value = values; *value; value++) {
    if (isnan (number_of (*value)))
      return;
  }
  qsort (values, g_strv_length (values), sizeof *values, compare_numbers);
}

static gboolean
read_sweep (Tournament *tournament, Span values, GError **error)
{
  if (!span_is_given (values))
    return TRUE;
  Span key = span_trim (span_take_until (&values, '='));
  if (span_is_empty (key) || span_is_empty (span_trim (values)))
    return fail_at (key, error,
                    "a sweep is a key and its values\nWrite it as in explore=1,5,10,20.");
  tournament->sweep_key = span_dup (key);
  g_autofree char *list = span_dup (values);
  tournament->sweep_values = g_strsplit (list, strchr (list, ';') ? ";" : ",", -1);
  for (char **value = tournament->sweep_values; *value; value++)
    g_strstrip (*value);
  sort_if_numbers (tournament->sweep_values);
  for (tournament->swept = tournament->entrant_count; tournament->swept-- > 0;) {
    if (agent_text_takes (tournament->names[tournament->swept], tournament->sweep_key))
      return TRUE;
  }
  return fail_at (key, error, "none of these agents has the option '%s'", span_brief (key).text);
}

static gboolean
add_agent (PlayContext *context, const char *text, const Agent **agent, GError **error)
{
  *agent = play_context_add_agent (context, text, error);
  return *agent
         && ((*agent)->type->decide
             || fail (error, "a human cannot take part in a match\nUse 'plytree play'."));
}

/* Adds the pairings for one value of the sweep. AGENTS, by entrant, carries the agents over from
 * one call to the next. Pairs without the swept agent are added only for the first value. */
static gboolean
add_variant (Tournament *tournament, PlayContext *context, guint variant, const Agent **agents,
             GError **error)
{
  gboolean sweeps = tournament->sweep_key != NULL;
  if (sweeps) {
    g_autofree char *text
        = agent_text_with (tournament->names[tournament->swept], tournament->sweep_key,
                           tournament->sweep_values[variant]);
    if (!add_agent (context, text, &agents[tournament->swept], error))
      return FALSE;
  }
  for (guint second = 0; second < tournament->entrant_count; second++) {
    if (!agents[second] && !add_agent (context, tournament->names[second], &agents[second], error))
      return FALSE;
  }
  for (guint first = 0; first < tournament->entrant_count; first++) {
    for (guint second = first + 1; second < tournament->entrant_count; second++) {
      if (variant == 0 || first == tournament->swept || second == tournament->swept)
        g_array_append_vals (
            tournament->match.pairings,
            &(Pairing){ { agents[first], agents[second] }, { first, second }, .variant = variant },
            1);
    }
  }
  return TRUE;
}

gboolean
tournament_init (Tournament *tournament, PlayContext *context, GError **error)
{
  const Options *options = &context->request->options;
  guint jobs = IS_GIVEN (options->jobs) ? options->jobs.value : g_get_num_processors ();
  Match *match = &tournament->match;
  *tournament
      = (Tournament){ { context->terms, context->seed, options->games.value, options->swap, jobs,
                        pairings_new (), .progress = context->request->host->progress },
                      context->entrants,
                      .entrant_count = context->entrant_count };
  if (!read_sweep (tournament, options->sweep, error))
    return FALSE;
  guint64 count = context->entrant_count,
          pairings = count * (count - 1) / 2 + (count - 1) * (tournament_variants (tournament) - 1);
  if (pairings > MOST_PAIRINGS || pairings * match->games > LIMIT_GAMES)
    return fail (error, "a match has at most %d pairings and %d million games in all\nSplit it up.",
                 MOST_PAIRINGS, LIMIT_GAMES / 1000000);
  g_autofree const Agent **agents = g_new0 (const Agent *, count);
  for (guint variant = 0; variant < tournament_variants (tournament); variant++) {
    if (!add_variant (tournament, context, variant, agents, error))
      return FALSE;
  }
  exec_give_nicknames (context->agents);
  for (guint i = 0; i < count; i++) {
    if (agents[i] && agents[i]->nickname)
      context->entrants[i] = agents[i]->nickname;
  }
  return TRUE;
}

static void
free_played (gpointer played)
{
  if (played)
    played_game_free (played);
}

gboolean
tournament_keep_games (Tournament *tournament, GError **error)
{
  Match *match = &tournament->match;
  match->played_games = g_ptr_array_new_with_free_func (free_played);
  return match->games * match->pairings->len <= LIMIT_KEPT_GAMES
         || fail (error, "no more than %d games can be kept\nUse fewer " OPT ("games") ".",
                  LIMIT_KEPT_GAMES);
}

void
tournament_clear (Tournament *tournament)
{
  g_clear_pointer (&tournament->match.pairings, g_array_unref);
  g_clear_pointer (&tournament->match.played_games, g_ptr_array_unref);
  g_free (tournament->sweep_key);
  g_strfreev (tournament->sweep_values);
}
