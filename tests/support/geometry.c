#include "support/geometry.h"

static gboolean
is_node (const Item *item)
{
  return item->style >= STYLE_MAX && item->style <= STYLE_PRUNED && item->kind != ITEM_GROUP
         && item->kind != ITEM_GROUP_END;
}

static gboolean
is_edge (const Item *item)
{
  return item->kind == ITEM_LINE && item->style <= STYLE_CUT;
}

/* Clips the segment to the box, one axis at a time. */
static gboolean
segment_hits (Point a, Point b, Box box)
{
  double enter = 0, leave = 1;
  const double axes[2][4]
      = { { a.x, b.x - a.x, box.left, box.right }, { a.y, b.y - a.y, box.top, box.bottom } };
  for (int i = 0; i < 2; i++) {
    double start = axes[i][0], step = axes[i][1] == 0 ? 1e-12 : axes[i][1];
    enter = fmax (enter, fmin ((axes[i][2] - start) / step, (axes[i][3] - start) / step));
    leave = fmin (leave, fmax ((axes[i][2] - start) / step, (axes[i][3] - start) / step));
  }
  return enter < leave;
}

static Point
corner (const Scene *scene, const Item *item, guint index, guint count)
{
  if (item->kind != ITEM_ELLIPSE)
    return item_points (scene, item)[index % count];
  Point centre = box_centre (item->box);
  double angle = 2 * G_PI * index / count;
  return (Point){ centre.x + cos (angle) * box_width (item->box) / 2,
                  centre.y + sin (angle) * box_height (item->box) / 2 };
}

static gboolean
outline_hits (const Scene *scene, const Item *item, Box box)
{
  guint count = item->kind == ITEM_ELLIPSE ? 32 : item->point_count;
  for (guint i = 0; i < count - (item->kind == ITEM_LINE); i++) {
    if (segment_hits (corner (scene, item, i, count), corner (scene, item, i + 1, count), box))
      return TRUE;
  }
  return FALSE;
}

static gboolean
collide (const Scene *scene, const Item *a, const Item *b)
{
  if (a->kind == ITEM_TEXT) {

    Box ink = box_grow (a->box, -0.5);
    if (b->kind == ITEM_TEXT)
      return boxes_overlap (ink, b->box);
    return (is_node (b) || is_edge (b) || b->style == STYLE_WEDGE || b->style == STYLE_BOARD)
           && outline_hits (scene, b, ink);
  }
  if (is_node (a) || a->style == STYLE_BOARD) {
    if (is_node (a) && is_node (b))
      return boxes_overlap (a->box, b->box);
    return is_edge (b) && outline_hits (scene, b, box_grow (a->box, -2));
  }
  return FALSE;
}

void
assert_scene_is_clean (const Scene *scene)
{
  g_assert_nonnull (scene);
  g_assert_cmpuint (scene->items->len, >, 0);
  for (guint i = 0; i < scene->items->len; i++) {
    const Item *a = scene_item (scene, i);
    g_assert_true (a->box.left >= 2 && a->box.top >= 2 && a->box.right <= scene->width - 2
                   && a->box.bottom <= scene->height - 2);
    for (guint j = 0; j < scene->items->len; j++) {
      const Item *b = scene_item (scene, j);
      if (i != j && boxes_overlap (box_grow (a->box, 1), b->box) && collide (scene, a, b))
        g_error ("%s '%s' collides with %s '%s' at %.0f, %.0f", style_spec (a->style)->name,
                 a->text ? a->text : "", style_spec (b->style)->name, b->text ? b->text : "",
                 a->box.left, a->box.top);
    }
  }
}
