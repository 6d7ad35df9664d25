/* PDF, through cairo. */
#include "base/limits.h"
#include "draw/backend.h"
#include "draw/paint.h"

#include <cairo-pdf.h>

#define POINTS_PER_PIXEL 0.75

static cairo_status_t
write_bytes (void *stream, const unsigned char *bytes, unsigned int length)
{
  return fwrite (bytes, 1, length, stream) == length ? CAIRO_STATUS_SUCCESS
                                                     : CAIRO_STATUS_WRITE_ERROR;
}

gboolean
pdf_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error)
{
  double scale = POINTS_PER_PIXEL * rendering_scale (rendering, scene, 1);
  if (MAX (scene->width, scene->height) * scale > LIMIT_COORDINATE)
    return fail (error, "the picture is too large for a PDF page\n%s", TOO_LARGE_FIX);

  cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream (
      write_bytes, out, ceil (scene->width * scale), ceil (scene->height * scale));
  /* With the real date, no two runs would give the same bytes. */
  cairo_pdf_surface_set_metadata (pdf, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
  cairo_pdf_surface_set_metadata (pdf, CAIRO_PDF_METADATA_CREATOR, "plytree");
  cairo_t *cr = cairo_create (pdf);
  scene_paint (scene, rendering->theme, cr, scale);
  cairo_destroy (cr);
  cairo_surface_finish (pdf);
  cairo_status_t status = cairo_surface_status (pdf);
  cairo_surface_destroy (pdf);
  return status == CAIRO_STATUS_SUCCESS || fail (error, "%s", cairo_status_to_string (status));
}
