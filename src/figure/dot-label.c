#include "figure/dot-label.h"

#include "base/markup.h"
#include "base/table.h"
#include "figure/board.h"

/* In points. Graphviz does its own measuring, so the sizes of text are generous guesses. */
enum {
  CHARACTER_WIDTH = 8,
  VALUE_CHARACTER_WIDTH = 11,
  LINE_HEIGHT = 15,
  SHAPE_SIZE = 42,
  LEAF_SIZE = 30,
  CELL_SIZE = 17,
  PADDING = 4,
  SHORTEST_STEM = 8,
};

#define TABLE "<TABLE BORDER=\"0\" CELLSPACING=\"0\" CELLPADDING=\"0\">"

const char *
dot_colour (const DotLabeller *labeller, Ink ink)
{
  return strings_printf (labeller->strings, "#%06x", theme_colour (labeller->theme, ink));
}

const char *
dot_player_shape (guint player)
{
  static const char *const shapes[PLAYER_OUTLINES]
      = { "trapezium", "invtrapezium", "hexagon", "parallelogram", "octagon", "house" };
  return shapes[player % PLAYER_OUTLINES];
}

Tone
dot_edge_tone (const FigureNode *node)
{
  return node->shape == SHAPE_WEDGE ? node->appearance.tone : node->appearance.edge_tone;
}

static const char *
keep (const DotLabeller *labeller, GString *html)
{
  return strings_take (labeller->strings, g_string_free (html, FALSE));
}

/* Graphviz expands \N and its like even in HTML labels. */
static const char *
escaped (const DotLabeller *labeller, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text ? text : "", -1);
  GString *html = g_string_new (markup);
  g_string_replace (html, "\\", "\\\\", 0);
  g_string_replace (html, "\n", "<BR/>", 0);
  g_string_replace (html, "]", "&#93;", 0);
  return keep (labeller, html);
}

/* Graphviz refuses a tag with nothing in it. */
static const char *
styled (const DotLabeller *labeller, Style style, const char *html)
{
  const StyleSpec *spec = style_spec (style);
  if (!*html)
    return "";
  return strings_printf (labeller->strings, "<FONT COLOR=\"%s\" POINT-SIZE=\"%d\">%s%s%s</FONT>",
                         dot_colour (labeller, spec->fill), (int) spec->font_size - 1,
                         spec->bold ? "<B>" : "", html, spec->bold ? "</B>" : "");
}

const char *
dot_text_in (const DotLabeller *labeller, Style style, const char *text)
{
  return styled (labeller, style, escaped (labeller, text));
}

static DotSize
text_size (const char *text)
{
  DotSize size = { 0 };
  g_auto (GStrv) lines = g_strsplit (text ? text : "", "\n", -1);
  for (char **line = lines; *line; line++) {
    size.width = MAX (size.width, CHARACTER_WIDTH * text_columns (*line) + 2 * PADDING);
    size.height += LINE_HEIGHT;
  }
  return size;
}

static DotSize
notes_size (const NodeAppearance *appearance)
{
  DotSize size = { 0 };
  for (guint i = 0, line = 0; i < appearance->note_count; i++) {
    const Note *note = &appearance->notes[i];
    line = (note->starts_line ? 0 : line) + text_size (note->text).width
           + (note->style == STYLE_NOTE_OLD ? 2 * CHARACTER_WIDTH : 0);
    size.width = MAX (size.width, line);
    size.height += note->starts_line ? LINE_HEIGHT : 0;
  }
  return size;
}

static guint
cell_size (const BoardPicture *board)
{
  guint size = CELL_SIZE;
  for (guint cell = 0; board->labels && cell < board->rows * board->columns; cell++)
    size = MAX (size, text_size (board->labels[cell]).width);
  return size;
}

static const char *
cell_html (const DotLabeller *labeller, const BoardPicture *board, guint cell)
{
  char mark = board->marks[cell];
  if (board->labels)
    return dot_text_in (labeller, STYLE_CAPTION, board->labels[cell]);
  if (mark == '.' || mark == AIR)
    return "";
  Ink ink = mark == 'X' ? INK_X : mark == 'O' ? INK_O : INK_TEXT;
  return strings_printf (labeller->strings, "<FONT COLOR=\"%s\" POINT-SIZE=\"10\">%s</FONT>",
                         dot_colour (labeller, ink),
                         mark == COUNTER ? "●" : (char[]){ mark, '\0' });
}

