/* PNG, painted by cairo and written by libpng, which is quicker at it than cairo's own writer. */
#include "base/limits.h"
#include "draw/backend.h"
#include "draw/paint.h"

#include <errno.h>
#include <png.h>

enum { PRINT_SCALE = 3, COMFORTABLE_PIXELS = 24000000, COMPRESSION_LEVEL = 3 };
#define PIXELS_PER_METRE (96 / 0.0254)

/* Crisp in print, unless that would make an image that viewers choke on. */
static double
default_scale (const Scene *scene)
{
  double scale = MIN (sqrt (COMFORTABLE_PIXELS / (scene->width * scene->height)),
                      LIMIT_PIXELS_A_SIDE / MAX (scene->width, scene->height));
  return CLAMP (floor (2 * scale) / 2, 1, PRINT_SCALE);
}

static void
stop_quietly (png_structp png, const char *message G_GNUC_UNUSED)
{
  png_longjmp (png, 1);
}

static void
write_rows (png_structp png, png_infop info, cairo_surface_t *image, double scale)
{
  int height = cairo_image_surface_get_height (image);
  png_uint_32 resolution = lround (scale * PIXELS_PER_METRE);
  png_set_IHDR (png, info, cairo_image_surface_get_width (image), height, 8, PNG_COLOR_TYPE_RGB,
                PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_pHYs (png, info, resolution, resolution, PNG_RESOLUTION_METER);
  png_set_filter (png, 0, PNG_FILTER_NONE);
  png_set_compression_level (png, COMPRESSION_LEVEL);
  png_write_info (png, info);

  /* cairo's pixels are 0x00RRGGBB in the machine's byte order. */
  png_set_filler (png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr (png);
  for (gsize y = 0; y < (gsize) height; y++)
    png_write_row (png, cairo_image_surface_get_data (image)
                            + y * cairo_image_surface_get_stride (image));
  png_write_end (png, info);
}

static gboolean
write_image (cairo_surface_t *image, double scale, FILE *out)
{
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, stop_quietly, NULL);
  png_infop info = png_create_info_struct (png);
  if (!info || setjmp (png_jmpbuf (png))) {
    png_destroy_write_struct (&png, &info);
    return FALSE;
  }
  png_init_io (png, out);
  write_rows (png, info, image, scale);
  png_destroy_write_struct (&png, &info);
  return TRUE;
}

gboolean
png_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error)
{
  double scale = rendering_scale (rendering, scene, default_scale (scene));
  double width = MAX (1, round (scene->width * scale)),
         height = MAX (1, round (scene->height * scale));
  if (MAX (width, height) > LIMIT_PIXELS_A_SIDE || width * height > LIMIT_PIXELS)
    return fail (error,
                 "the picture would be %.0f×%.0f pixels, and the limits are %d a side and %d "
                 "million in all\n%s%s",
                 width, height, LIMIT_PIXELS_A_SIDE, LIMIT_PIXELS / 1000000,
                 scale > 1 ? "Try a smaller --scale. " : "", TOO_LARGE_FIX);

  cairo_surface_t *image
      = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) width, (int) height);
  cairo_t *cr = cairo_create (image);
  scene_paint (scene, rendering->theme, rendering->step, cr, scale);
  cairo_status_t status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  gboolean written = status == CAIRO_STATUS_SUCCESS
                         ? write_image (image, scale, out) || fail (error, "%s", g_strerror (errno))
                         : fail (error, "%s", cairo_status_to_string (status));
  cairo_surface_destroy (image);
  return written;
}
