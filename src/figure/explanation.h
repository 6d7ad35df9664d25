/* What a page shows beside a tree to explain a step, or a result. Any pointer may be NULL. */
#pragma once

#include <glib.h>

/* A number on the line of a window. Only the order of the numbers is to scale. */
typedef struct {
  const char *label;  /* "β = 5"; NULL if there is no such number yet */
  const char *source; /* "which B has from D" */
  double at;          /* from 0 to 1 */
} WindowMark;

typedef struct {
  const char *heading;
  WindowMark alpha, beta, value;
  double open_from, open_to; /* the stretch in which a value can still matter */
  const char *below, *above; /* why one on either side of that cannot */
  const char *within;        /* what the stretch is, if it is no window; else NULL */
} WindowLine;

/* A child that UCT can select, as a bar in two parts. */
typedef struct {
  const char *label, *score;
  double rate, bonus; /* the rate is measured from the reward for a loss */
  gboolean is_chosen;
} Candidate;

typedef struct {
  const char *heading;
  const Candidate *candidates;
  guint count;
  const char *chosen, *working; /* that child's name, and the formula for its score */
} CandidateTable;

/* One entry of a transposition table. */
typedef struct {
  const char *cells[3]; /* its position, and its two bounds */
  gboolean is_current;
} EntryRow;

typedef struct {
  const char *lead, *reason; /* these replace the step's sentence */
  const char *code;          /* the current node's own function, without its first line */
  const char *call;          /* that first line, with the arguments */
  const char *values;        /* at the current line */
  const char *standing;      /* of the node, while it waits for a child */
  const char *progress;      /* of the whole search */
  const WindowLine *window;
  const CandidateTable *tables;
  guint table_count;
  gboolean keeps_tables;    /* those of the step before still apply */
  const WindowLine *bounds; /* that MTD(f) has for the root's value */
  const EntryRow *entries;  /* NULL without a transposition table */
  guint entry_count;
} Explanation;
