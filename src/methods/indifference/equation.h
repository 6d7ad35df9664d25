/* An indifference question and its answer, in words. */
#pragma once

#include "games/words.h"
#include "methods/depth-first/search.h"
#include "search/indifference.h"

static inline const Indifference *
indifference_of (const SearchResult *search)
{
  return search->findings;
}

/* The answer, in one sentence. */
const char *say_indifference (const Words *words, const SearchResult *search, gboolean brief);

/* Which move is which, and what each is worth; and then the working. */
void indifference_report (Report *report, const Words *words, const SearchResult *search);

/* "p·(−3) + (1 − p)·5 = −1", or NULL if there are fewer than two replies. */
const char *say_indifference_equation (const Words *words, const SearchResult *search);

/* The equation with its solution worked out. */
const char *say_indifference_working (const Words *words, const SearchResult *search);
