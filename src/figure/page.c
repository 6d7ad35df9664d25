#include "figure/page.h"

#include "figure/edges.h"
#include "render/prose.h"

#define MARGIN 18.0
#define SECTION_GAP 20.0
#define TITLE_GAP 7.0
#define TEXT_WIDTH 640.0 /* how far text may widen a narrower drawing before it wraps */
#define ENTRY_GAP 20.0
#define SAMPLE_GAP 7.0
#define ROW_GAP 8.0

static double
sample_width (Sample sample)
{
  if (sample == SAMPLE_NONE)
    return 0;
  return sample <= SAMPLE_PLAYOUT || sample >= SAMPLE_PLAYER ? 28 : 14;
}

static void
draw_sample (Scene *scene, Sample sample, Box box)
{
  Point left = { box.left, box_centre (box).y }, right = { box.right, left.y };
  switch (sample) {
  case SAMPLE_NONE:
    break;
  case SAMPLE_EDGE:
  case SAMPLE_BEST:
    scene_line (scene, sample == SAMPLE_BEST ? STYLE_EDGE_BEST : STYLE_EDGE, left, right);
    break;
  case SAMPLE_BACK_UP:
    scene_line (scene, STYLE_EDGE_BACK_UP, left, right);
    break;
  case SAMPLE_TEST:
    scene_line (scene, STYLE_EDGE_TEST, left, right);
    ring_draw (scene, box_centre (box));
    break;
  case SAMPLE_CUT:
  case SAMPLE_DASHED:
    scene_line (scene, STYLE_EDGE_PRUNED, left, right);
    if (sample == SAMPLE_CUT)
      cut_draw (scene, left, right, 0.5);
    break;
  case SAMPLE_PLAYOUT:
    scene_wavy_line (scene, STYLE_PLAYOUT, left, right);
    break;
  case SAMPLE_EMPHASIS:
    scene_line (scene, STYLE_EMPHASIS, point_between (left, right, 0.15),
                point_between (left, right, 0.85));
    break;
  case SAMPLE_WEDGE:
    wedge_draw (scene, STYLE_WEDGE, (Point){ box_centre (box).x, box.top },
                (Point){ box.left, box.bottom }, (Point){ box.right, box.bottom });
    break;
  case SAMPLE_LAST_MOVE:
    scene_rectangle (scene, STYLE_LAST_MOVE, box);
    scene_rectangle (scene, STYLE_BOARD, box);
    break;
  case SAMPLE_CHOSEN:
    scene_rectangle (scene, STYLE_CHOSEN, box_grow (box, -1));
    break;
  case SAMPLE_LIGHT:
  case SAMPLE_MIDDLE:
  case SAMPLE_DARK:
    scene_rectangle (scene, shade_style (sample), box);
    break;
  case SAMPLE_MAX:
  case SAMPLE_MIN:
  case SAMPLE_CHANCE:
    shape_draw (scene, sample - SAMPLE_MAX, shape_style (sample - SAMPLE_MAX, TONE_PLAIN), box);
    break;
  default:
    player_draw (scene, sample - SAMPLE_PLAYER, player_style (sample - SAMPLE_PLAYER, TONE_PLAIN),
                 box);
  }
}

Scene *
legend_samples (const GArray *legend, Typesetter *typesetter)
{
  Scene *scene = scene_new (typesetter);
  for (guint i = 0; i < legend->len; i++) {
    Sample sample = g_array_index (legend, LegendEntry, i).sample;
    scene_group (scene, strings_printf (scene->strings, "sample-%u", i));
    draw_sample (scene, sample, (Box){ 0, 0, sample_width (sample), 14 });
    scene_end_group (scene);
  }
  return scene;
}

static double
text_indent (const LegendEntry *entry)
{
  return entry->sample == SAMPLE_NONE ? 0 : sample_width (entry->sample) + SAMPLE_GAP;
}

