/* A game as it is played, and as a record. */
#pragma once

#include "play/played-game.h"
#include "play/report/agent-words.h"

typedef struct {
  const PlayedGame *played;
  guint64 seed;
} GameReport;

/* "human is X and mcts is O". */
const char *say_seats (Strings *strings, const PlayedGame *played);

/* What the score is made of, in a game that has one; else NULL. */
const char *say_stakes (Strings *strings, const Game *game);

/* "X wins", with the score where there is one. GAME is over. */
const char *say_game_result (Strings *strings, const Game *game);

/* The same, or the reason for an early end, or that the game is unfinished. */
const char *say_ending (Strings *strings, const PlayedGame *played);

/* The three parts of the text. GAME is the position after the move at INDEX. */
void game_report_write_opening (const GameReport *report, gboolean summary, FILE *out);
void game_report_write_move (const GameReport *report, guint index, const Game *game,
                             gboolean summary, FILE *out);
void game_report_write_ending (const GameReport *report, FILE *out);

void game_report_write_text (gconstpointer subject, gboolean summary, FILE *out);
void game_report_write_json (gconstpointer subject, gboolean summary, FILE *out);

/* PLAYED must be a game of Go. */
void played_game_write_sgf (const PlayedGame *played, FILE *out);
