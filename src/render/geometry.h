/* Points and boxes. y grows downwards. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct {
  double x, y;
} Point;
typedef struct {
  double left, top, right, bottom;
} Box;

/* The union of no boxes. */
#define EMPTY_BOX ((Box){ INFINITY, INFINITY, -INFINITY, -INFINITY })

static inline Point
point_between (Point a, Point b, double share)
{
  return (Point){ a.x + share * (b.x - a.x), a.y + share * (b.y - a.y) };
}

static inline Box
box_around (Point centre, double width, double height)
{
  return (Box){ centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
                centre.y + height / 2 };
}

static inline double
box_width (Box box)
{
  return box.right - box.left;
}

static inline double
box_height (Box box)
{
  return box.bottom - box.top;
}

static inline Point
box_centre (Box box)
{
  return (Point){ (box.left + box.right) / 2, (box.top + box.bottom) / 2 };
}

static inline Box
box_grow (Box box, double margin)
{
  return (Box){ box.left - margin, box.top - margin, box.right + margin, box.bottom + margin };
}

static inline Box
box_move (Box box, double right, double down)
{
  return (Box){ box.left + right, box.top + down, box.right + right, box.bottom + down };
}

static inline Box
box_union (Box a, Box b)
{
  return (Box){ MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                MAX (a.bottom, b.bottom) };
}

static inline gboolean
boxes_overlap (Box a, Box b)
{
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
