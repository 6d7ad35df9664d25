#include "course/print/press.h"

#include "base/batch.h"

/* A file in memory, since the host takes one at a time and on one thread. */
typedef struct {
  char *path;
  FILE *stream;
  char *bytes;
  size_t length;
} Spool;

struct PressOutput {
  GPtrArray *files; /* Spool */
  Pages *bound[MOST_VOLUMES];
};

typedef struct {
  const PressRun *run;
  gconstpointer data;
  Host *host;
  Typesetter *
      *typesetters;   /* by worker; they hold the text of the pages, and so outlast the threads */
  Typesetter *binder; /* for the volumes */
  Spool *spools[MOST_VOLUMES];
  Document *volumes[MOST_VOLUMES];
} Press;

static Spool *
spool_new (const char *path)
{
  Spool *spool = g_new0 (Spool, 1);
  spool->path = g_strdup (path);
  spool->stream = open_memstream (&spool->bytes, &spool->length);
  return spool;
}

static void
spool_free (gpointer data)
{
  Spool *spool = data;
  fclose (spool->stream);
  free (spool->bytes);
  g_free (spool->path);
  g_free (spool);
}

static GBytes *
spool_bytes (const Spool *spool)
{
  fflush (spool->stream);
  return g_bytes_new_static (spool->bytes, spool->length);
}

static gboolean
spool_deliver (const Spool *spool, Host *host, GError **error)
{
  g_autoptr (GBytes) bytes = spool_bytes (spool);
  return host_write_bytes (host, spool->path, bytes, error);
}

static Document *
start_document (FILE *out, Stationery stationery)
{
  Box page = stationery_page (stationery);
  return document_new (out, stationery.theme, page.right, page.bottom);
}

FILE *
press_output_add_file (PressOutput *output, const char *path)
{
  Spool *spool = spool_new (path);
  g_ptr_array_add (output->files, spool);
  return spool->stream;
}

gboolean
press_output_add_pages (PressOutput *output, Pages *pages, guint volume, const char *path,
                        GError **error)
{
  output->bound[volume] = pages;
  if (!pages || !path)
    return pages != NULL;
  const Booklet *booklet = pages_booklet (pages);
  Document *document = start_document (press_output_add_file (output, path), booklet->stationery);
  pages_print (pages, booklet->typesetter, document);
  return document_finish (document, error);
}

static void
press_output_free (gpointer data)
{
  PressOutput *output = data;
  g_ptr_array_unref (output->files);
  for (guint i = 0; i < MOST_VOLUMES; i++)
    g_clear_pointer (&output->bound[i], pages_free);
  g_free (output);
}

static gpointer
make_output (gpointer data, guint index, guint worker, GError **error)
{
  const Press *press = data;
  if (!press->typesetters[worker])
    press->typesetters[worker] = typesetter_new (press->host->measurer);
  PressOutput *output = g_new0 (PressOutput, 1);
  output->files = g_ptr_array_new_with_free_func (spool_free);
  if (!press->run->job (press->data, index, press->typesetters[worker], output, error))
    g_clear_pointer (&output, press_output_free);
  return output;
}

static gboolean
deliver_output (gpointer data, guint index, gpointer product, GError **error)
{
  const Press *press = data;
  const PressOutput *output = product;
  for (guint i = 0; i < output->files->len; i++) {
    const Spool *spool = output->files->pdata[i];
    g_autoptr (GBytes) bytes = spool_bytes (spool);
    if (press->run->deliver ? !press->run->deliver (press->data, index, bytes, error)
                            : !spool_deliver (spool, press->host, error))
      return FALSE;
  }
  for (guint i = 0; i < MOST_VOLUMES; i++) {
    guint pages
        = press->volumes[i] ? pages_print (output->bound[i], press->binder, press->volumes[i]) : 0;
    if (press->run->stationery.is_duplex && press->run->count > 1 && pages % 2 == 1)
      document_end_page (press->volumes[i]);
  }
  return TRUE;
}

/* Delivers the volumes if all IS_PRINTED so far, and frees them in any case. */
static gboolean
finish_volumes (Press *press, gboolean is_printed, GError **error)
{
  for (guint i = 0; i < MOST_VOLUMES; i++) {
    if (!press->volumes[i])
      continue;
    is_printed = document_finish (press->volumes[i], is_printed ? error : NULL) && is_printed
                 && spool_deliver (press->spools[i], press->host, error);
    spool_free (press->spools[i]);
  }
  return is_printed;
}

gboolean
press_run (const PressRun *run, gconstpointer data, Host *host, GError **error)
{
  guint workers = run->shares_trees ? 1 : g_get_num_processors ();
  g_autofree Typesetter **typesetters = g_new0 (Typesetter *, workers);
  g_autoptr (Typesetter) binder = typesetter_new (host->measurer);
  Press press = { run, data, host, typesetters, .binder = binder };
  for (guint i = 0; i < MOST_VOLUMES && run->volumes[i]; i++) {
    press.spools[i] = spool_new (run->volumes[i]);
    press.volumes[i] = start_document (press.spools[i]->stream, run->stationery);
  }
  Batch batch = { run->title, run->count, workers, make_output, deliver_output, press_output_free };
  gboolean is_printed = finish_volumes (&press, batch_run (&batch, &press, host, error), error);
  gboolean has_warned = !is_printed;
  for (guint i = 0; i < workers; i++) {
    has_warned = has_warned || (typesetters[i] && typesetter_warn (typesetters[i], host));
    g_clear_pointer (&typesetters[i], typesetter_free);
  }
  return is_printed;
}
