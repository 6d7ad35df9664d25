/* The trees that a student's program is tried on. */
#pragma once

#include "games/problem.h"

typedef struct {
  char *brackets; /* "[2, [1, 2]]" */
  Side root;
  Problem problem;
} Trial;

/* Each Trial once, smallest first. ROOT is a Side, or -1 for either. */
GPtrArray *trials_new (guint64 seed, int root);

/* What the program is sent. Free with g_free(). */
char *trial_line (const Trial *trial);
