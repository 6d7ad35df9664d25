#include "course/print/pages.h"

#include "course/print/print.h"

#define BLOCK_GAP 12.0
#define REMARK_GAP 3.0
#define HEADING_GAP 24.0
#define FOOTER_GAP 26.0
#define KEY_GAIN 36.0 /* a key takes this from the top and bottom margins, to need fewer pages */
#define LEAST_ROOM 280.0
#define MOST_REPEATED 0.6 /* of a page's height, for pictures that are shown again */

enum { MOST_PROBLEM_PAGES = 30 };

typedef struct {
  const Block *block; /* NULL for what the pages add of their own */
  const Scene *scene;
  double scale;
  guint page;
  double top;
} Placement;

struct Pages {
  Booklet *booklet;
  GArray *placements; /* page by page */
  GPtrArray *scenes;  /* those that are not the booklet's */
  guint count;
};

typedef struct {
  Pages *pages;
  Box body;
  Placement *blocks; /* one for each, not yet placed */
  double y;          /* the bottom of what the last page holds */
  guint heading;     /* the block that starts the current problem, or 0 */
  guint first_page;  /* of that problem */
} Flow;

static Placement
keep (const Flow *flow, const Block *block, Scene *scene)
{
  g_ptr_array_add (flow->pages->scenes, scene);
  return (Placement){ block, scene, .scale = MIN (1, box_height (flow->body) / scene->height) };
}

static gboolean
is_shown (const Block *block)
{
  return block->kind != BLOCK_HEADING || block->text || block->number > 0;
}

static gboolean
is_kind (Placement placement, BlockKind kind)
{
  return placement.block && placement.block->kind == kind;
}

static gboolean
is_below_question (Placement placement)
{
  return is_kind (placement, BLOCK_REMARK) || is_kind (placement, BLOCK_SOLUTION);
}

/* A picture with a caption stands off like a heading. */
static double
gap_above (const Flow *flow, Placement placement)
{
  if (is_below_question (placement))
    return REMARK_GAP;
  return (is_kind (placement, BLOCK_HEADING) && is_shown (placement.block))
                 || (is_kind (placement, BLOCK_PICTURE) && flow->pages->booklet->is_solved)
             ? HEADING_GAP
             : BLOCK_GAP;
}

static double
height_of (Placement placement)
{
  return placement.scene->height * placement.scale;
}

/* Of the blocks from FIRST up to END, with their gaps. */
static double
height_between (const Flow *flow, guint first, guint end)
{
  double height = 0;
  for (guint i = first; i < end; i++)
    height += gap_above (flow, flow->blocks[i]) + height_of (flow->blocks[i]);
  return height;
}

/* The end of the blocks that share a page with the one at INDEX. A heading or rules stay with what
 * follows, and a question with the first line below it. */
static guint
end_of_group (const Flow *flow, guint index)
{
  guint next = index + 1;
  if (next == flow->pages->booklet->blocks->len)
    return next;
  if (is_kind (flow->blocks[index], BLOCK_HEADING) || is_kind (flow->blocks[index], BLOCK_RULES))
    return end_of_group (flow, next);
  return next
         + (is_kind (flow->blocks[index], BLOCK_QUESTION)
            && is_below_question (flow->blocks[next]));
}

static double
height_from (const Flow *flow, guint index)
{
  return height_between (flow, index, end_of_group (flow, index));
}

/* The first heading after the block at INDEX, or else the end. */
static guint
next_heading (const Flow *flow, guint index)
{
  while (++index < flow->pages->booklet->blocks->len
         && !is_kind (flow->blocks[index], BLOCK_HEADING))
    continue;
  return index;
}

/* Of the current problem's pictures, up to END. */
static double
height_of_pictures (const Flow *flow, guint end)
{
  double height = 0;
  for (guint i = flow->heading; i < end; i++)
    height += is_kind (flow->blocks[i], BLOCK_PICTURE) ? height_between (flow, i, i + 1) : 0;
  return height;
}

