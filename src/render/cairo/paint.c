#include "render/cairo/paint.h"

#include "render/cairo/fonts.h"

static void
set_ink (cairo_t *cr, Theme theme, Ink ink)
{
  guint32 colour = theme_colour (theme, ink);
  cairo_set_source_rgb (cr, (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                        (colour & 0xFF) / 255.0);
}

static void
trace_outline (const Scene *scene, const Item *item, cairo_t *cr)
{
  cairo_new_sub_path (cr);
  if (item->kind == ITEM_ELLIPSE) {
    cairo_save (cr);
    cairo_translate (cr, box_centre (item->box).x, box_centre (item->box).y);
    cairo_scale (cr, box_width (item->box) / 2, box_height (item->box) / 2);
    cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
    cairo_restore (cr);
  }
  for (guint i = 0; i < item->point_count; i++)
    cairo_line_to (cr, item_points (scene, item)[i].x, item_points (scene, item)[i].y);
  if (item->kind != ITEM_LINE)
    cairo_close_path (cr);
}

/* In a PDF a stroke costs much the same however many lines it has, and a board is mostly lines. */
static gboolean
shares_stroke (const Item *item, const Item *next, guint step, cairo_t *cr)
{
  return item->kind == ITEM_LINE && next->kind == ITEM_LINE && next->style == item->style
         && period_holds (next->period, step)
         && cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_PDF;
}

/* Paints the shape at INDEX, with any that share its stroke, and returns the index of the last. */
static guint
paint_shapes (const Scene *scene, guint index, Theme theme, guint step, cairo_t *cr)
{
  static const double dashes[] = { DASH_ON, DASH_OFF };
  const Item *item = scene_item (scene, index);
  const StyleSpec *spec = style_spec (item->style);
  cairo_new_path (cr);
  trace_outline (scene, item, cr);
  while (index + 1 < scene->items->len
         && shares_stroke (item, scene_item (scene, index + 1), step, cr))
    trace_outline (scene, scene_item (scene, ++index), cr);
  if (spec->fill != INK_NONE) {
    set_ink (cr, theme, spec->fill);
    cairo_fill_preserve (cr);
  }
  if (spec->stroke != INK_NONE) {
    set_ink (cr, theme, spec->stroke);
    cairo_set_line_width (cr, spec->line_width);
    cairo_set_line_cap (cr, spec->dashed ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    cairo_set_dash (cr, dashes, spec->dashed ? G_N_ELEMENTS (dashes) : 0, 0);
    cairo_stroke (cr);
  }
  return index;
}

static void
paint_text (const Scene *scene, const Item *item, Theme theme, cairo_t *cr)
{
  set_ink (cr, theme, style_spec (item->style)->fill);
  cairo_move_to (cr, item->box.left, item->baseline);
  pango_cairo_show_layout_line (
      cr,
      typesetter_shape (scene->typesetter, style_in_face (item->style, item->face), item->text));
}

/* The part of the scene that CR shows, and two pixels more, since glyphs snap to the pixels. */
static Box
visible_part (cairo_t *cr, double scale)
{
  Box box;
  cairo_clip_extents (cr, &box.left, &box.top, &box.right, &box.bottom);
  return box_grow (box, 2 / scale);
}

/* A stroke reaches past its item's box, and so may a slanted or accented letter. */
static gboolean
may_touch (const Item *item, Box part)
{
  const StyleSpec *spec = style_spec (item->style);
  return boxes_overlap (box_grow (item->box, spec->line_width + spec->font_size / 4), part);
}

void
scene_paint (const Scene *scene, Theme theme, guint step, cairo_t *cr, double scale)
{
  cairo_save (cr);
  set_ink (cr, theme, INK_PAPER);
  cairo_rectangle (cr, 0, 0, ceil (scene->width * scale), ceil (scene->height * scale));
  cairo_fill (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  Box visible = visible_part (cr, scale);
  for (guint i = 0; i < scene->items->len; i++) {
    const Item *item = scene_item (scene, i);
    if (!period_holds (item->period, step) || !may_touch (item, visible))
      continue;
    if (item->kind == ITEM_TEXT)
      paint_text (scene, item, theme, cr);
    else if (item->kind != ITEM_GROUP && item->kind != ITEM_GROUP_END)
      i = paint_shapes (scene, i, theme, step, cr);
  }
  cairo_restore (cr);
}
