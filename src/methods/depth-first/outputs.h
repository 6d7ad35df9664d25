/* The forms that the result of a depth-first search can take, beside its text. */
#pragma once

#include "figure/figure.h"
#include "figure/view.h"
#include "games/words.h"
#include "methods/depth-first/search.h"
#include "methods/json.h"

/* animation.c: turns a finished figure into one that plays its search step by step. */

/* Replays the events of SEARCH, which must have kept them. */
void search_animate (Figure *figure, const SearchResult *search, const View *view);

/* figure.c: the figure of a search, with its title and legend. */

/* SEARCH is a SearchResult, which must outlive the figure. */
Figure *search_figure (gconstpointer subject, const View *view, GError **error);

/* json.c: a search as one JSON object. docs/json.md describes the keys. */

/* A SUMMARY leaves out all that is per node. */
void search_write_json (gconstpointer subject, gboolean summary, FILE *out);

void json_settings (Json *json, const Words *words, const SearchSpec *spec);

/* It clears the strings of WORDS. */
void json_steps (Json *json, const Words *words, const SearchResult *search);

/* steps.c: each event of a search as a sentence that a student can follow. */

/* "C: 2 ≤ α = 3, which A already has from B, so I and J are pruned" */
const char *say_step (const Words *words, const SearchResult *search, guint index);

/* The reason for the cut that is the event at INDEX, as an inequality with its source. */
const char *say_cut_reason (const Words *words, const SearchResult *search, guint index);

/* The sentence for the cutoff at NODE, from a trace that need not have events. */
const char *say_cutoff (const Words *words, const Trace *trace, const Rules *rules, NodeId node);
