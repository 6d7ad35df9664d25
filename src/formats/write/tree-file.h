/* Writes a tree as a .tree file, which reads back as the same tree. */
#pragma once

#include "games/problem.h"

/* As an outline. Of a position it writes the tree that it grew into, with the moves as labels. */
void problem_write_outline (const Problem *problem, FILE *out);

/* In the shortest spelling that loses nothing: a position's headers, brackets, or an outline. Free
 * with g_free(). */
char *problem_to_text (const Problem *problem);

/* Only the shape and the leaves. INFINITY_FORMAT has a %s for "inf" or "-inf". */
void tree_write_brackets (const Tree *tree, const char *infinity_format, FILE *out);
