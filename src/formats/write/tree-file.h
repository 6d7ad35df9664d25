/* Writes a tree as a .tree file, which reads back as the same tree. */
#pragma once

#include "games/problem.h"

/* As an outline. Of a position it writes the tree that it grew into, with the moves as labels. */
void problem_write_outline (const Problem *problem, FILE *out);

/* In the shortest spelling that loses nothing: a position's headers, brackets, or an outline. Free
 * with g_free(). */
char *problem_to_text (const Problem *problem);
