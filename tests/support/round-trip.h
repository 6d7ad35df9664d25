/* Writing a tree and reading it again. */
#pragma once

#include "formats/write/writer.h"

/* In every writer's format. Up to NULL. */
extern const TreeWriter *const all_writers[];

/* What WRITER makes of PROBLEM; NULL if it refuses. Free with free(). */
char *written_text (const TreeWriter *writer, const Problem *problem, Messages *remarks);

/* Fails the test unless the trees agree in shape, order, kinds and values, and in all else but the
 * traits that are LOST. */
void assert_same_tree (const Problem *expected, const Problem *actual, Trait lost);

/* Through every format that takes PROBLEM, recognised by its content alone. */
void assert_round_trips (const Problem *problem);
