#include "course/print/print.h"

#include "render/prose.h"

#define INDENT 32.0
#define LINE_PITCH 33.0 /* nearly 9 mm, to write in */
#define ANSWER_PITCH 20.0
#define LABEL_GAP 6.0
#define ANSWER_GAP 24.0
#define TICK_BOX 11.0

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
  return at.y + scene_prose (scene, style, text, at, right - at.x);
}

/* The baseline on which the text from the item at FIRST starts. */
static double
first_baseline (const Scene *scene, guint first)
{
  for (guint i = first; i < scene->items->len; i++) {
    if (scene_item (scene, i)->kind == ITEM_TEXT)
      return scene_item (scene, i)->baseline;
  }
  return 0;
}

/* Draws LABEL, and a line to write on from there to RIGHT. */
static void
draw_line (Scene *scene, const char *label, Point at, double right)
{
  double start = scene_text (scene, STYLE_SHEET_TEXT, label, at, ANCHOR_START).right
                 + (*label ? LABEL_GAP : 0);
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
      = typeset_line (pen->scene->typesetter, STYLE_SHEET_TEXT, blank->label)->width + column / 2;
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
  double label
      = typeset_line (scene->typesetter, STYLE_SHEET_TEXT, blank->label)->width + LABEL_GAP;
  TextBlock answer = typeset (scene->typesetter, STYLE_SHEET_ANSWER, blank->answer,
                              MAX (pen->width - INDENT - label, INDENT));
  make_room (pen, label + answer.width, ANSWER_PITCH);
  scene_text (scene, STYLE_SHEET_TEXT, blank->label, pen->at, ANCHOR_START);
  for (guint i = 0; i < answer.count; i++) {
    pen->at.y += i > 0 ? ANSWER_PITCH : 0;
    scene_text (scene, STYLE_SHEET_ANSWER, answer.lines[i].text,
                (Point){ pen->at.x + label, pen->at.y }, ANCHOR_START);
  }
  pen->at.x += label + answer.width + ANSWER_GAP;
}

/* A circle if one choice is to be made, and a square if any number. */
static void
draw_tick_box (Scene *scene, const Quiz *quiz, Point at, gboolean is_ticked)
{
  Box box = { at.x, at.y - TICK_BOX + 1, at.x + TICK_BOX, at.y + 1 };
  void (*draw) (Scene *, Style, Box) = quiz->takes_several ? scene_rectangle : scene_ellipse;
  draw (scene, STYLE_AXIS, box);
  if (is_ticked)
    draw (scene, STYLE_DOT, box_grow (box, -3));
}

/* The choices stand in one row if they all fit, and else one below the other. */
static void
draw_choices (Pen *pen, const Quiz *quiz, double top)
{
  Scene *scene = pen->scene;
  double hang = TICK_BOX + LABEL_GAP, widest = 0, bottom = top;
  for (guint i = 0; i < quiz->count; i++) {
    g_autoptr (Scene) choice = prose_scene (scene->typesetter, STYLE_SHEET_TEXT,
                                            choice_text (quiz, i, scene->strings), pen->width);
    widest = MAX (widest, choice->width);
  }
  double column = hang + widest + 2 * ANSWER_GAP;
  gboolean is_row = INDENT + quiz->count * column <= pen->width;
  for (guint i = 0; i < quiz->count; i++) {
    Point corner = { INDENT + hang + is_row * i * column, (is_row ? top : bottom) + LABEL_GAP };
    gboolean is_right = quiz->right >> i & 1;
    guint first = scene->items->len;
    double end = draw_paragraph (scene, is_right ? STYLE_SHEET_ANSWER : STYLE_SHEET_TEXT,
                                 choice_text (quiz, i, scene->strings), corner, pen->width);
    draw_tick_box (scene, quiz, (Point){ corner.x - hang, first_baseline (scene, first) },
                   is_right);
    bottom = MAX (bottom, end);
  }
  pen->at.y += bottom - top;
}

