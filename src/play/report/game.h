/* A game as it is played, and as a record. */
#pragma once

#include "play/played-game.h"
#include "play/report/agent-words.h"

typedef struct {
  const Bout *bout;
  guint64 seed;
} Played;

/* "human is X and mcts is O". */
const char *say_seats (Strings *strings, const Bout *bout);

/* What the score is made of, in a game that has one; else NULL. */
const char *say_stakes (Strings *strings, const Game *game);

/* "X wins", with the score or the reason where there is one; or that the game is unfinished. */
const char *say_ending (Strings *strings, const Bout *bout);

/* As SGF has it: "B+3.5", "W+R", "0" or "?". */
const char *say_sgf_result (Strings *strings, const Bout *bout);

/* The three parts of the text. GAME is the position after the move at INDEX. */
void played_write_opening (const Played *played, gboolean summary, FILE *out);
void played_write_move (const Played *played, guint index, const Game *game, gboolean summary,
                        FILE *out);
void played_write_ending (const Played *played, FILE *out);

void played_write_text (gconstpointer played, gboolean summary, FILE *out);
void played_write_json (gconstpointer played, gboolean summary, FILE *out);

/* BOUT as SGF. */
void bout_write_sgf (const Bout *bout, FILE *out);
