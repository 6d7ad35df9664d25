/* A search that deepens. The SearchResult is its last round, and holds the others. */
#pragma once

#include "methods/depth-first/search.h"

/* By Reorder, and then NULL. */
extern const char *const reorder_names[];

/* Runs the earlier rounds, starting from the order in search->trace, and leaves there the order for
 * the last. */
gboolean rounds_run (SearchResult *search, GError **error);

/* Rounds count from 0, and include the last. */
guint rounds_count (const SearchResult *search);
const SearchResult *round_at (const SearchResult *search, guint index);

/* "Reordered at A: C (26), B (21)." for the round at INDEX; "" for the first. */
const char *say_reordering (const Words *words, const SearchResult *search, guint index);

/* "Round 2, to depth 2." and then that. */
const char *say_round_start (const Words *words, const SearchResult *search, guint index);

/* "12 leaves evaluated in 3 rounds, against 7 in one full search." */
const char *say_rounds_effort (const Words *words, const SearchResult *search);

void rounds_report (Report *report, const Words *words, const SearchResult *search);
void rounds_write_steps (const Words *words, const SearchResult *search, FILE *out);
void rounds_write_json (Json *json, const Words *words, const SearchResult *search,
                        gboolean summary);

/* Puts the earlier rounds before FIGURE, which shows the last, and their steps before its own. */
gboolean figure_add_rounds (Figure *figure, const SearchResult *search, const View *view,
                            GError **error);
