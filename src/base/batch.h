/* Does many like jobs on all cores, and hands their products over in order. */
#pragma once

#include "base/host.h"

typedef struct {
  const char *title; /* beside the progress bar */
  guint count;
  guint workers; /* at least 1 */
  /* Called on any thread. Jobs with the same WORKER, which counts from 0, run on one thread.
   * Returns NULL if it fails. */
  gpointer (*make) (gpointer data, guint index, guint worker, GError **error);
  /* Called on the caller's thread, for one product after the other. */
  gboolean (*deliver) (gpointer data, guint index, gpointer product, GError **error);
  GDestroyNotify free_product;
} Batch;

/* Stops at the first job that fails. */
gboolean batch_run (const Batch *batch, gpointer data, Host *host, GError **error);