/* The label hangs in front of the text. Under its problem's heading, 2(b) is just (b). */
static void
draw_question (Pen *pen, const Booklet *booklet, const Block *block)
{
  Scene *scene = pen->scene;
  const char *label = booklet->numbers_parts ? strchr (block->label, '(') : block->label;
  double hang = typeset_line (scene->typesetter, STYLE_SHEET_TEXT, label)->width + LABEL_GAP;
  hang = MAX (INDENT, hang);
  g_autoptr (Scene) prompt = prose_scene (scene->typesetter, STYLE_SHEET_TEXT,
                                          block_prompt (block, scene->strings), pen->width - hang);
  double bottom = prompt->height;
  scene_text (scene, STYLE_SHEET_TEXT, label, (Point){ 0, first_baseline (prompt, 0) },
              ANCHOR_START);
  scene_include (scene, prompt, (Point){ hang, 0 });
  pen->at = (Point){ INDENT, bottom + (booklet->is_solved ? ANSWER_PITCH : LINE_PITCH) - 4 };
  draw_choices (pen, &block->quiz, bottom);
  void (*draw) (Pen *, const Blank *) = booklet->is_solved ? draw_answer : draw_blank;
  if (block->quiz.number)
    draw (pen, &(Blank){ .label = QUIZ_BLANK, .answer = block->quiz.number });
  for (guint i = 0; block->blanks && i < block->blanks->len; i++)
    draw (pen, &g_array_index (block->blanks, Blank, i));
  draw_lines (pen, "", block->lines);
}

/* Draws TEXT from TOP, and ASIDE at the right of its first line. Either may be NULL. Returns the
 * bottom. */
static double
draw_with_aside (const Pen *pen, Style style, const char *text, const char *aside, double top)
{
  g_autoptr (Scene) right
      = prose_scene (pen->scene->typesetter, STYLE_SHEET_TEXT, aside, pen->width / 2);
  double left = pen->width - right->width;
  guint first = pen->scene->items->len;
  double bottom = draw_paragraph (pen->scene, style, text, (Point){ 0, top }, left - ANSWER_GAP);
  top = text ? first_baseline (pen->scene, first) - first_baseline (right, 0) : top;
  scene_include (pen->scene, right, (Point){ left, top });
  return MAX (bottom, top + right->height);
}

static void
draw_title (const Pen *pen, const Booklet *booklet, const Block *block)
{
  double top = draw_with_aside (pen, STYLE_SHEET_TEXT, booklet->course, booklet->date, 0);
  double bottom = draw_with_aside (pen, STYLE_SHEET_TITLE, block->text,
                                   title_aside (booklet, block), top > 0 ? top + LABEL_GAP : 0)
                  + LABEL_GAP;
  scene_line (pen->scene, STYLE_EDGE, (Point){ 0, bottom }, (Point){ pen->width, bottom });
}

static void
draw_name (const Pen *pen, const char *name)
{
  if (name)
    draw_paragraph (pen->scene, STYLE_SHEET_TEXT,
                    strings_printf (pen->scene->strings, "Name: %s", name), (Point){ 0, 0 },
                    pen->width);
  else
    draw_line (pen->scene, "Name:", (Point){ 0, LINE_PITCH - 8 }, 0.7 * pen->width);
}

static void
draw_block (Pen *pen, const Booklet *booklet, const Block *block, double height)
{
  Scene *scene = pen->scene;
  switch (block->kind) {
  case BLOCK_TITLE:
    draw_title (pen, booklet, block);
    break;
  case BLOCK_NAME:
    draw_name (pen, block->text);
    break;
  case BLOCK_HEADING:
    draw_with_aside (pen, STYLE_SHEET_HEADING, block_heading (block, scene->strings),
                     block_aside (block, scene->strings), 0);
    break;
  case BLOCK_QUESTION:
    draw_question (pen, booklet, block);
    break;
  case BLOCK_REMARK:
    draw_paragraph (scene, STYLE_SHEET_REMARK, block->text, (Point){ INDENT, 0 }, pen->width);
    break;
  case BLOCK_SOLUTION:
    draw_paragraph (scene, STYLE_SHEET_REMARK,
                    strings_printf (scene->strings, STRONG ("Solution.") " %s", block->text),
                    (Point){ INDENT, 0 }, pen->width);
    break;
  case BLOCK_ROOM:
    scene_rectangle (scene, STYLE_GRID, (Box){ 0.5, 1, pen->width - 0.5, height - 3 });
    scene_text (scene, STYLE_SHEET_ASIDE, "Draw the tree here.", (Point){ 8, 18 }, ANCHOR_START);
    break;
  default:
    draw_paragraph (scene, block->kind == BLOCK_ADVICE ? STYLE_SHEET_ASIDE : STYLE_SHEET_TEXT,
                    block->text, (Point){ 0, 0 }, pen->width);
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
  draw_paragraph (scene, STYLE_SHEET_ASIDE,
                  strings_printf (scene->strings, "%s, page %u of %u", booklet->owner, page, pages),
                  (Point){ 0, 0 }, box_width (stationery_body (booklet->stationery)));
  return scene;
}