static double
legend_width (Typesetter *typesetter, const GArray *legend)
{
  double width = -ENTRY_GAP;
  for (guint i = 0; legend && i < legend->len; i++) {
    const LegendEntry *entry = &g_array_index (legend, LegendEntry, i);
    g_autoptr (Scene) text = prose_scene (typesetter, STYLE_LEGEND, entry->text, INFINITY);
    width += ENTRY_GAP + text_indent (entry) + text->width;
  }
  return width;
}

/* One line if it fits; otherwise entries flow on to further lines. */
static void
draw_legend (Scene *scene, const GArray *legend, double width)
{
  Point at = { MARGIN, scene->drawn.bottom + SECTION_GAP };
  double row_height = 0;
  scene_group (scene, "legend");
  for (guint i = 0; i < legend->len; i++) {
    const LegendEntry *entry = &g_array_index (legend, LegendEntry, i);
    g_autoptr (Scene) text
        = prose_scene (scene->typesetter, STYLE_LEGEND, entry->text, width - text_indent (entry));
    /* A formula is taller than words, so it has a row to itself. */
    gboolean is_formula = markup_has_marks (entry->text);
    if (at.x > MARGIN
        && (is_formula || at.x + text_indent (entry) + text->width > MARGIN + width)) {
      at = (Point){ MARGIN, at.y + row_height + ROW_GAP };
      row_height = 0;
    }
    draw_sample (scene, entry->sample,
                 (Box){ at.x, at.y - 2, at.x + sample_width (entry->sample), at.y + 12 });
    scene_include (scene, text, (Point){ at.x + text_indent (entry), at.y });
    at.x += is_formula ? INFINITY : text_indent (entry) + text->width + ENTRY_GAP;
    row_height = MAX (row_height, text->height);
  }
  scene_end_group (scene);
}

double
page_width (Typesetter *typesetter, double drawing, const char *title, const char *subtitle,
            const GArray *legend)
{
  double wrap_width = MAX (drawing, TEXT_WIDTH);
  double heading = typeset (typesetter, STYLE_TITLE, title, wrap_width).width,
         subheading = typeset (typesetter, STYLE_SUBTITLE, subtitle, wrap_width).width;
  double legend_line = legend_width (typesetter, legend);
  return MAX (MAX (drawing, MIN (wrap_width, legend_line)), MAX (heading, subheading));
}

void
page_surround (Scene *scene, const char *title, const char *subtitle, const GArray *legend)
{
  Typesetter *typesetter = scene->typesetter;
  Box drawing = scene->drawn;
  double width = ceil (page_width (typesetter, box_width (drawing), title, subtitle, legend));
  TextBlock heading = typeset (typesetter, STYLE_TITLE, title, width),
            subheading = typeset (typesetter, STYLE_SUBTITLE, subtitle, width);

  double subheading_top = MARGIN + heading.height + (title && subtitle ? TITLE_GAP : 0);
  double top = subheading_top + subheading.height + (title || subtitle ? SECTION_GAP : 0);
  scene_move (scene, round (MARGIN + (width - box_width (drawing)) / 2 - drawing.left),
              round (top - drawing.top));
  scene_block (scene, &heading, (Point){ MARGIN, MARGIN }, ANCHOR_START);
  scene_block (scene, &subheading, (Point){ MARGIN, subheading_top }, ANCHOR_START);
  if (legend && legend->len > 0)
    draw_legend (scene, legend, width);

  scene->width = width + 2 * MARGIN;
  scene->height = ceil (scene->drawn.bottom + MARGIN);
  if (title)
    scene->description = strings_printf (scene->strings, "%s%s%s", title, subtitle ? ". " : "",
                                         subtitle ? subtitle : "");
}

void
page_surround_as_viewed (Scene *scene, const View *view, const char *title, const char *subtitle,
                         const LegendEntry *entries, guint count)
{
  g_autoptr (GArray) legend = g_array_new (FALSE, FALSE, sizeof (LegendEntry));
  g_array_append_vals (legend, entries, view_shows (view, SHOW_LEGEND) ? count : 0);
  if (view_shows (view, SHOW_TITLE))
    page_surround (scene, view->title ? view->title : title, subtitle, legend);
  else
    page_surround (scene, NULL, NULL, legend);
}
