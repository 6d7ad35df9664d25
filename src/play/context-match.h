/* Who meets whom in a match: every pair of entrants, at every value of --sweep. */
#pragma once

#include "play/context.h"
#include "play/report/tournament.h"

extern const OptionGroup jobs_options;

/* A tournament of the context's entrants, with its pairings still to be played. */
gboolean tournament_init (Tournament *tournament, PlayContext *context, GError **error);
void tournament_clear (Tournament *tournament);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tournament, tournament_clear)

/* Makes the match keep its games. */
gboolean tournament_keep_games (Tournament *tournament, GError **error);