/* Without a fixed size, a table stretches to fill the cell that it is in. */
static const char *
board_html (const DotLabeller *labeller, const BoardPicture *board)
{
  /* Heaps have one frame in place of a grid. */
  guint size = cell_size (board), frame = board_is_heaps (board);
  GString *html = g_string_new (NULL);
  g_string_printf (html,
                   "<TABLE BORDER=\"%u\" CELLBORDER=\"%u\" CELLSPACING=\"0\" CELLPADDING=\"0\" "
                   "COLOR=\"%s\" FIXEDSIZE=\"TRUE\" WIDTH=\"%u\" HEIGHT=\"%u\">",
                   frame, 1 - frame, dot_colour (labeller, INK_FAINT),
                   size * board->columns + 2 * frame, size * board->rows + 2 * frame);
  for (guint cell = 0; cell < board->rows * board->columns; cell++) {
    g_string_append_printf (html, "%s<TD WIDTH=\"%u\" HEIGHT=\"%u\"",
                            cell % board->columns == 0 ? "<TR>" : "", size, size);
    if ((int) cell == board->last_move)
      g_string_append_printf (html, " BGCOLOR=\"%s\"", dot_colour (labeller, INK_HIGHLIGHT));
    if (board_is_in_line (board, cell))
      g_string_append_printf (html, " BORDER=\"2\" COLOR=\"%s\"", dot_colour (labeller, INK_TEXT));
    g_string_append_printf (html, ">%s</TD>%s", cell_html (labeller, board, cell),
                            (cell + 1) % board->columns == 0 ? "</TR>" : "");
  }
  return keep (labeller, g_string_append (html, "</TABLE>"));
}

static const char *
notes_html (const DotLabeller *labeller, const NodeAppearance *appearance)
{
  GString *html = g_string_new (NULL);
  for (guint i = 0; i < appearance->note_count; i++) {
    const Note *note = &appearance->notes[i];
    const char *text = escaped (labeller, note->text);
    if (note->style == STYLE_NOTE_OLD)
      text = strings_printf (labeller->strings, "<S>%s</S>&#160;→", text);
    g_string_append (html, !note->starts_line ? "&#160;" : i > 0 ? "<BR/>" : "");
    g_string_append (html, styled (labeller, note->style, text));
  }
  return keep (labeller, html);
}

/* What stands inside the shape. */
static const char *
value_html (const DotLabeller *labeller, const FigureNode *node)
{
  const char *value = node->appearance.value;
  int start = node->appearance.stress_start, end = node->appearance.stress_end;
  gboolean is_pruned = node->appearance.tone == TONE_PRUNED;
  /* Only payoffs have a stress, and those hold nothing to escape. */
  const char *html = end > 0 ? strings_printf (labeller->strings, "%.*s<U>%.*s</U>%s", start, value,
                                               end - start, value + start, value + end)
                             : escaped (labeller, value);
  if (is_pruned && node->shape == SHAPE_LEAF && *html)
    html = strings_printf (labeller->strings, "<S>%s</S>", html);
  /* A bare number in a leaf is read back as its value. */
  return strings_printf (
      labeller->strings, "%s%s%s%s",
      styled (labeller, is_pruned ? STYLE_VALUE_PRUNED : STYLE_VALUE, html),
      dot_text_in (labeller, STYLE_CAPTION, node->is_negated ? " for MIN" : NULL),
      node->owner ? "<BR/>" : "", dot_text_in (labeller, STYLE_CAPTION, node->owner));
}

static const char *
name_below (const FigureNode *node)
{
  return node->shape == SHAPE_LEAF && !node->board ? node->name : NULL;
}

static const char *
name_beside (const FigureNode *node)
{
  return name_below (node) ? NULL : node->name;
}

static gboolean
is_triangle (const FigureNode *node)
{
  return node->shape < SHAPE_CHANCE && !node->player;
}

