/* Delivers a command's result: to standard output, and to each file of -o by its extension. */
#pragma once

#include "base/batch.h"
#include "cli/picture.h"
#include "figures/figure.h"

extern const OptionGroup output_options;

/* A result, and the forms that it can take. */
typedef struct {
  gconstpointer subject;
  const Tree *tree; /* that the figure shows */
  void (*write_text) (gconstpointer subject, gboolean summary, FILE *out);
  void (*write_json) (gconstpointer subject, gboolean summary, FILE *out);
  Figure *(*make_figure) (gconstpointer subject, const View *view, GError **error);
} Result;

/* Writes the files, with any that BATCH already holds, and then prints. */
gboolean output_deliver (const Args *args, const Result *result, Batch *batch, GError **error);
