/* Alpha-beta's conventions and results in words. */
#pragma once

#include "methods/depth-first/summary.h"

/* "Alpha-beta" or "Negamax". */
const char *say_algorithm (const SearchResult *search);

/* "Alpha-beta, left to right". */
const char *say_alphabeta_title (const Words *words, const SearchResult *search);

/* "cut when v ≥ β at MAX, v ≤ α at MIN" */
const char *say_cutoff_test (const Rules *rules);

/* The same in the terms of SEARCH, which for negamax has one test. */
const char *say_cutoff_rule (const SearchResult *search);

/* The other rules: "fail-soft", "fail-hard, no deep cutoffs". */
const char *say_other_rules (const Words *words, const SearchResult *search);

/* The title and all the rules, as a sentence. */
const char *say_alphabeta_rules (const Words *words, const SearchResult *search);

void alphabeta_report_details (Report *report, const Words *words, const SearchResult *search);
