/* An animation of a scene's steps, through cgif. */
#include "base/limits.h"
#include "render/backend.h"
#include "render/cairo/paint.h"

#include <cgif.h>

enum {
  SHADES = 12,
  FRAME_CENTISECONDS = 130,
  LAST_CENTISECONDS = 450,
  MOST_FRAME_PIXELS = 8000000,
  CACHE_SIZE = 1 << 18
};
#define DEFAULT_SCALE 1.25

/* A picture has few inks, and otherwise only their blends at the edges of strokes. */
typedef struct {
  guint8 colours[3 * 256];
  guint count;
  gint16 *nearest; /* by the upper six bits of each channel; -1 until it is asked for */
} Palette;

static int
channel (guint32 colour, int index)
{
  return (int) (colour >> (16 - 8 * index) & 0xFF);
}

static void
add_blends (Palette *palette, guint32 ground, guint32 ink)
{
  for (int shade = 1; shade <= SHADES && palette->count < 256; shade++, palette->count++) {
    for (int i = 0; i < 3; i++)
      palette->colours[3 * palette->count + i]
          = channel (ground, i) + (channel (ink, i) - channel (ground, i)) * shade / SHADES;
  }
}

static void
fill_palette (Palette *palette, Theme theme)
{
  for (Ink ink = INK_PAPER; ink <= INK_GREEN; ink++)
    add_blends (palette, theme_colour (theme, INK_PAPER), theme_colour (theme, ink));
  for (Ink ground = INK_MAX; ground <= INK_HIGHLIGHT; ground++)
    add_blends (palette, theme_colour (theme, ground), theme_colour (theme, INK_TEXT));
  memset (palette->nearest, -1, CACHE_SIZE * sizeof *palette->nearest);
}

static guint8
index_of (const Palette *palette, guint32 colour)
{
  gint16 *known = &palette->nearest[channel (colour, 0) >> 2 << 12 | channel (colour, 1) >> 2 << 6
                                    | channel (colour, 2) >> 2];
  if (*known >= 0)
    return *known;
  for (int least = G_MAXINT, entry = 0; entry < (int) palette->count; entry++) {
    int distance = 0;
    for (int i = 0; i < 3; i++)
      distance += ABS (palette->colours[3 * entry + i] - channel (colour, i));
    if (distance < least) {
      least = distance;
      *known = (gint16) entry;
    }
  }
  return *known;
}

/* A write error is left on the stream, whose owner reports it with its cause. */
static int
write_bytes (void *stream, const uint8_t *bytes, const size_t length)
{
  fwrite (bytes, 1, length, stream);
  return 0;
}

gboolean
gif_write (const Scene *scene, const Rendering *rendering, FILE *out, GError **error)
{
  double scale = rendering_scale (rendering, scene, DEFAULT_SCALE),
         across = ceil (scene->width * scale), down = ceil (scene->height * scale);
  if (across * down > MOST_FRAME_PIXELS || MAX (across, down) > LIMIT_PIXELS_A_SIDE)
    return fail (error,
                 "each frame would have more than %d million pixels\nTry a "
                 "smaller " OPT ("scale") ", or " OPT ("show-depth N") ".",
                 MOST_FRAME_PIXELS / 1000000);
  int width = (int) across, height = (int) down;
  g_autofree gint16 *cache = g_new (gint16, CACHE_SIZE);
  g_autofree guint8 *pixels = g_malloc ((gsize) width * height);
  Palette palette = { .nearest = cache };
  fill_palette (&palette, rendering->theme);

  CGIF *gif = cgif_newgif (&(CGIF_Config){ .pGlobalPalette = palette.colours,
                                           .attrFlags = CGIF_ATTR_IS_ANIMATED,
                                           .width = width,
                                           .height = height,
                                           .numGlobalPaletteEntries = palette.count,
                                           .pWriteFn = write_bytes,
                                           .pContext = out });
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (image);
  gboolean written = gif && cairo_status (cr) == CAIRO_STATUS_SUCCESS;
  for (guint frame = 0, count = MAX (1, rendering->step_count); frame < count && written; frame++) {
    scene_paint (scene, rendering->theme,
                 rendering->steps ? rendering->steps[frame] : rendering->step, cr, scale);
    cairo_surface_flush (image);
    const guint32 *colours = (const guint32 *) (const void *) cairo_image_surface_get_data (image);
    for (int i = 0; i < width * height; i++)
      pixels[i] = index_of (&palette, colours[i]);
    written
        = cgif_addframe (gif, &(CGIF_FrameConfig){ .pImageData = pixels,
                                                   .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                                                   .delay = frame + 1 < count ? FRAME_CENTISECONDS
                                                                              : LAST_CENTISECONDS })
          == CGIF_OK;
  }
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return (gif && cgif_close (gif) == CGIF_OK && written)
         || fail (error, "the animation could not be encoded");
}
