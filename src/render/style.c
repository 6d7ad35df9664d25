#include "render/style.h"

const char *const theme_names[] = { "light", "dark", "print", NULL };

const char *const ink_names[INK_COUNT]
    = { "none",   "paper",  "text",      "muted",  "faint",  "accent", "alert", "max",   "min",
        "chance", "wash",   "highlight", "x",      "o",      "green",  "black", "white", "heat-1",
        "heat-2", "heat-3", "heat-4",    "heat-5", "heat-6", "heat-7", "heat-8" };

/* Blue and vermilion stay apart under every common colour blindness, and all text has a contrast
 * of 4.5 or more against its background. */
static const guint32 colours[INK_COUNT][3] = {
  [INK_PAPER] = { 0xFFFFFF, 0x14181F, 0xFFFFFF },
  [INK_TEXT] = { 0x1B2029, 0xECEFF4, 0x000000 },
  [INK_MUTED] = { 0x555E6D, 0xADB6C4, 0x404040 },
  [INK_FAINT] = { 0x8891A0, 0x7B8494, 0x707070 },
  [INK_ACCENT] = { 0x0759A8, 0x6CB6FF, 0x000000 },
  [INK_ALERT] = { 0xC2310F, 0xFF8E6E, 0x000000 },
  [INK_MAX] = { 0xDDEBFD, 0x1C3553, 0xFFFFFF },
  [INK_MIN] = { 0xFFEBCC, 0x4A3617, 0xFFFFFF },
  [INK_CHANCE] = { 0xDFF3E1, 0x1D4029, 0xFFFFFF },
  [INK_WASH] = { 0xEDF0F4, 0x262D38, 0xEEEEEE },
  [INK_HIGHLIGHT] = { 0xFFE680, 0x5C5018, 0xD0D0D0 },
  [INK_X] = { 0x0759A8, 0x6CB6FF, 0x000000 },
  [INK_GREEN] = { 0x00795A, 0x5AD1A8, 0x000000 },
  [INK_O] = { 0xA85400, 0xFFB454, 0x000000 },
  [INK_BLACK] = { 0x14181F, 0x000000, 0x000000 },
  [INK_WHITE] = { 0xFFFFFF, 0xFFFFFF, 0xFFFFFF },
  /* Each step is darker than the last, so the order holds without any sense of colour. */
  [INK_HEAT] = { 0xFCF8D2, 0xFCF8D2, 0xF7F7F7 },
  { 0xE0F0B6, 0xE0F0B6, 0xE3E3E3 },
  { 0xB2DEB4, 0xB2DEB4, 0xCDCDCD },
  { 0x7CC7BE, 0x7CC7BE, 0xB4B4B4 },
  { 0x48A9C4, 0x48A9C4, 0x989898 },
  { 0x2472B0, 0x2472B0, 0x6B6B6B },
  { 0x254A98, 0x254A98, 0x484848 },
  { 0x14245F, 0x14245F, 0x222222 },
};

guint32
theme_colour (Theme theme, Ink ink)
{
  return colours[ink][theme];
}

#define HEAT(step)                                                                                 \
  {                                                                                                \
    "heat-" #step, INK_HEAT + (step) -1, INK_FAINT, .line_width = 0.6                              \
  }

