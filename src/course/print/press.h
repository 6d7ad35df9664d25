/* Prints for a whole class, on all cores. Each student's job makes files of its own, and pages that
 * are bound into volumes for the class. */
#pragma once

#include "course/print/pages.h"

enum { MOST_VOLUMES = 2 };

/* What one job has made. */
typedef struct PressOutput PressOutput;

/* Starts a file of the job's own. The stream belongs to OUTPUT. */
FILE *press_output_add_file (PressOutput *output, const char *path);

/* Takes PAGES over, and fails if they are NULL. They go into the VOLUME with this index, if the run
 * has it, and into a PDF of their own unless PATH is NULL. */
gboolean press_output_add_pages (PressOutput *output, Pages *pages, guint volume, const char *path,
                                 GError **error);

typedef struct {
  const char *title; /* beside the progress bar */
  guint count;
  gboolean shares_trees; /* the jobs then run one at a time */
  Stationery stationery;
  const char *volumes[MOST_VOLUMES]; /* their paths, or NULL */
  /* Called on any thread, with that thread's typesetter. */
  gboolean (*job) (gconstpointer data, guint index, Typesetter *typesetter, PressOutput *output,
                   GError **error);
  /* If this is set, it takes the place of the host for the files of the job at INDEX. It is called
   * on the main thread, in the order of the jobs. */
  gboolean (*deliver) (gconstpointer data, guint index, GBytes *bytes, GError **error);
} PressRun;

/* Starts all the files. It is for the caller to commit them. */
gboolean press_run (const PressRun *run, gconstpointer data, Host *host, GError **error);
