/* A search as text for a person: the result first, then the tree. */
#pragma once

#include "methods/depth-first/search.h"

/* For a ResultType whose subject is a SearchResult. */
void search_report (gconstpointer subject, Report *report);
void search_write_listing (gconstpointer subject, gboolean summary, FILE *out);

void search_report_nodes (Report *report, const SearchResult *search);

/* Numbered on from the BEFORE steps that have been written. It clears the strings of WORDS. */
void search_write_steps (const Words *words, const SearchResult *search, guint before, FILE *out);

/* Longer lists are cut short. */
enum { PATHS_LISTED = 6, NODES_LISTED = 30 };

/* For DepthFirst.report_details: the best paths; and those together with the work done. */
void search_report_paths (Report *report, const Words *words, const Trace *trace);
void search_report_effort (Report *report, const Words *words, const SearchResult *search);
