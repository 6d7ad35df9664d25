#include "render/scene.h"

#define HALF_DIGIT_HEIGHT 0.35 /* as a share of the font's size */

Scene *
scene_new (Typesetter *typesetter)
{
  Scene *scene = g_new (Scene, 1);
  *scene = (Scene){ typesetter,
                    g_array_new (FALSE, FALSE, sizeof (Item)),
                    g_array_new (FALSE, FALSE, sizeof (Point)),
                    g_string_chunk_new (1024),
                    .drawn = EMPTY_BOX,
                    .period = ALWAYS };
  return scene;
}

void
scene_free (Scene *scene)
{
  g_array_unref (scene->items);
  g_array_unref (scene->points);
  g_string_chunk_free (scene->strings);
  g_free (scene);
}

static void
add_item (Scene *scene, Item item)
{
  item.period = scene->period;
  g_array_append_val (scene->items, item);
  scene->drawn = box_union (scene->drawn, item.box);
}

static void
add_path (Scene *scene, ItemKind kind, Style style, const Point *points, guint count)
{
  Box box = EMPTY_BOX;
  for (guint i = 0; i < count; i++)
    box = box_union (box, box_around (points[i], 0, 0));
  add_item (scene,
            (Item){ kind, style, box, .first_point = scene->points->len, .point_count = count });
  g_array_append_vals (scene->points, points, count);
}

void
scene_line (Scene *scene, Style style, Point from, Point to)
{
  add_path (scene, ITEM_LINE, style, (Point[]){ from, to }, 2);
}

void
scene_polyline (Scene *scene, Style style, const Point *points, guint count)
{
  add_path (scene, ITEM_LINE, style, points, count);
}

void
scene_polygon (Scene *scene, Style style, const Point *points, guint count)
{
  add_path (scene, ITEM_POLYGON, style, points, count);
}

void
scene_rectangle (Scene *scene, Style style, Box box)
{
  Point corners[] = { { box.left, box.top },
                      { box.right, box.top },
                      { box.right, box.bottom },
                      { box.left, box.bottom } };
  scene_polygon (scene, style, corners, G_N_ELEMENTS (corners));
}

void
scene_rounded_rectangle (Scene *scene, Style style, Box box, double radius)
{
  enum { PER_CORNER = 6 };
  Box inner = box_grow (box, -radius);
  Point centres[] = { { inner.right, inner.bottom },
                      { inner.left, inner.bottom },
                      { inner.left, inner.top },
                      { inner.right, inner.top } },
        points[4 * PER_CORNER];
  for (int corner = 0; corner < 4; corner++) {
    for (int i = 0; i < PER_CORNER; i++) {
      double angle = G_PI_2 * (corner + i / (PER_CORNER - 1.0));
      points[corner * PER_CORNER + i] = (Point){ centres[corner].x + radius * cos (angle),
                                                 centres[corner].y + radius * sin (angle) };
    }
  }
  scene_polygon (scene, style, points, G_N_ELEMENTS (points));
}

void
scene_wavy_line (Scene *scene, Style style, Point from, Point to)
{
  enum { WAVE_LENGTH = 11, PER_WAVE = 12, AMPLITUDE = 3 };
  double length = hypot (to.x - from.x, to.y - from.y);
  guint count = PER_WAVE * MAX (1, (guint) (length / WAVE_LENGTH)) + 1;
  g_autofree Point *points = g_new (Point, count);
  for (guint i = 0; i < count; i++) {
    Point on = point_between (from, to, i / (count - 1.0));
    double swing = AMPLITUDE * sin (2 * G_PI * i / PER_WAVE) / length;
    points[i] = (Point){ on.x + swing * (from.y - to.y), on.y + swing * (to.x - from.x) };
  }
  scene_polyline (scene, style, points, count);
}

void
scene_ellipse (Scene *scene, Style style, Box box)
{
  add_item (scene, (Item){ ITEM_ELLIPSE, style, .box = box });
}

Box
scene_text (Scene *scene, Style style, const char *text, Point at, Anchor anchor)
{
  const TextLine *line = typeset_line (scene->typesetter, style, text);
  double left = at.x - line->width * anchor / 2;
  Box box = { left, at.y - line->above, left + line->width, at.y + line->below };
  if (*text)
    add_item (scene, (Item){ ITEM_TEXT, style % STYLE_COUNT, box, .face = style_face (style),
                             .text = line->text, .baseline = at.y, .anchor = anchor });
  return box;
}

Box
scene_centred_text (Scene *scene, Style style, const char *text, Point centre)
{
  centre.y += HALF_DIGIT_HEIGHT * style_spec (style)->font_size;
  return scene_text (scene, style, text, centre, ANCHOR_MIDDLE);
}

void
scene_block (Scene *scene, const TextBlock *block, Point at, Anchor anchor)
{
  for (guint i = 0; i < block->count; i++) {
    at.y += block->lines[i].above;
    at.y = scene_text (scene, block->style, block->lines[i].text, at, anchor).bottom
           + style_leading (block->style);
  }
}

void
scene_group (Scene *scene, const char *id)
{
  add_item (scene, (Item){ ITEM_GROUP, .box = EMPTY_BOX,
                           .text = g_string_chunk_insert (scene->strings, id) });
}

void
scene_end_group (Scene *scene)
{
  add_item (scene, (Item){ ITEM_GROUP_END, .box = EMPTY_BOX });
}

void
scene_move (Scene *scene, double right, double down)
{
  for (guint i = 0; i < scene->items->len; i++) {
    Item *item = &g_array_index (scene->items, Item, i);
    item->box = box_move (item->box, right, down);
    item->baseline += down;
  }
  for (guint i = 0; i < scene->points->len; i++) {
    Point *point = &g_array_index (scene->points, Point, i);
    *point = (Point){ point->x + right, point->y + down };
  }
  scene->drawn = box_move (scene->drawn, right, down);
}

void
scene_include (Scene *scene, const Scene *other, Point corner)
{
  for (guint i = 0; i < other->items->len; i++) {
    Item item = *scene_item (other, i);
    if (item.kind == ITEM_GROUP || item.kind == ITEM_GROUP_END)
      continue;
    item.box = box_move (item.box, corner.x, corner.y);
    item.baseline += corner.y;
    item.first_point += scene->points->len;
    add_item (scene, item);
  }
  for (guint i = 0; i < other->points->len; i++) {
    Point point = g_array_index (other->points, Point, i);
    g_array_append_vals (scene->points, &(Point){ point.x + corner.x, point.y + corner.y }, 1);
  }
}