/* Whether a question that is worked on the tree is among the blocks from FIRST that fit in ROOM. */
static gboolean
uses_tree (const Flow *flow, guint first, double room)
{
  for (guint i = first, end = next_heading (flow, first);
       i < end && height_between (flow, first, i + 1) <= room; i++) {
    if (flow->blocks[i].block->parts)
      return TRUE;
  }
  return FALSE;
}

static gboolean
has_room (const Flow *flow, double height)
{
  return flow->y == flow->body.top || flow->y + height <= flow->body.bottom;
}

static void
place (Flow *flow, Placement placement)
{
  placement.page = flow->pages->count - 1;
  placement.top = flow->y + (flow->y > flow->body.top ? gap_above (flow, placement) : 0);
  flow->y = placement.top + height_of (placement);
  g_array_append_val (flow->pages->placements, placement);
}

/* Gives what the last page has to spare to its room for drawing, if it has one. Returns whether it
 * has. */
static gboolean
stretch_room (Flow *flow)
{
  GArray *placements = flow->pages->placements;
  Placement *end = &g_array_index (placements, Placement, placements->len), *room = end - 1;
  while (room > (Placement *) placements->data && room->page == end[-1].page
         && !is_kind (*room, BLOCK_ROOM))
    room--;
  if (room->page != flow->pages->count - 1 || !is_kind (*room, BLOCK_ROOM))
    return FALSE;
  double spare = MAX (0, flow->body.bottom - flow->y);
  room->scene = keep (flow, NULL,
                      block_scene (flow->pages->booklet, room->block, height_of (*room) + spare))
                    .scene;
  while (++room < end)
    room->top += spare;
  flow->y += spare;
  return TRUE;
}

static void
start_page (Flow *flow)
{
  stretch_room (flow);
  flow->pages->count++;
  flow->y = flow->body.top;
}

/* Starts a further page of the current problem, for the block at NEXT. */
static void
continue_problem (Flow *flow, guint next)
{
  const Booklet *booklet = flow->pages->booklet;
  const char *heading = block_heading (booklet_block (booklet, flow->heading), booklet->strings);
  double pictures = height_of_pictures (flow, next),
         room = box_height (flow->body) - 2 * HEADING_GAP;
  gboolean needs_tree
      = !booklet->is_solved && pictures > 0 && !is_kind (flow->blocks[next], BLOCK_PICTURE);
  gboolean repeats = needs_tree && pictures <= MOST_REPEATED * box_height (flow->body)
                     && uses_tree (flow, next, room - pictures);
  const char *text
      = heading ? strings_printf (booklet->strings, "%s (continued)", heading) : "Continued";
  const char *aside
      = needs_tree && !repeats
            ? strings_printf (booklet->strings, "The tree starts on page %u.", flow->first_page + 1)
            : NULL;
  start_page (flow);
  if (heading || aside)
    place (flow, keep (flow, NULL,
                       block_scene (booklet, &(Block){ BLOCK_HEADING, text, .aside = aside }, 0)));
  for (guint i = flow->heading; repeats && i < next; i++) {
    if (is_kind (flow->blocks[i], BLOCK_PICTURE))
      place (flow, flow->blocks[i]);
  }
}

/* The blocks above the first problem have no heading to repeat. */
static void
turn_page (Flow *flow, guint next)
{
  if (flow->heading > 0)
    continue_problem (flow, next);
  else
    start_page (flow);
}

/* On a sheet, a problem with a picture is not begun on a page that cannot hold it all. The first
 * may run on from the title, since that would otherwise have a page to itself. A problem without a
 * picture keeps its text with its first question. */
static void
start_problem (Flow *flow, guint index)
{
  gboolean may_run_on = flow->pages->booklet->is_solved || flow->heading == 0;
  guint end = next_heading (flow, index);
  flow->heading = index;
  gboolean has_picture = height_of_pictures (flow, end) > 0;
  guint first = index;
  while (!has_picture && first + 1 < end && !is_kind (flow->blocks[first], BLOCK_QUESTION))
    first++;
  double height
      = height_between (flow, index, may_run_on || !has_picture ? end_of_group (flow, first) : end);
  if (stretch_room (flow) || !has_room (flow, height))
    start_page (flow);
  flow->first_page = flow->pages->count - 1;
}