static guint
shape_width (const FigureNode *node)
{
  const char *value = node->appearance.value;
  guint text = (value ? VALUE_CHARACTER_WIDTH * text_columns (value) : 0)
               + (node->is_negated ? text_size ("for MIN").width : 0);
  if (node->shape < SHAPE_LEAF)
    return MAX (SHAPE_SIZE, (is_triangle (node) ? 2 * text : 5 * text / 4) + 2 * PADDING);
  return MAX (LEAF_SIZE, MAX (text + 2 * PADDING, text_size (node->owner).width));
}

/* A shape is as tall as the text beside it, so that it meets its stems. The centre of a triangle is
 * a third of the way from its base to its tip. */
static DotReach
shape_reach (const FigureNode *node)
{
  guint height = node->shape < SHAPE_LEAF || node->owner ? SHAPE_SIZE : LEAF_SIZE;
  height = MAX (height, notes_size (&node->appearance).height);
  height = MAX (height, text_size (name_beside (node)).height);
  guint third = (height + 2) / 3, half = (height + 1) / 2;
  return !is_triangle (node)        ? (DotReach){ half, half }
         : node->shape == SHAPE_MAX ? (DotReach){ 2 * third, third }
                                    : (DotReach){ third, 2 * third };
}

/* Of a row that holds TEXT, which may be NULL. */
static guint
row_height (const char *text)
{
  return text ? text_size (text).height + PADDING : 0;
}

static guint
board_height (const FigureNode *node)
{
  return node->board ? cell_size (node->board) * node->board->rows + 2 * PADDING : 0;
}

/* Of all that stands below the shape. */
static guint
under_height (const FigureNode *node)
{
  return row_height (name_below (node)) + board_height (node) + row_height (node->caption)
         + row_height (node->appearance.pointer);
}

static DotReach
node_reach (const FigureNode *node)
{
  DotReach reach = shape_reach (node);
  reach.above += node->edge_label ? row_height (node->edge_label) + SHORTEST_STEM : 0;
  reach.below += under_height (node) > 0 ? under_height (node) + SHORTEST_STEM : 0;
  return reach;
}

DotReach *
dot_measure_levels (const Figure *figure)
{
  DotReach *levels = g_new0 (DotReach, figure->level_names->len);
  for (guint i = 0; i < figure->nodes->len; i++) {
    DotReach reach = node_reach (figure_node (figure, i)),
             *level = &levels[figure_node (figure, i)->level];
    *level = (DotReach){ MAX (level->above, reach.above), MAX (level->below, reach.below) };
  }
  return levels;
}

static void
append_row (GString *html, guint height, const char *port, const char *content)
{
  if (height == 0)
    return;
  g_string_append_printf (html, "<TR><TD HEIGHT=\"%u\"", height);
  if (port)
    g_string_append_printf (html, " PORT=\"%s\"", port);
  g_string_append_printf (html, ">%s</TD></TR>", content);
}

/* The stem is the left border of the second of two cells that are equally wide. */
static const char *
stem_html (const DotLabeller *labeller, Tone tone, const char *text)
{
  const StyleSpec *spec = style_spec (edge_style (tone));
  guint side = text_size (text).width + PADDING, border = (guint) spec->line_width;
  return strings_printf (
      labeller->strings,
      TABLE
      "<TR><TD WIDTH=\"%u\"></TD><TD WIDTH=\"%u\" SIDES=\"L\" BORDER=\"%u\" COLOR=\"%s\"%s "
      "CELLPADDING=\"%d\" ALIGN=\"LEFT\" BALIGN=\"LEFT\" VALIGN=\"BOTTOM\">%s</TD></TR></TABLE>",
      side, side + border, border, dot_colour (labeller, spec->stroke),
      spec->dashed ? " STYLE=\"dashed\"" : "", text ? PADDING : 0,
      dot_text_in (labeller, STYLE_EDGE_LABEL, text));
}

/* The edges from a node share its stem, which takes the tone of any that stands out. */
static Tone
out_tone (const Figure *figure, const FigureNode *node)
{
  Tone tone = TONE_PRUNED;
  for (guint i = 0; i < node->child_count; i++) {
    Tone edge = dot_edge_tone (figure_node (figure, node->first_child + i));
    if (edge != TONE_PRUNED && (tone == TONE_PRUNED || tone == TONE_PLAIN))
      tone = edge;
  }
  return tone;
}

