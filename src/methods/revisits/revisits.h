/* What the searches that come back, and those whose root has a window, add to the shared reports,
 * figures, sheets and marking of a depth-first search. */
#pragma once

#include "figure/figure.h"
#include "figure/view.h"
#include "methods/depth-first/search.h"

/* options.c */

extern const OptionGroup window_options, table_options, scout_options, mtdf_options;
#define REVISITING_GROUPS &scout_options, &window_options, &table_options, &mtdf_options
extern const char *const again_names[];

/* Fails if CALL is for such a search, and its tree has more than two players and plain numbers. */
gboolean revisits_check_tree (const MethodCall *call, GError **error);

/* Says so if the search cannot follow the rule for ties that the tree's file gives. */
void revisits_note_cutoff (const MethodCall *call);

/* Completes SPEC, which has all else, by --window and --table. */
gboolean revisits_read_spec (const Options *options, const Tree *tree, SearchSpec *spec,
                             GError **error);

/* Fills search->trace, whose children are in their order. */
gboolean revisits_search (SearchResult *search, GError **error);

/* words.c */

/* "(4, 5)" */
const char *say_window_pair (const Words *words, Window window);

/* "7", "≥ 7", "≤ 7" or "4 to 7" */
const char *say_entry (const Words *words, const TableEntry *entry);

/* The call that made the entry which answers the call ID, and its place as seen from there: "D", or
 * "D in pass 1". */
CallId entry_maker (const Trace *trace, CallId id);
const char *say_entry_place (const Words *words, const SearchResult *search, CallId id);

/* The number, from 1, of the pass that holds the call ID. */
guint pass_number (const SearchResult *search, CallId id);

/* "Scout", "Alpha-beta with a table" */
const char *say_revisiting_name (const Words *words, const SearchResult *search);

/* "the value is at least 4", after PASS. */
const char *say_known_after (const Words *words, const Pass *pass);

/* For a search that is not conclusive: what it has proved. */
const char *say_partial_outcome (const Words *words, const SearchResult *search);

/* "11 leaf readings and 27 calls, of which 1 is a second search." */
const char *say_calls (const Words *words, const SearchResult *search);

/* The rules that it adds to those of alpha-beta or minimax, as sentences that each follow a space.
 */
const char *say_revisiting_rules (const Words *words, const SearchResult *search);

/* Clauses about the call ID, or NULL where there is nothing to say: why it is made, why the table's
 * entry does not answer it, why that does, what it stores, and why its test calls for a second
 * search. */
const char *say_purpose (const Words *words, const SearchResult *search, CallId id);
const char *say_unusable_entry (const Words *words, const SearchResult *search, CallId id);
const char *say_recall (const Words *words, const SearchResult *search, CallId id);
const char *say_stored (const Words *words, const SearchResult *search, CallId id);
const char *say_why_again (const Words *words, const SearchResult *search, CallId id);

/* "Pass 2 tests whether the value is at least 5", for the pass that starts with the call ID. */
const char *say_pass_start (const Words *words, const SearchResult *search, CallId id);

/* report.c */

void revisits_report (Report *report, const Words *words, const SearchResult *search);

/* What the listing of the tree says beside the visited node ID, or NULL. */
const char *say_calls_at (const Words *words, const SearchResult *search, NodeId id);

void revisits_write_settings (Json *json, const Words *words, const SearchSpec *spec);
void revisits_write_json (Json *json, const Words *words, const SearchResult *search,
                          gboolean summary);

/* entries.c: the transposition table, as it fills. */

/* The TableEntry of each position, by its number, before the call END. Some may be empty. */
GArray *entries_before (const Trace *trace, CallId end);

/* NODE's name, and in a game its position. A key's picture may have no room for the positions, and
 * an entry cannot be checked without them. */
const char *say_with_position (const Words *words, NodeId node);

/* Puts the table beside FIGURE. */
void figure_add_table (Figure *figure, const SearchResult *search, const View *view);

/* Gives the steps of FIGURE, which have their explanations, the table as each leaves it. */
void explain_entries (Figure *figure, const SearchResult *search);

/* figure.c */

/* Adds to the APPEARANCE of the node ID, and to its NOTES, what its calls up to LAST show. That one
 * may not have returned yet. */
void revisits_mark_calls (const Words *words, const SearchResult *search, const View *view,
                          CallId last, gboolean is_open, GArray *notes, NodeAppearance *appearance);

void revisits_add_legend (Figure *figure, const SearchResult *search, const View *view);

/* The passes of MTD(f) side by side. */
Figure *passes_figure (const SearchResult *search, const View *view, GError **error);

/* For a page: the bounds that the root's value has during the pass of SEARCH, or after it. */
WindowLine pass_line (const Words *words, const SearchResult *search, gboolean is_over);

/* sheet.c */

/* The parts that an answer to such a search may have, and the mistakes that can be made in it. */
PartSet revisits_parts (const SearchSpec *spec);
MisconceptionSet revisits_misconceptions (const SearchSpec *spec);

/* Passes those conventions of the SHEET on to SPEC that a question of TYPE heeds. */
gboolean revisits_pose (const QuestionType *type, const MethodCall *sheet, QuestionSpec *spec,
                        GError **error);

/* "7, 9, 9": the results of the first PASSES, up to MOST of them; or NULL without any. */
const char *say_pass_values (const Words *words, const GArray *passes, guint most);

void revisits_add_blanks (GArray *blanks, const Words *words, const Question *question);
void revisits_add_working (Report *report, const Words *words, const SearchResult *search);

/* marking.c: the functions of their ReferenceType. */

gboolean revisits_mark (Marking *marking, GError **error);
Mistake revisits_explain (const Words *words, const Marking *marking, const Mark *mark);
void revisits_advise (const Words *words, const Marking *marking, const Mark *mark, Advice *advice);

/* comparison.c: such a search beside plain alpha-beta. */

Result rivalry_run (const MethodCall *call, const SearchSpec *spec, GError **error);
