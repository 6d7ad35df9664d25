/* The results.json of Gradescope's autograder. */
#pragma once

#include "base/options.h"

#include <stdio.h>

/* --gradescope and --visibility. */
extern const OptionGroup autograder_options;

typedef struct {
  const char *name;
  double score, max_score;
  const char *output; /* or NULL */
} AutograderTest;

gboolean autograder_check_options (const Options *options, GError **error);

/* Whether the student sees the tests as soon as they have run. */
gboolean autograder_shows_marks (const Options *options);

/* OUTCOME is shown at once, whatever the visibility of the TESTS, which are AutograderTest. */
void autograder_write (const Options *options, double score, const char *outcome,
                       const GArray *tests, FILE *out);