/* The name and the notes are in cells that are equally wide, which keeps the value in the middle,
 * and wide enough that the row of the move does not stretch them. The reader finds the value by its
 * port. */
static const char *
middle_html (const DotLabeller *labeller, const FigureNode *node)
{
  guint middle = shape_width (node) + 2 * PADDING;
  guint side = MAX (text_size (name_beside (node)).width, notes_size (&node->appearance).width);
  side = MAX (side + middle / 2, text_size (node->edge_label).width + PADDING) - middle / 2 + 1;
  const char *by_base
      = node->shape == SHAPE_MAX ? " VALIGN=\"BOTTOM\"" : " VALIGN=\"TOP\" CELLPADDING=\"4\"";
  return strings_printf (
      labeller->strings,
      TABLE "<TR><TD WIDTH=\"%u\" ALIGN=\"RIGHT\">%s</TD><TD WIDTH=\"%u\"%s PORT=\"value\">%s</TD>"
            "<TD WIDTH=\"%u\" ALIGN=\"LEFT\" BALIGN=\"LEFT\">%s</TD></TR></TABLE>",
      side, dot_text_in (labeller, STYLE_NAME, name_beside (node)), middle,
      is_triangle (node) ? by_base : "", value_html (labeller, node), side,
      notes_html (labeller, &node->appearance));
}

/* A very short stem would look like a kink in its edge, so it is left out. */
static guint
stem_length (gboolean has_edge, guint room)
{
  return has_edge && room >= SHORTEST_STEM ? room : 0;
}

/* dot centres a label on its shape, so empty rows make it reach equally far up and down. */
DotLabel
dot_node_label (const DotLabeller *labeller, const FigureNode *node, DotReach level)
{
  DotReach shape = shape_reach (node);
  guint reach = MAX (level.above, level.below), below = shape.below + under_height (node);
  guint in_stem = stem_length (node->level > 0, level.above - shape.above),
        out_stem = stem_length (node->child_count > 0, level.below - below);
  GString *html = g_string_new (TABLE);
  append_row (html, reach - in_stem - shape.above, NULL, "");
  append_row (html, in_stem, "in", stem_html (labeller, dot_edge_tone (node), node->edge_label));
  append_row (html, shape.above + shape.below, NULL, middle_html (labeller, node));
  append_row (html, row_height (name_below (node)), NULL,
              dot_text_in (labeller, STYLE_NAME, name_below (node)));
  append_row (html, board_height (node), NULL,
              node->board ? board_html (labeller, node->board) : "");
  append_row (html, row_height (node->caption), NULL,
              dot_text_in (labeller, STYLE_CAPTION, node->caption));
  append_row (html, row_height (node->appearance.pointer), NULL,
              dot_text_in (labeller, STYLE_NOTE_ALERT, node->appearance.pointer));
  append_row (html, out_stem, "out", stem_html (labeller, out_tone (labeller->figure, node), NULL));
  append_row (html, reach - below - out_stem, NULL, "");
  return (DotLabel){ keep (labeller, g_string_append (html, "</TABLE>")),
                     { shape_width (node), 2 * MAX (shape.above, shape.below) },
                     in_stem > 0 ? "in:n" : "value:n",
                     out_stem > 0 ? "out:s" : "value:s" };
}

const char *
dot_title (const DotLabeller *labeller)
{
  const Figure *figure = labeller->figure;
  if (!figure->title && !figure->subtitle)
    return "";
  GString *html = g_string_new (TABLE);
  append_row (html, row_height (figure->title), NULL,
              dot_text_in (labeller, STYLE_TITLE, figure->title));
  append_row (html, row_height (figure->subtitle), NULL,
              dot_text_in (labeller, STYLE_SUBTITLE, figure->subtitle));
  const char *last
      = figure->panels && figure->panels->len > 0
            ? strings_printf (labeller->strings, "Only the last is drawn. %s", figure->heading)
            : NULL;
  append_row (html, row_height (last), NULL, dot_text_in (labeller, STYLE_SUBTITLE, last));
  append_row (html, LINE_HEIGHT, NULL, "");
  return keep (labeller, g_string_append (html, "</TABLE>"));
}

