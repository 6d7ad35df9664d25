#include "base/batch.h"

/* How many products may wait for each worker, so that they do not fill the memory. */
enum { LEAD = 4 };

typedef struct {
  gboolean is_done;
  gpointer product;
  GError *error;
} Job;

typedef struct {
  const Batch *batch;
  gpointer data;
  Job *jobs;
  GMutex lock; /* over the jobs, and all that follows */
  GCond changed;
  guint workers, started, delivered;
  gboolean is_over;
} Run;

static gpointer
work (gpointer data)
{
  Run *run = data;
  g_mutex_lock (&run->lock);
  guint worker = run->workers++;
  while (!run->is_over && run->started < run->batch->count) {
    if (run->started >= run->delivered + LEAD * run->batch->workers) {
      g_cond_wait (&run->changed, &run->lock);
      continue;
    }
    guint index = run->started++;
    g_mutex_unlock (&run->lock);
    Job job = { .is_done = TRUE };
    job.product = run->batch->make (run->data, index, worker, &job.error);
    g_mutex_lock (&run->lock);
    run->jobs[index] = job;
    g_cond_broadcast (&run->changed);
  }
  g_mutex_unlock (&run->lock);
  return NULL;
}

static gboolean
deliver_next (Run *run, GError **error)
{
  guint index = run->delivered;
  Job *job = &run->jobs[index];
  g_mutex_lock (&run->lock);
  while (!job->is_done)
    g_cond_wait (&run->changed, &run->lock);
  g_mutex_unlock (&run->lock);

  gboolean is_delivered
      = job->product && run->batch->deliver (run->data, index, job->product, error);
  if (job->error)
    g_propagate_error (error, g_steal_pointer (&job->error));
  g_clear_pointer (&job->product, run->batch->free_product);

  g_mutex_lock (&run->lock);
  run->delivered++;
  run->is_over = !is_delivered;
  g_cond_broadcast (&run->changed);
  g_mutex_unlock (&run->lock);
  return is_delivered;
}

gboolean
batch_run (const Batch *batch, gpointer data, Host *host, GError **error)
{
  g_autofree Job *jobs = g_new0 (Job, batch->count);
  Run run = { batch, data, .jobs = jobs };
  g_mutex_init (&run.lock);
  g_cond_init (&run.changed);
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  while (threads->len < MIN (batch->workers, batch->count))
    g_ptr_array_add (threads, g_thread_new (NULL, work, &run));

  while (run.delivered < batch->count && deliver_next (&run, error))
    host->progress (batch->title, run.delivered, batch->count);

  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  if (run.is_over)
    host->progress (batch->title, batch->count, batch->count);
  for (guint i = run.delivered; i < batch->count; i++) {
    g_clear_pointer (&jobs[i].product, batch->free_product);
    g_clear_error (&jobs[i].error);
  }
  g_cond_clear (&run.changed);
  g_mutex_clear (&run.lock);
  return !run.is_over;
}
