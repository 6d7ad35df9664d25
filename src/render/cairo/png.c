/* PNG, painted by cairo and written by libpng, which is quicker at it than cairo's own writer. */
#include "base/limits.h"
#include "render/backend.h"
#include "render/cairo/paint.h"

#include <errno.h>
#include <png.h>

enum { PRINT_SCALE = 3, COMFORTABLE_PIXELS = 24000000 };

/* zlib rewrites its whole hash table after every 32 kB, so a small table is quicker, and a picture
 * of few colours compresses as well with it. */
enum { COMPRESSION_LEVEL = 3, COMPRESSION_MEMORY_LEVEL = 6 };

/* Mapping in the memory for a whole large image would take longer than painting it. */
enum { BAND_PIXELS = 1000000 };
#define PIXELS_PER_METRE (96 / 0.0254)

/* Crisp in print, unless that would make an image that viewers choke on. */
static double
print_scale (double width, double height)
{
  double scale = MIN (sqrt (COMFORTABLE_PIXELS / (width * height)),
                      LIMIT_PIXELS_A_SIDE / MAX (width, height));
  return CLAMP (floor (2 * scale) / 2, 1, PRINT_SCALE);
}

static void
stop_quietly (png_structp png, const char *message G_GNUC_UNUSED)
{
  png_longjmp (png, 1);
}

/* A picture in bands of rows. While one band is compressed, a thread paints the next. */
typedef struct {
  const Scene *scene;
  const Rendering *rendering;
  double scale;
  int width, height, band_height;
  cairo_surface_t *bands[2]; /* which take turns */
  guint8 *row;               /* as PNG wants it, with a byte to spare */
  GThread *painter;          /* or NULL */
  int painted_top;           /* of the band that is painted next */
  cairo_status_t status;
} Raster;

static cairo_surface_t *
band_at (const Raster *raster, int top)
{
  return raster->bands[top / raster->band_height % 2];
}

static void
write_header (png_structp png, png_infop info, const Raster *raster)
{
  const Rendering *rendering = raster->rendering;
  png_uint_32 resolution
      = lround (PIXELS_PER_METRE
                * (rendering->is_for_paper ? raster->width / rendering->width : raster->scale));
  png_set_IHDR (png, info, raster->width, raster->height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_pHYs (png, info, resolution, resolution, PNG_RESOLUTION_METER);
  png_set_filter (png, 0, PNG_FILTER_NONE);
  png_set_compression_level (png, COMPRESSION_LEVEL);
  png_set_compression_mem_level (png, COMPRESSION_MEMORY_LEVEL);
  png_write_info (png, info);
}

static gpointer
paint_band (gpointer data)
{
  Raster *raster = data;
  cairo_t *cr = cairo_create (band_at (raster, raster->painted_top));
  cairo_translate (cr, 0, -raster->painted_top);
  scene_paint (raster->scene, raster->rendering->theme, raster->rendering->step, cr, raster->scale);
  cairo_surface_flush (cairo_get_target (cr));
  raster->status = cairo_status (cr);
  cairo_destroy (cr);
  return NULL;
}

/* From cairo's 0x00RRGGBB, a word at a time. libpng could do it, but in two passes over bytes. */
static void
pack_row (const Raster *raster, cairo_surface_t *band, gsize y)
{
  const void *start
      = cairo_image_surface_get_data (band) + y * cairo_image_surface_get_stride (band);
  const guint32 *pixels = start;
  guint8 *packed = raster->row;
  for (const guint32 *end = pixels + raster->width; pixels < end; pixels++, packed += 3) {
    guint32 bytes = GUINT32_TO_BE (*pixels << 8);
    memcpy (packed, &bytes, sizeof bytes);
  }
}

static gboolean
write_bands (png_structp png, png_infop info, Raster *raster, GError **error)
{
  write_header (png, info, raster);
  paint_band (raster);
  for (int top = 0; top < raster->height; top += raster->band_height) {
    if (raster->status != CAIRO_STATUS_SUCCESS)
      return fail (error, "%s", cairo_status_to_string (raster->status));
    raster->painted_top = top + raster->band_height;
    if (raster->painted_top < raster->height)
      raster->painter = g_thread_new ("painter", paint_band, raster);
    for (int y = 0; y < MIN (raster->band_height, raster->height - top); y++) {
      pack_row (raster, band_at (raster, top), y);
      png_write_row (png, raster->row);
    }
    g_clear_pointer (&raster->painter, g_thread_join);
  }
  png_write_end (png, info);
  return TRUE;
}

static gboolean
write_raster (Raster *raster, FILE *out, GError **error)
{
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, stop_quietly, NULL);
  png_infop info = png_create_info_struct (png);
  if (!info || setjmp (png_jmpbuf (png))) {
    png_destroy_write_struct (&png, &info);
    return fail (error, "%s", g_strerror (errno));
  }
  png_init_io (png, out);
  gboolean written = write_bands (png, info, raster, error);
  png_destroy_write_struct (&png, &info);
  return written;
}

gboolean
png_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error)
{
  double scale = rendering_scale (rendering, scene, print_scale (scene->width, scene->height));
  if (rendering->is_for_paper)
    scale *= print_scale (scene->width * scale, scene->height * scale);
  double width = MAX (1, round (scene->width * scale)),
         height = MAX (1, round (scene->height * scale));
  if (MAX (width, height) > LIMIT_PIXELS_A_SIDE || width * height > LIMIT_PIXELS)
    return fail (error,
                 "the picture would be %.0f×%.0f pixels, and the limits are %d a side and %d "
                 "million in all\n%s%s",
                 width, height, LIMIT_PIXELS_A_SIDE, LIMIT_PIXELS / 1000000,
                 scale > 1 ? "Try a smaller " OPT ("scale") ". " : "", TOO_LARGE_FIX);

  Raster raster = { scene,
                    rendering,
                    scale,
                    (int) width,
                    (int) height,
                    (int) MIN (height, BAND_PIXELS / width),
                    .row = g_malloc (3 * (gsize) width + 1) };
  for (gsize i = 0; i < G_N_ELEMENTS (raster.bands); i++)
    raster.bands[i]
        = cairo_image_surface_create (CAIRO_FORMAT_RGB24, raster.width, raster.band_height);
  gboolean written = write_raster (&raster, out, error);
  /* A failed write jumps past the usual wait. */
  g_clear_pointer (&raster.painter, g_thread_join);
  for (gsize i = 0; i < G_N_ELEMENTS (raster.bands); i++)
    cairo_surface_destroy (raster.bands[i]);
  g_free (raster.row);
  return written;
}
