#include "course/print/print.h"

#define INDENT 30.0
#define LINE_PITCH 33.0 /* nearly 9 mm, to write in */
#define ANSWER_PITCH 20.0
#define LABEL_GAP 6.0
#define ANSWER_GAP 24.0

enum { BLANKS_PER_ROW = 4 };

/* A scene that is being written from the top down. */
typedef struct {
  Scene *scene;
  double width;
  Point at; /* on the baseline of the next blank */
} Pen;

/* Returns the bottom of the paragraph. */
static double
draw_paragraph (Scene *scene, Style style, const char *text, Point at, double right)
{
  TextBlock block = typeset (scene->typesetter, style, text, right - at.x);
  scene_block (scene, &block, at, ANCHOR_START);
  return at.y + block.height;
}

/* Draws LABEL, and a line to write on from there to RIGHT. */
static void
draw_line (Scene *scene, const char *label, Point at, double right)
{
  double start
      = scene_text (scene, STYLE_PROSE, label, at, ANCHOR_START).right + (*label ? LABEL_GAP : 0);
  scene_line (scene, STYLE_GRID, (Point){ start, at.y + 5 }, (Point){ right, at.y + 5 });
}

static void
make_room (Pen *pen, double width, double pitch)
{
  if (pen->at.x > INDENT && pen->at.x + width > pen->width + 1)
    pen->at = (Point){ INDENT, pen->at.y + pitch };
}

static void
draw_lines (Pen *pen, const char *label, guint count)
{
  if (count > 0)
    make_room (pen, pen->width, LINE_PITCH);
  for (guint i = 0; i < count; i++, pen->at.y += LINE_PITCH)
    draw_line (pen->scene, i == 0 ? label : "", pen->at, pen->width);
}

static void
draw_blank (Pen *pen, const Blank *blank)
{
  if (blank->lines > 0) {
    draw_lines (pen, blank->label, blank->lines);
    return;
  }
  double column = (pen->width - INDENT) / BLANKS_PER_ROW;
  double needed
      = typeset_line (pen->scene->typesetter, STYLE_PROSE, blank->label)->width + column / 2;
  double width = MIN (column * ceil (needed / column), pen->width - INDENT);
  make_room (pen, width, LINE_PITCH);
  draw_line (pen->scene, blank->label, pen->at, pen->at.x + width - 2 * LABEL_GAP);
  pen->at.x += width;
}

/* A key needs no room to write in, so its answers follow one another like words. */
static void
draw_answer (Pen *pen, const Blank *blank)
{
  Scene *scene = pen->scene;
  if (!blank->answer)
    return;
  double label = typeset_line (scene->typesetter, STYLE_PROSE, blank->label)->width + LABEL_GAP;
  TextBlock answer = typeset (scene->typesetter, STYLE_ANSWER, blank->answer,
                              MAX (pen->width - INDENT - label, INDENT));
  make_room (pen, label + answer.width, ANSWER_PITCH);
  scene_text (scene, STYLE_PROSE, blank->label, pen->at, ANCHOR_START);
  for (guint i = 0; i < answer.count; i++) {
    pen->at.y += i > 0 ? ANSWER_PITCH : 0;
    scene_text (scene, STYLE_ANSWER, answer.lines[i].text, (Point){ pen->at.x + label, pen->at.y },
                ANCHOR_START);
  }
  pen->at.x += label + answer.width + ANSWER_GAP;
}

static void
draw_question (Pen *pen, const Block *block, gboolean is_solved)
{
  Scene *scene = pen->scene;
  draw_paragraph (scene, STYLE_PROSE, block->label, (Point){ 0, 2 }, pen->width);
  Point corner = { MAX (INDENT, scene->drawn.right + LABEL_GAP), 2 };
  double bottom = draw_paragraph (scene, STYLE_PROSE, block_prompt (block, scene->strings), corner,
                                  pen->width);
  pen->at = (Point){ INDENT, bottom + (is_solved ? ANSWER_PITCH : LINE_PITCH) - 4 };
  for (guint i = 0; block->blanks && i < block->blanks->len; i++)
    (is_solved ? draw_answer : draw_blank) (pen, &g_array_index (block->blanks, Blank, i));
  draw_lines (pen, "", block->lines);
}

/* Returns the bottom of the text. */
static double
draw_with_aside (const Pen *pen, Style style, const Block *block)
{
  Point corner = { pen->width, 0.73 * style_spec (style)->font_size };
  const char *aside = block_aside (block, pen->scene->strings);
  double right
      = aside ? scene_text (pen->scene, STYLE_PROSE, aside, corner, ANCHOR_END).left - ANSWER_GAP
              : pen->width;
  return draw_paragraph (pen->scene, style, block_heading (block, pen->scene->strings),
                         (Point){ 0, 0 }, right);
}

static void
draw_name (const Pen *pen, const char *name)
{
  if (name)
    draw_paragraph (pen->scene, STYLE_PROSE, strings_printf (pen->scene->strings, "Name: %s", name),
                    (Point){ 0, 0 }, pen->width);
  else
    draw_line (pen->scene, "Name:", (Point){ 0, LINE_PITCH - 12 }, 0.7 * pen->width);
}

static void
draw_block (Pen *pen, const Booklet *booklet, const Block *block, double height)
{
  Scene *scene = pen->scene;
  switch (block->kind) {
  case BLOCK_TITLE:
    draw_with_aside (pen, STYLE_TITLE, block);
    break;
  case BLOCK_NAME:
    draw_name (pen, block->text);
    break;
  case BLOCK_HEADING: {
    double bottom = draw_with_aside (pen, STYLE_HEADING, block) + 4;
    scene_line (scene, STYLE_AXIS, (Point){ 0, bottom }, (Point){ pen->width, bottom });
    break;
  }
  case BLOCK_QUESTION:
    draw_question (pen, block, booklet->is_solved);
    break;
  case BLOCK_REMARK:
    draw_paragraph (scene, STYLE_NOTE, block->text, (Point){ INDENT, 0 }, pen->width);
    break;
  case BLOCK_ROOM:
    scene_rectangle (scene, STYLE_GRID, (Box){ 1, 1, pen->width - 1, height - 3 });
    scene_text (scene, STYLE_LEGEND, "Draw the tree here.", (Point){ 8, 18 }, ANCHOR_START);
    break;
  default:
    draw_paragraph (scene, block->kind == BLOCK_ADVICE ? STYLE_SUBTITLE : STYLE_PROSE, block->text,
                    (Point){ 0, 0 }, pen->width);
  }
}

Scene *
block_scene (const Booklet *booklet, const Block *block, double height)
{
  Pen pen = { scene_new (booklet->typesetter),
              .width = box_width (stationery_body (booklet->stationery)) };
  draw_block (&pen, booklet, block, height);
  pen.scene->width = pen.width;
  pen.scene->height = MAX (pen.scene->drawn.bottom, 0) + 2;
  return pen.scene;
}

Scene *
footer_scene (const Booklet *booklet, guint page, guint pages)
{
  Scene *scene = scene_new (booklet->typesetter);
  draw_paragraph (scene, STYLE_CAPTION,
                  strings_printf (scene->strings, "%s, page %u of %u", booklet->owner, page, pages),
                  (Point){ 0, 0 }, box_width (stationery_body (booklet->stationery)));
  return scene;
}
