/* A solution as text for a person: the result first, then the tree. */
#pragma once

#include "methods/depth-first/search.h"

#include <stdio.h>

/* A SUMMARY leaves out all that is per node. */
void search_write_text (gconstpointer search, gboolean summary, FILE *out);

void search_write_text_tree (const SearchResult *search, FILE *out);
