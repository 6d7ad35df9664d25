/* PDF, through cairo. */
#include "base/limits.h"
#include "render/cairo/document.h"
#include "render/cairo/paint.h"

#include <cairo-pdf.h>

#define SLIDE_WIDTH 1280.0
#define SLIDE_HEIGHT 720.0

struct Document {
  cairo_surface_t *surface;
  cairo_t *cr;
  Theme theme;
};

/* A write error is left on the stream, whose owner reports it with its cause. cairo's own error
 * would not name the cause. */
static cairo_status_t
write_bytes (void *stream, const unsigned char *bytes, unsigned int length)
{
  fwrite (bytes, 1, length, stream);
  return CAIRO_STATUS_SUCCESS;
}

Document *
document_new (FILE *out, Theme theme, double width, double height)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      write_bytes, out, width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL);
  /* With the real date, no two runs would give the same bytes. */
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "plytree");
  Document document = { surface, cairo_create (surface), theme };
  cairo_scale (document.cr, POINTS_PER_PIXEL, POINTS_PER_PIXEL);
  return g_memdup2 (&document, sizeof document);
}

static void
place_step (Document *document, const Scene *scene, guint step, Point corner, double scale)
{
  cairo_save (document->cr);
  cairo_translate (document->cr, corner.x, corner.y);
  scene_paint (scene, document->theme, step, document->cr, scale);
  cairo_restore (document->cr);
}

void
document_place (Document *document, const Scene *scene, Point corner, double scale)
{
  place_step (document, scene, 0, corner, scale);
}

void
document_end_page (Document *document)
{
  cairo_show_page (document->cr);
}

gboolean
document_finish (Document *document, GError **error)
{
  cairo_destroy (document->cr);
  cairo_surface_finish (document->surface);
  cairo_status_t status = cairo_surface_status (document->surface);
  cairo_surface_destroy (document->surface);
  g_free (document);
  return status == CAIRO_STATUS_SUCCESS || fail (error, "%s", cairo_status_to_string (status));
}

static gboolean
write_slides (const Scene *scene, const Rendering *rendering, FILE *out, GError **error)
{
  g_autoptr (Scene) ground = scene_new (scene->typesetter);
  ground->width = SLIDE_WIDTH;
  ground->height = SLIDE_HEIGHT;
  double scale = MIN (SLIDE_WIDTH / scene->width, SLIDE_HEIGHT / scene->height);
  Point corner
      = { (SLIDE_WIDTH - scale * scene->width) / 2, (SLIDE_HEIGHT - scale * scene->height) / 2 };
  Document *document = document_new (out, rendering->theme, SLIDE_WIDTH, SLIDE_HEIGHT);
  for (guint i = 0; i < rendering->step_count; i++) {
    document_place (document, ground, (Point){ 0, 0 }, 1);
    place_step (document, scene, rendering->steps[i], corner, scale);
    document_end_page (document);
  }
  return document_finish (document, error);
}

gboolean
pdf_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error)
{
  if (rendering->steps)
    return write_slides (scene, rendering, out, error);
  double scale = rendering_scale (rendering, scene, 1);
  if (MAX (scene->width, scene->height) * scale > LIMIT_COORDINATE)
    return fail (error, "the picture is too large for a PDF page\n%s", TOO_LARGE_FIX);
  Document *document
      = document_new (out, rendering->theme, scene->width * scale, scene->height * scale);
  place_step (document, scene, rendering->step, (Point){ 0, 0 }, scale);
  return document_finish (document, error);
}