static void
flow_block (Flow *flow, guint index)
{
  Placement placement = flow->blocks[index];
  if (is_kind (placement, BLOCK_HEADING))
    start_problem (flow, index);
  else if (!has_room (flow, height_from (flow, index)))
    turn_page (flow, index);
  /* What is nearly a page high has to shrink below a heading. */
  double left
      = flow->body.bottom - flow->y - (flow->y > flow->body.top ? gap_above (flow, placement) : 0);
  placement.scale = MIN (placement.scale, left / placement.scene->height);
  if (is_shown (placement.block))
    place (flow, placement);
}

/* On several pages each names its student, so that loose pages of different variants are not mixed
 * up. The pages are done last to first, since inserting moves what follows. */
static void
add_footers (const Flow *flow)
{
  GArray *placements = flow->pages->placements;
  guint count = flow->pages->count;
  for (guint end = placements->len, page = count; count > 1 && page-- > 0;) {
    Placement footer = { .scale = 1, .page = page, .top = flow->body.bottom + FOOTER_GAP };
    Scene *scene = footer_scene (flow->pages->booklet, page + 1, count);
    g_ptr_array_add (flow->pages->scenes, scene);
    footer.scene = scene;
    g_array_insert_val (placements, end, footer);
    while (end > 0 && g_array_index (placements, Placement, end - 1).page == page)
      end--;
  }
}

Pages *
pages_new (Booklet *booklet, GError **error)
{
  if (!booklet)
    return NULL;
  g_autoptr (Pages) pages = g_new (Pages, 1);
  *pages = (Pages){ booklet, g_array_new (FALSE, FALSE, sizeof (Placement)),
                    g_ptr_array_new_with_free_func ((GDestroyNotify) scene_free), 1 };
  g_autofree Placement *blocks = g_new (Placement, booklet->blocks->len);
  Box body = stationery_body (booklet->stationery);
  if (booklet->is_solved)
    body = (Box){ body.left, body.top - KEY_GAIN, body.right,
                  body.bottom + KEY_GAIN - FOOTER_GAP / 2 };
  Flow flow = { pages, body, blocks, .y = body.top };
  for (guint i = 0; i < booklet->blocks->len; i++) {
    const Block *block = booklet_block (booklet, i);
    blocks[i] = block->scene ? (Placement){ block, block->scene, .scale = block->scale }
                             : keep (&flow, block, block_scene (booklet, block, LEAST_ROOM));
  }
  for (guint i = 0; i < booklet->blocks->len; i++) {
    flow_block (&flow, i);
    if (!booklet->is_solved && pages->count - flow.first_page > MOST_PROBLEM_PAGES)
      return fail_null (
          error,
          "a problem on this sheet would have more than the limit of %d pages\nUse a smaller tree.",
          MOST_PROBLEM_PAGES);
  }
  stretch_room (&flow);
  add_footers (&flow);
  return g_steal_pointer (&pages);
}

void
pages_free (Pages *pages)
{
  g_array_unref (pages->placements);
  g_ptr_array_unref (pages->scenes);
  booklet_free (pages->booklet);
  g_free (pages);
}

const Booklet *
pages_booklet (const Pages *pages)
{
  return pages->booklet;
}

guint
pages_print (const Pages *pages, Typesetter *typesetter, Document *document)
{
  Box body = stationery_body (pages->booklet->stationery);
  for (guint i = 0; i < pages->placements->len; i++) {
    const Placement *placement = &g_array_index (pages->placements, Placement, i);
    Scene scene = *placement->scene;
    scene.typesetter = typesetter;
    double indent = is_kind (*placement, BLOCK_PICTURE)
                        ? (box_width (body) - scene.width * placement->scale) / 2
                        : 0;
    document_place (document, &scene, (Point){ body.left + indent, placement->top },
                    placement->scale);
    if (i + 1 == pages->placements->len || placement[1].page != placement->page)
      document_end_page (document);
  }
  return pages->count;
}
