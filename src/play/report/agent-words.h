/* The pieces that sentences and JSON about agents' moves are made of. */
#pragma once

#include "base/json.h"
#include "play/agents/agent.h"

/* "4 (b2)", or "b2" where a move has one name. */
const char *say_game_move (Strings *strings, const Game *game, Move move);

/* The board with its coordinates, or the position on one line. */
const char *say_position (Strings *strings, const Game *game, Move last_move);

/* "0.31 ms" or "2.5 s". */
const char *say_seconds (Strings *strings, double seconds);

/* "62%" or "0.4%": whole percents, with decimals within 1% of either end. */
const char *say_share (Strings *strings, double share);

/* From X's side: "−1", "≤0", "≈0.24" or "?". */
const char *say_appraisal (Strings *strings, const Agent *agent, const Appraisal *appraisal,
                           Side mover);

/* The mover's share of the rewards in the rollouts of APPRAISAL. */
double appraisal_rate (const Agent *agent, const Appraisal *appraisal);

/* "value 0, 18,297 nodes, 7,330 evaluations, 0.31 ms". */
const char *say_decision (Strings *strings, const Agent *agent, const Decision *decision,
                          Side mover);

/* The first line of a Decision's COMPLAINT; and the rest, which is NULL if there is none. */
const char *say_complaint (Strings *strings, const char *complaint);
const char *complaint_details (const char *complaint);

/* The keys move, value, bound and win_rate, as they apply. */
void json_appraisal (Json *json, const Agent *agent, const Appraisal *appraisal, Side mover);

/* Those of the move chosen, with counts, depth and seconds. */
void json_decision (Json *json, const Agent *agent, const Decision *decision, Side mover);
