/* What negamax shares with alpha-beta, whose search it is. */
#pragma once

#include "methods/alphabeta/sheet.h"
#include "methods/alphabeta/words.h"
#include "methods/depth-first/defaults.h"

extern const OptionGroup alphabeta_options, compare_options;

#define ALPHABETA_PARTS                                                                            \
  (SEARCH_PARTS | VISIT_PARTS | PART_BIT (PART_WINDOWS) | PART_BIT (PART_HITS))
#define ALPHABETA_MISCONCEPTIONS                                                                   \
  (SEARCH_MISCONCEPTIONS | MISCONCEPTION_BIT (CUTOFF_RULE)                                         \
   | MISCONCEPTION_BIT (MISSED_DEEP_CUTOFF) | MISCONCEPTION_BIT (ROOT_WINDOW)                      \
   | MISCONCEPTION_BIT (NO_PRUNING) | MISCONCEPTION_BIT (RANGE_IGNORED)                            \
   | DEEPENING_MISCONCEPTIONS)

/* Entries of the table. */
Result alphabeta_run (const MethodCall *call, GError **error);
gboolean alphabeta_read_spec (const Options *options, const Tree *tree, SearchSpec *spec,
                              GError **error);
gboolean alphabeta_search (SearchResult *search, GError **error);
void alphabeta_write_settings (Json *json, const Words *words, const SearchSpec *spec);
const char *alphabeta_say_caption (const Words *words, const SearchResult *search);
void alphabeta_add_legend (Figure *figure, const Words *words, const SearchResult *search,
                           const View *view);

/* The first half of alphabeta_search(): checks the range, and puts the children in order, which may
 * take the earlier rounds. */
gboolean alphabeta_arrange (SearchResult *search, GError **error);

/* Fails if a leaf is outside the range of RULES. */
gboolean check_range (const Tree *tree, const Rules *rules, GError **error);
