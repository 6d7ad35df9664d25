#include "figure/side-table.h"

#define SIDE_GAP 34.0
#define CELL_GAP 14.0
#define ROW_PITCH 18.0

enum { COLUMNS = 3, FEWEST_ROWS_IN_A_BLOCK = 14 };

/* The rows are dealt into blocks that stand side by side, so that the table is no higher than need
 * be. */
typedef struct {
  double edges[COLUMNS]; /* the right of each column, from the left of its block */
  Point corner;
  guint rows; /* in a block */
} Grid;

static void
measure_columns (Grid *grid, Typesetter *typesetter, const SideTable *table)
{
  for (int column = 0; column < COLUMNS; column++) {
    double width = typeset_line (typesetter, STYLE_CAPTION, table->headings[column])->width;
    for (guint i = 0; i < table->state_count; i++)
      width = MAX (width,
                   typeset_line (typesetter, STYLE_NOTE, table->states[i].cells[column])->width);
    grid->edges[column] = width + (column > 0 ? grid->edges[column - 1] + CELL_GAP : 0);
  }
}

/* The start of the baseline of LINE in BLOCK, where line 0 has the headings. */
static Point
line_start (const Grid *grid, guint block, guint line)
{
  return (Point){ grid->corner.x + block * (grid->edges[COLUMNS - 1] + SIDE_GAP),
                  grid->corner.y + (line + 2) * ROW_PITCH };
}

static void
draw_cells (Scene *scene, const Grid *grid, Style style, const char *const *cells, Point at)
{
  scene_text (scene, style, cells[0], at, ANCHOR_START);
  for (int column = 1; column < COLUMNS; column++)
    scene_text (scene, style, cells[column], (Point){ at.x + grid->edges[column], at.y },
                ANCHOR_END);
}

static void
draw_state (Scene *scene, const Grid *grid, const RowState *state)
{
  Point at = line_start (grid, state->row / grid->rows, 1 + state->row % grid->rows);
  scene->period = (Period){ state->from, state->until };
  if (state->is_stressed)
    scene_rounded_rectangle (
        scene, STYLE_TAG,
        (Box){ at.x - 5, at.y - 13, at.x + grid->edges[COLUMNS - 1] + 5, at.y + 4 }, 4);
  else
    draw_cells (scene, grid, STYLE_NOTE, state->cells, at);
  scene->period = ALWAYS;
}

void
side_table_draw (Scene *scene, const SideTable *table)
{
  guint room = MAX (FEWEST_ROWS_IN_A_BLOCK, (int) (box_height (scene->drawn) / ROW_PITCH) - 3);
  guint blocks = MAX (1, (table->row_count + room - 1) / room);
  Grid grid = { .corner = { scene->drawn.right + SIDE_GAP, scene->drawn.top },
                MAX (1, (table->row_count + blocks - 1) / blocks) };
  measure_columns (&grid, scene->typesetter, table);
  scene_group (scene, "table");
  scene_text (scene, STYLE_LEVEL, table->title, (Point){ grid.corner.x, grid.corner.y + 12 },
              ANCHOR_START);
  for (guint block = 0; block < blocks; block++) {
    Point at = line_start (&grid, block, 0);
    draw_cells (scene, &grid, STYLE_CAPTION, table->headings, at);
    scene_line (scene, STYLE_AXIS, (Point){ at.x, at.y + 4 },
                (Point){ at.x + grid.edges[COLUMNS - 1], at.y + 4 });
  }
  for (guint i = 0; i < table->state_count; i++)
    draw_state (scene, &grid, &table->states[i]);
  if (table->footer)
    scene_text (scene, STYLE_CAPTION, table->footer, line_start (&grid, 0, grid.rows + 1),
                ANCHOR_START);
  scene_end_group (scene);
}
