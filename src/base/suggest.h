/* Finds what a mistyped word was meant to be. */
#pragma once

#include <glib.h>

/* The edits (insert, delete, replace, swap neighbours) between two words, ignoring ASCII case. */
guint suggest_distance (const char *a, const char *b);

/* The one of the NULL-terminated CANDIDATES that is nearest to WORD, or NULL if none is near. */
const char *suggest_nearest (const char *word, const char *const *candidates);

/* "Did you mean 'x'?" if a candidate is near, else a sentence that lists them all. */
char *suggest_fix (const char *word, const char *const *candidates);
