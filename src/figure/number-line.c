#include "figure/number-line.h"

#define LEAST_WIDTH 104.0
#define TEXT_WRAP 150.0
#define PADDING 14.0
#define TOP_GAP 44.0
#define TICK 5.0
#define BAR_GAP 15.0 /* neighbours are drawn at two heights, so that both their ends show */
#define DOT 8.0
#define ARROW 7.0
#define LEAST_TICK_PITCH 56.0
#define BRACKET_PITCH 21.0

static double
stretch_width (Typesetter *typesetter, const Stretch *stretch)
{
  double heading = typeset_line (typesetter, STYLE_VALUE, stretch->heading)->width,
         text = typeset (typesetter, STYLE_NOTE, stretch->text, TEXT_WRAP).width;
  return MAX (LEAST_WIDTH, MAX (heading, text) + 2 * PADDING);
}

/* A full dot for an end that is included, an empty one for one that is not, and an arrow for no
 * end. DIRECTION is 1 on the right and -1 on the left. */
static void
draw_end (Scene *scene, Point at, const char *number, gboolean is_included, double direction)
{
  double back = at.x - direction * ARROW;
  if (number)
    scene_ellipse (scene, is_included ? STYLE_DOT : STYLE_POINT, box_around (at, DOT, DOT));
  else
    scene_polygon (scene, STYLE_DOT,
                   (Point[]){ at, { back, at.y - ARROW / 2 }, { back, at.y + ARROW / 2 } }, 3);
}

static void
draw_tick (Scene *scene, const char *number, Point at)
{
  if (!number)
    return;
  scene_line (scene, STYLE_EDGE, (Point){ at.x, at.y - TICK }, (Point){ at.x, at.y + TICK });
  scene_text (scene, STYLE_NOTE, number, (Point){ at.x, at.y - TICK - 5 }, ANCHOR_MIDDLE);
}

/* ENDS are the x of the two ends of the bar, and MIDDLE that of the text. */
static void
draw_stretch (Scene *scene, const Stretch *stretch, const double *ends, Point middle, double y)
{
  Point from = { ends[0], y }, to = { ends[1], y };
  scene->period = (Period){ stretch->step, stretch->step + 1 };
  if (stretch->step > 0)
    scene_line (scene, STYLE_EMPHASIS, (Point){ from.x - DOT / 2, y },
                (Point){ to.x + DOT / 2, y });
  scene->period = ALWAYS;
  if (!stretch->is_point) {
    scene_line (scene, STYLE_SERIES_1, from, to);
    draw_end (scene, from, stretch->from, stretch->includes_from, -1);
  }
  draw_end (scene, to, stretch->to, stretch->includes_to, 1);
  TextBlock text = typeset (scene->typesetter, STYLE_NOTE, stretch->text, TEXT_WRAP);
  scene_text (scene, STYLE_VALUE, stretch->heading, middle, ANCHOR_MIDDLE);
  scene->period = (Period){ stretch->step, G_MAXUINT };
  scene_block (scene, &text, (Point){ middle.x, middle.y + 9 }, ANCHOR_MIDDLE);
  scene->period = ALWAYS;
}

void
number_line_draw (Scene *scene, const Stretch *stretches, guint count)
{
  /* The columns of text lie between these. A point is in the middle of its column, and its
   * neighbours reach to there. */
  g_autofree double *edges = g_new0 (double, count + 1), *ends = g_new0 (double, count + 1);
  for (guint i = 0; i < count; i++)
    edges[i + 1] = edges[i] + stretch_width (scene->typesetter, &stretches[i]);
  double left = box_centre (scene->drawn).x - edges[count] / 2,
         axis = scene->drawn.bottom + TOP_GAP;
  for (guint i = 0; i <= count; i++)
    ends[i] = edges[i] += left;
  for (guint i = 0; i < count; i++) {
    if (stretches[i].is_point)
      ends[i] = ends[i + 1] = (edges[i] + edges[i + 1]) / 2;
  }
  scene_group (scene, "number-line");
  scene_line (scene, STYLE_AXIS, (Point){ ends[0], axis }, (Point){ ends[count], axis });
  draw_tick (scene, stretches[0].from, (Point){ ends[0], axis });
  for (guint i = 0; i < count; i++) {
    if (!stretches[i].is_point)
      draw_tick (scene, stretches[i].to, (Point){ ends[i + 1], axis });

    draw_stretch (scene, &stretches[i], &ends[i],
                  (Point){ (edges[i] + edges[i + 1]) / 2, axis + 4 * BAR_GAP - 2 },
                  axis + BAR_GAP * (1 + i % 2));
  }
  scene_end_group (scene);
}

/* START is where its row meets the left end of the line. */
static void
draw_bracket (Scene *scene, const Closing *closing, const Bracket *bracket, Point start,
              double pitch)
{
  int last = bracket->to < 0 ? (int) closing->tick_count : bracket->to;
  Point from = { start.x + (bracket->from + 1) * pitch, start.y },
        to = { start.x + (last + 1) * pitch, start.y };
  double probe = start.x + (bracket->probe + 1) * pitch;
  scene->period = (Period){ bracket->step, G_MAXUINT };
  scene_text (scene, STYLE_NOTE, bracket->label, (Point){ start.x - PADDING, start.y + 4 },
              ANCHOR_END);
  scene_line (scene, STYLE_TAG, (Point){ probe, start.y - DOT }, (Point){ probe, start.y + DOT });
  if (from.x < to.x)
    scene_line (scene, STYLE_SERIES_1, from, to);
  draw_end (scene, from, bracket->from < 0 ? NULL : "", TRUE, -1);
  draw_end (scene, to, bracket->to < 0 ? NULL : "", TRUE, 1);
  scene->period = ALWAYS;
}

void
closing_draw (Scene *scene, const Closing *closing)
{
  double pitch = LEAST_TICK_PITCH, labels = 0;
  for (guint i = 0; i < closing->tick_count; i++)
    pitch = MAX (pitch,
                 typeset_line (scene->typesetter, STYLE_NOTE, closing->ticks[i])->width + PADDING);
  for (guint i = 0; i < closing->count; i++)
    labels = MAX (labels,
                  typeset_line (scene->typesetter, STYLE_NOTE, closing->brackets[i].label)->width);
  Point start = { scene->drawn.left + labels + PADDING, scene->drawn.bottom + TOP_GAP };
  scene_group (scene, "number-line");
  scene_line (scene, STYLE_AXIS, start,
              (Point){ start.x + (closing->tick_count + 1) * pitch, start.y });
  for (guint i = 0; i < closing->tick_count; i++)
    draw_tick (scene, closing->ticks[i], (Point){ start.x + (i + 1) * pitch, start.y });
  for (guint i = 0; i < closing->count; i++)
    draw_bracket (scene, closing, &closing->brackets[i],
                  (Point){ start.x, start.y + (i + 1) * BRACKET_PITCH }, pitch);
  scene_text (scene, STYLE_LEGEND, "where the value can be; a stroke marks the β that was tested",
              (Point){ start.x, start.y + (closing->count + 1) * BRACKET_PITCH + TICK },
              ANCHOR_START);
  scene_end_group (scene);
}
