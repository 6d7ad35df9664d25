/* Delivers a command's result: to standard output, and to each file of -o by its extension. */
#pragma once

#include "figure/figure.h"
#include "figure/output-spec.h"
#include "methods/depth-first/search.h"

extern const OptionGroup output_options;

/* A result, and the forms that it can take. It has a figure or a scene, if it has a picture. */
typedef struct {
  gconstpointer subject;
  const Problem *problem; /* that the figure shows */
  void (*write_text) (gconstpointer subject, gboolean summary, FILE *out);
  void (*write_json) (gconstpointer subject, gboolean summary, FILE *out);
  Figure *(*make_figure) (gconstpointer subject, const View *view, GError **error);
  Scene *(*make_scene) (gconstpointer subject, const View *view, Typesetter *typesetter,
                        GError **error);
  void (*write_csv) (gconstpointer subject, FILE *out);
  void (*write_sgf) (gconstpointer subject, FILE *out);
  gboolean is_told;           /* its text has already been printed */
  const SearchResult *search; /* if the result is a search that can be practised */
} Result;

/* Whether the search must keep its steps, for the text or for a picture. */
gboolean output_needs_steps (const Request *request);

/* Fails if an option or a file's extension would, so that long work is not done in vain. */
gboolean output_check (const Request *request, const Result *result, GError **error);

/* Adds RESULT to BATCH as the file PATH. */
gboolean output_add (const Request *request, const Result *result, const char *path,
                     GError **error);

/* Writes the files, with any that BATCH already holds, and then prints. */
gboolean output_deliver (const Request *request, const Result *result, GError **error);