static const StyleSpec styles[STYLE_COUNT] = {
  [STYLE_EDGE] = { "edge", .stroke = INK_TEXT, .line_width = 1.1 },
  [STYLE_EDGE_BEST] = { "edge-best", .stroke = INK_ACCENT, .line_width = 3.2 },
  [STYLE_EDGE_PRUNED] = { "edge-pruned", .stroke = INK_FAINT, .line_width = 1.1, .dashed = TRUE },
  [STYLE_EDGE_BACK_UP] = { "edge-back-up", .stroke = INK_ALERT, .line_width = 3.2, .dashed = TRUE },
  [STYLE_EDGE_TEST] = { "edge-test", .stroke = INK_MUTED, .line_width = 0.9 },
  [STYLE_TAG] = { "tag", .stroke = INK_ALERT, .line_width = 1.2 },
  [STYLE_PLAYOUT] = { "playout", .stroke = INK_ALERT, .line_width = 1.5 },
  [STYLE_CUT] = { "cut", .stroke = INK_ALERT, .line_width = 2 },
  [STYLE_MAX] = { "max", INK_MAX, INK_TEXT, .line_width = 1.2 },
  [STYLE_MIN] = { "min", INK_MIN, INK_TEXT, .line_width = 1.2 },
  [STYLE_CHANCE] = { "chance", INK_CHANCE, INK_TEXT, .line_width = 1.2 },
  [STYLE_LEAF] = { "leaf", INK_PAPER, INK_TEXT, .line_width = 1.2 },
  [STYLE_MAX_BEST] = { "max-best", INK_MAX, INK_ACCENT, .line_width = 2.4 },
  [STYLE_MIN_BEST] = { "min-best", INK_MIN, INK_ACCENT, .line_width = 2.4 },
  [STYLE_CHANCE_BEST] = { "chance-best", INK_CHANCE, INK_ACCENT, .line_width = 2.4 },
  [STYLE_LEAF_BEST] = { "leaf-best", INK_PAPER, INK_ACCENT, .line_width = 2.4 },
  [STYLE_PRUNED] = { "pruned", INK_PAPER, INK_FAINT, .line_width = 1.1, .dashed = TRUE },
  [STYLE_WEDGE] = { "wedge", INK_WASH, INK_FAINT, .line_width = 1 },
  [STYLE_STRIKE] = { "strike", .stroke = INK_ALERT, .line_width = 0.7 },
  [STYLE_STRIKE_PRUNED] = { "strike-pruned", .stroke = INK_FAINT, .line_width = 1.2 },
  [STYLE_BOARD] = { "board", .stroke = INK_MUTED, .line_width = 1 },
  [STYLE_GRID] = { "grid", .stroke = INK_FAINT, .line_width = 0.6 },
  [STYLE_LAST_MOVE] = { "last-move", .fill = INK_HIGHLIGHT },
  [STYLE_X] = { "mark-x", .stroke = INK_X, .line_width = 1.6 },
  [STYLE_O] = { "mark-o", .stroke = INK_O, .line_width = 1.6 },
  [STYLE_BOARD_LINE] = { "board-line", .stroke = INK_TEXT, .line_width = 1.6 },
  [STYLE_SERIES_1] = { "series-1", .stroke = INK_ACCENT, .line_width = 1.8 },
  [STYLE_SERIES_2] = { "series-2", .stroke = INK_ALERT, .line_width = 1.8, .dashed = TRUE },
  [STYLE_SERIES_3] = { "series-3", .stroke = INK_GREEN, .line_width = 1.2 },
  [STYLE_SERIES_4] = { "series-4", .stroke = INK_TEXT, .line_width = 1.2, .dashed = TRUE },
  [STYLE_EMPHASIS] = { "emphasis", .stroke = INK_HIGHLIGHT, .line_width = 8 },
  [STYLE_EMPHASIS_RIM] = { "emphasis-rim", .stroke = INK_TEXT, .line_width = 10.4 },
  [STYLE_POINT] = { "point", INK_PAPER, INK_TEXT, .line_width = 1.5 },
  [STYLE_AXIS] = { "axis", .stroke = INK_MUTED, .line_width = 1 },
  [STYLE_RULING] = { "ruling", .stroke = INK_WASH, .line_width = 1 },
  [STYLE_GO_BOARD] = { "go-board", .fill = INK_WASH },
  [STYLE_BLACK_STONE] = { "black-stone", INK_BLACK, INK_MUTED, .line_width = 0.8 },
  [STYLE_WHITE_STONE] = { "white-stone", INK_WHITE, INK_BLACK, .line_width = 0.8 },
  [STYLE_CHOSEN] = { "chosen", .stroke = INK_ALERT, .line_width = 3 },
  [STYLE_STRESS] = { "stress", .stroke = INK_ALERT, .line_width = 2.4 },
  [STYLE_DOT] = { "dot", INK_TEXT, INK_TEXT, .line_width = 1.5 },
  [STYLE_HALO] = { "halo", .stroke = INK_WHITE, .line_width = 1.5 },
  [STYLE_HEAT] = HEAT (1),
  HEAT (2),
  HEAT (3),
  HEAT (4),
  HEAT (5),
  HEAT (6),
  HEAT (7),
  HEAT (8),
  [STYLE_ON_LIGHT] = { "on-light", INK_BLACK, .font_size = 12 },
  [STYLE_ON_DARK] = { "on-dark", INK_WHITE, .font_size = 12 },
  [STYLE_TITLE] = { "title", INK_TEXT, .font_size = 19, .bold = TRUE },
  [STYLE_SUBTITLE] = { "subtitle", INK_MUTED, .font_size = 13.5 },
  [STYLE_LEGEND] = { "legend", INK_MUTED, .font_size = 12 },
  [STYLE_FORMULA_LINE] = { "formula-line", .stroke = INK_TEXT, .line_width = 0.7 },
  [STYLE_LEVEL] = { "level", INK_MUTED, .font_size = 12, .bold = TRUE },
  [STYLE_VALUE] = { "value", INK_TEXT, .font_size = 15, .bold = TRUE },
  [STYLE_VALUE_PRUNED] = { "value-pruned", INK_MUTED, .font_size = 15 },
  [STYLE_NAME] = { "name", INK_MUTED, .font_size = 13, .bold = TRUE },
  [STYLE_NAME_PRUNED] = { "name-pruned", INK_MUTED, .font_size = 13 },
  [STYLE_EDGE_LABEL] = { "edge-label", INK_TEXT, .font_size = 12 },
  [STYLE_NOTE] = { "note", INK_TEXT, .font_size = 13 },
  [STYLE_NOTE_OLD] = { "note-old", INK_TEXT, .font_size = 13 },
  [STYLE_NOTE_ALERT] = { "note-alert", INK_ALERT, .font_size = 12, .bold = TRUE },
  [STYLE_NOTE_RIGHT] = { "note-right", INK_GREEN, .font_size = 12 },
  [STYLE_NOTE_CHOICE] = { "note-choice", INK_GREEN, .font_size = 14, .bold = TRUE },
  [STYLE_HEADING] = { "heading", INK_TEXT, .font_size = 16, .bold = TRUE },
  [STYLE_PROSE] = { "prose", INK_TEXT, .font_size = 14 },
  [STYLE_ANSWER] = { "answer", INK_ALERT, .font_size = 15, .bold = TRUE },
  [STYLE_CAPTION] = { "caption", INK_MUTED, .font_size = 11.5 },
  [STYLE_SHEET_TITLE] = { "sheet-title", INK_TEXT, .font_size = 27, .bold = TRUE, .serif = TRUE },
  [STYLE_SHEET_HEADING]
  = { "sheet-heading", INK_TEXT, .font_size = 18, .bold = TRUE, .serif = TRUE },
  [STYLE_SHEET_TEXT] = { "sheet-text", INK_TEXT, .font_size = 15, .serif = TRUE },
  [STYLE_SHEET_ANSWER]
  = { "sheet-answer", INK_ALERT, .font_size = 15, .bold = TRUE, .serif = TRUE },
  [STYLE_SHEET_REMARK] = { "sheet-remark", INK_TEXT, .font_size = 14, .serif = TRUE },
  [STYLE_SHEET_ASIDE] = { "sheet-aside", INK_MUTED, .font_size = 13.5, .serif = TRUE },
};

const StyleSpec *
style_spec (Style style)
{
  return &styles[style % STYLE_COUNT];
}

double
style_font_size (Style style)
{
  static const double sizes[] = { 1, 0.78, 0.62, 1.45 };
  Face face = style_face (style);
  return style_spec (style)->font_size * sizes[face / FACE_SMALL] * (face & FACE_MONO ? 0.88 : 1);
}
