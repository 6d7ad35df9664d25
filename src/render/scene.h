/* A picture that is laid out: shapes and text with coordinates. A back end only transcribes it. */
#pragma once

#include "render/geometry.h"
#include "render/typesetter.h"

typedef enum {
  ITEM_LINE,
  ITEM_POLYGON,
  ITEM_ELLIPSE,
  ITEM_TEXT,
  ITEM_GROUP,
  ITEM_GROUP_END
} ItemKind;

/* Which part of a text is at its x. */
typedef enum { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END } Anchor;

/* The steps of an animation at which an item is visible: FROM up to, but not including, UNTIL. One
 * scene holds every step of a search in this way, so nothing shifts between steps. */
typedef struct {
  guint from, until;
} Period;
#define ALWAYS ((Period){ 0, G_MAXUINT })

static inline gboolean
period_holds (Period period, guint step)
{
  return period.from <= step && step < period.until;
}

typedef struct {
  ItemKind kind;
  Style style;
  Box box;                        /* without the width of its stroke */
  guint first_point, point_count; /* of a line or a polygon */
  const char *text;               /* of a text; a group's id */
  double baseline;
  Anchor anchor;
  Period period;
  Face face; /* of a text */
} Item;

typedef struct {
  Typesetter *typesetter; /* borrowed */
  GArray *items, *points;
  GStringChunk *strings;
  Box drawn;               /* around all items */
  double width, height;    /* of the page, from (0, 0) */
  const char *description; /* for those who cannot see the picture, or NULL */
  Period period;           /* of what is drawn next */
} Scene;

Scene *scene_new (Typesetter *typesetter);
void scene_free (Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scene, scene_free)

static inline const Item *
scene_item (const Scene *scene, guint index)
{
  return &g_array_index (scene->items, Item, index);
}

static inline const Point *
item_points (const Scene *scene, const Item *item)
{
  return &g_array_index (scene->points, Point, item->first_point);
}

/* The x of a text's anchor. */
static inline double
item_anchor_x (const Item *item)
{
  return item->box.left + box_width (item->box) * item->anchor / 2;
}

void scene_line (Scene *scene, Style style, Point from, Point to);
void scene_polyline (Scene *scene, Style style, const Point *points, guint count);
void scene_polygon (Scene *scene, Style style, const Point *points, guint count);
void scene_rectangle (Scene *scene, Style style, Box box);
void scene_rounded_rectangle (Scene *scene, Style style, Box box, double radius);
void scene_wavy_line (Scene *scene, Style style, Point from, Point to);
void scene_ellipse (Scene *scene, Style style, Box box);

/* AT is on the baseline. Returns the room that the text takes. */
Box scene_text (Scene *scene, Style style, const char *text, Point at, Anchor anchor);

/* Centres a line of digits or capitals on CENTRE. */
Box scene_centred_text (Scene *scene, Style style, const char *text, Point centre);

/* AT is at the top of the block. */
void scene_block (Scene *scene, const TextBlock *block, Point at, Anchor anchor);

/* Items that belong together, under an ID of letters, digits and dashes. */
void scene_group (Scene *scene, const char *id);
void scene_end_group (Scene *scene);

/* Moves all that has been drawn. */
void scene_move (Scene *scene, double right, double down);

/* Draws the page of OTHER, which has the same typesetter, with its top left at CORNER. */
void scene_include (Scene *scene, const Scene *other, Point corner);
