/* A PNG that is painted in bands has the pixels of one that is painted whole. */
#include "render/backend.h"
#include "render/cairo/fonts.h"
#include "render/cairo/paint.h"

enum { WIDTH = 3000, HEIGHT = 200, SCALE = 4 };

static Scene *
crowded_scene (Typesetter *typesetter)
{
  Scene *scene = scene_new (typesetter);
  scene->width = WIDTH;
  scene->height = HEIGHT;
  /* Each is a little lower than the last, so that the seams cut them at every height. */
  for (int i = 0; i < WIDTH / 20; i++) {
    Point at = { 20 * i, 20 + 0.75 * i };
    scene_rectangle (scene, STYLE_MAX_BEST, box_around (at, 12, 12));
    scene_line (scene, STYLE_EMPHASIS, (Point){ at.x, at.y + 20 }, (Point){ at.x + 5, at.y + 20 });
    scene_text (scene, STYLE_NAME, "Åg", (Point){ at.x, at.y + 45 }, ANCHOR_MIDDLE);
  }
  return scene;
}

static cairo_status_t
read_bytes (void *stream, unsigned char *bytes, unsigned int length)
{
  return fread (bytes, 1, length, stream) == length ? CAIRO_STATUS_SUCCESS
                                                    : CAIRO_STATUS_READ_ERROR;
}

static void
test_bands (void)
{
  g_autoptr (Typesetter) typesetter = typesetter_new (&pango_measurer);
  g_autoptr (Scene) scene = crowded_scene (typesetter);
  FILE *file = tmpfile ();
  g_assert_true (png_write (scene, &(Rendering){ THEME_DARK, .scale = SCALE }, file, NULL));
  rewind (file);
  cairo_surface_t *banded = cairo_image_surface_create_from_png_stream (read_bytes, file);
  fclose (file);

  cairo_surface_t *whole
      = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH * SCALE, HEIGHT * SCALE);
  cairo_t *cr = cairo_create (whole);
  scene_paint (scene, THEME_DARK, 0, cr, SCALE);
  cairo_destroy (cr);
  cairo_surface_flush (whole);
  /* Bytes that equal their own shift by one pixel would be a blank picture. */
  const guint8 *bytes = cairo_image_surface_get_data (whole);
  gsize length = (gsize) cairo_image_surface_get_stride (whole) * HEIGHT * SCALE;
  g_assert_cmpint (memcmp (bytes, bytes + 4, length - 4), !=, 0);
  g_assert_cmpmem (cairo_image_surface_get_data (banded),
                   cairo_image_surface_get_stride (banded)
                       * cairo_image_surface_get_height (banded),
                   bytes, length);
  cairo_surface_destroy (banded);
  cairo_surface_destroy (whole);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/png/bands-match-the-whole-picture", test_bands);
  return g_test_run ();
}
