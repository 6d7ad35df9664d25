/* What agents do, as results. The pictures are a heat map of one position, a game as a strip, and a
 * chart of a match. */
#pragma once

#include "figure/result.h"
#include "play/report/analysis.h"
#include "play/report/game.h"
#include "play/report/tournament.h"

/* Their subjects are an Analysis, a GameReport and a Tournament. */
extern const ResultType analysis_type, game_report_type, tournament_type;