static const char *
line_html (const DotLabeller *labeller, Style style)
{
  const StyleSpec *spec = style_spec (style);
  return strings_printf (
      labeller->strings,
      "<TABLE BORDER=\"%u\" SIDES=\"B\" COLOR=\"%s\"%s FIXEDSIZE=\"TRUE\" WIDTH=\"28\" "
      "HEIGHT=\"8\" CELLSPACING=\"0\" CELLPADDING=\"0\" VALIGN=\"TOP\"><TR><TD "
      "BORDER=\"0\"></TD></TR></TABLE>",
      (guint) spec->line_width, dot_colour (labeller, spec->stroke),
      spec->dashed ? " STYLE=\"dashed\"" : "");
}

/* A label cannot hold a drawing, so a sample is a border, a few characters, or a shape's name. */
static const char *
sample_html (const DotLabeller *labeller, Sample sample)
{
  static const struct {
    const char *text;
    Ink ink;
  } signs[SAMPLE_PLAYER] = {
    [SAMPLE_CUT] = { "- ‖ -", INK_ALERT },      [SAMPLE_PLAYOUT] = { "·····", INK_ALERT },
    [SAMPLE_WEDGE] = { "trapezium", INK_TEXT }, [SAMPLE_LAST_MOVE] = { "■", INK_HIGHLIGHT },
    [SAMPLE_MAX] = { "△", INK_TEXT },           [SAMPLE_MIN] = { "▽", INK_TEXT },
    [SAMPLE_CHANCE] = { "○", INK_TEXT },        [SAMPLE_TEST] = { "—○", INK_MUTED },
  };
  if (sample == SAMPLE_EDGE || sample == SAMPLE_BEST)
    return line_html (labeller, sample == SAMPLE_BEST ? STYLE_EDGE_BEST : STYLE_EDGE);
  if (sample == SAMPLE_BACK_UP)
    return line_html (labeller, STYLE_EDGE_BACK_UP);
  if (sample == SAMPLE_DASHED)
    return line_html (labeller, STYLE_EDGE_PRUNED);
  if (sample >= SAMPLE_PLAYER) {
    const char *shape = dot_player_shape (sample - SAMPLE_PLAYER);
    return dot_text_in (labeller, STYLE_EDGE_LABEL,
                        g_str_equal (shape, "invtrapezium") ? "inverted trapezium" : shape);
  }
  if (!signs[sample].text)
    return "";
  return strings_printf (labeller->strings, "<FONT COLOR=\"%s\" POINT-SIZE=\"11\">%s</FONT>",
                         dot_colour (labeller, signs[sample].ink), signs[sample].text);
}

static void
append_entry (const DotLabeller *labeller, GString *html, const char *sample, const char *text_html)
{
  g_string_append_printf (html, "<TR><TD>%s</TD><TD ALIGN=\"LEFT\" BALIGN=\"LEFT\">%s</TD></TR>",
                          sample, styled (labeller, STYLE_LEGEND, text_html));
}

const char *
dot_legend (const DotLabeller *labeller)
{
  const Figure *figure = labeller->figure;
  g_autoptr (GString) rows = g_string_new (NULL);
  for (guint i = 0; i < figure->stretch_count; i++)
    append_entry (labeller, rows, dot_text_in (labeller, STYLE_LEVEL, figure->stretches[i].heading),
                  escaped (labeller, figure->stretches[i].text));
  for (guint i = 0; i < figure->legend->len; i++) {
    const LegendEntry *entry = &g_array_index (figure->legend, LegendEntry, i);
    append_entry (labeller, rows, sample_html (labeller, entry->sample),
                  escaped (labeller, markup_plain (entry->text, labeller->strings)));
  }
  if (figure->cell_values)
    append_entry (labeller, rows, board_html (labeller, figure->cell_values), "cell values");
  return rows->len
             ? strings_printf (labeller->strings,
                               "<TABLE BORDER=\"0\" CELLSPACING=\"0\" CELLPADDING=\"4\">%s</TABLE>",
                               rows->str)
             : "";
}
