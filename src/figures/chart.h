/* Line charts. Each line is named at its end, so none depends on its colour. */
#pragma once

#include "draw/scene.h"

typedef struct {
  const char *name;
  const Point *points; /* from left to right, within the axes */
  guint count;
} Series;

/* A vertical line across the chart, named at the top. */
typedef struct {
  double x;
  const char *label;
  gboolean has_point;
  double y; /* of a ringed point on it */
} Guide;

/* With TICKS_POWERS the numbers are exponents of ten. */
typedef enum { TICKS_ANY, TICKS_WHOLE, TICKS_POWERS } Ticks;

typedef struct {
  const char *label;
  double low, high; /* the axis widens these to its ticks */
  Ticks ticks;
} Axis;

typedef struct {
  Axis x, y;
  const Series *series;
  guint series_count;
  Series emphasis;     /* a band behind the lines; it may have no points */
  const Guide *guides; /* from left to right */
  guint guide_count;
} Chart;

/* AXIS, widened to its ticks. */
Axis axis_rounded (Axis axis);

void chart_draw (Scene *scene, const Chart *chart);
