/* The formats that plytree writes trees in, and what each of them can hold. */
#pragma once

#include "games/problem.h"

#include <stdio.h>

/* What a tree may have beside its shape, order and finite values. */
typedef enum {
  /* Without one of these it would be another problem. */
  TRAIT_KINDS = 1 << 0, /* other than MAX at the root and alternating below it */
  TRAIT_INFINITIES = 1 << 1,
  TRAIT_COUNTS = 1 << 2,
  TRAIT_UNKNOWNS = 1 << 3,
  TRAIT_PAYOFFS = 1 << 4,
  /* These can be left out. */
  TRAIT_NAMES = 1 << 5, /* other than the letters that the nodes would get anyway */
  TRAIT_MOVES = 1 << 6,
  TRAIT_EVALUATIONS = 1 << 7,
  TRAIT_TITLE = 1 << 8,
  TRAIT_PLAYERS = 1 << 9,
  TRAIT_CUTOFF = 1 << 10,
} Trait;

typedef struct {
  const char *name;
  const char *extensions; /* with spaces between them */
  Trait lacks;
  void (*write) (const Problem *problem, FILE *out);
} TreeWriter;

extern const TreeWriter tree_file_writer, json_writer, dot_writer, efg_writer, forest_writer,
    mermaid_writer, list_writer;

const TreeWriter *tree_writer_called (Span name, GError **error);
const TreeWriter *tree_writer_for (const char *path, GError **error);

/* Fails if the format would change the problem. What it only leaves out is added to REMARKS, as a
 * line that starts with DESTINATION. */
gboolean tree_writer_run (const TreeWriter *writer, const Problem *problem, FILE *out,
                          const char *destination, Messages *remarks, GError **error);

Trait problem_traits (const Problem *problem);

/* Each adds a warning to REMARKS if its program would stop at a name in the file DESTINATION. */
void warn_for_gambit (const Problem *problem, const char *destination, Messages *remarks);
void warn_for_pdflatex (const Problem *problem, const char *destination, Messages *remarks);
