/* The look: every mark in a picture has a named style, and a theme gives the styles' inks colours.
 */
#pragma once

#include <glib.h>

/* A heat scale runs from light to dark. From HEAT_DARK on, text on it is white. */
enum { HEAT_STEPS = 8, HEAT_DARK = 5 };

typedef enum {
  INK_NONE,
  INK_PAPER,
  INK_TEXT,
  INK_MUTED,
  INK_FAINT,
  INK_ACCENT,
  INK_ALERT,
  INK_MAX,
  INK_MIN,
  INK_CHANCE,
  INK_WASH,
  INK_HIGHLIGHT,
  INK_X,
  INK_O,
  INK_GREEN,
  /* the same in the light and the dark theme */
  INK_BLACK,
  INK_WHITE,
  INK_HEAT,
  INK_HOTTEST = INK_HEAT + HEAT_STEPS - 1,
  INK_COUNT,
} Ink;

typedef enum { THEME_LIGHT, THEME_DARK, THEME_PRINT } Theme;
extern const char *const theme_names[];

extern const char *const ink_names[INK_COUNT];

/* 0xRRGGBB. */
guint32 theme_colour (Theme theme, Ink ink);

typedef enum {
  STYLE_EDGE,
  STYLE_EDGE_BEST,
  STYLE_EDGE_PRUNED,
  STYLE_EDGE_BACK_UP,
  STYLE_PLAYOUT,
  STYLE_CUT,
  STYLE_MAX,
  STYLE_MIN,
  STYLE_CHANCE,
  STYLE_LEAF,
  STYLE_MAX_BEST,
  STYLE_MIN_BEST,
  STYLE_CHANCE_BEST,
  STYLE_LEAF_BEST,
  STYLE_PRUNED,
  STYLE_WEDGE,
  STYLE_STRIKE,
  STYLE_STRIKE_PRUNED,
  STYLE_BOARD,
  STYLE_GRID,
  STYLE_LAST_MOVE,
  STYLE_X,
  STYLE_O,
  STYLE_BOARD_LINE,
  STYLE_SERIES_1,
  STYLE_SERIES_2,
  STYLE_SERIES_3,
  STYLE_SERIES_4,
  STYLE_EMPHASIS,
  STYLE_EMPHASIS_RIM, /* goes under it, where its pale band must stand out from the paper */
  STYLE_POINT,
  STYLE_AXIS,
  STYLE_RULING,
  STYLE_GO_BOARD,
  STYLE_BLACK_STONE,
  STYLE_WHITE_STONE,
  STYLE_CHOSEN,
  STYLE_HALO,
  STYLE_STRESS,
  STYLE_DOT,
  STYLE_HEAT,
  STYLE_HOTTEST = STYLE_HEAT + HEAT_STEPS - 1,
  /* text */
  STYLE_TITLE,
  STYLE_SUBTITLE,
  STYLE_LEGEND,
  STYLE_FORMULA_LINE,
  STYLE_LEVEL,
  STYLE_VALUE,
  STYLE_VALUE_PRUNED,
  STYLE_NAME,
  STYLE_NAME_PRUNED,
  STYLE_EDGE_LABEL,
  STYLE_NOTE,
  STYLE_NOTE_OLD,
  STYLE_NOTE_ALERT,
  STYLE_NOTE_RIGHT,
  STYLE_NOTE_CHOICE,
  STYLE_CAPTION,
  STYLE_PROSE,
  STYLE_ANSWER,
  STYLE_ON_LIGHT,
  STYLE_ON_DARK,
  STYLE_HEADING,
  /* An answer page finds work that a release has kept by the numbers above, so add styles below. */
  STYLE_EDGE_TEST,
  STYLE_TAG,
  STYLE_SHEET_TITLE, /* these set the running text of a sheet, a key or feedback */
  STYLE_SHEET_HEADING,
  STYLE_SHEET_TEXT,
  STYLE_SHEET_ANSWER,
  STYLE_SHEET_REMARK,
  STYLE_SHEET_ASIDE,
  STYLE_COUNT,
} Style;

/* Lengths are in CSS pixels, 96 to the inch. */
typedef struct {
  const char *name;
  Ink fill; /* of a shape or of text */
  Ink stroke;
  double line_width;
  double font_size; /* 0 for a shape */
  gboolean dashed, bold;
  gboolean serif; /* only a PDF heeds this */
} StyleSpec;

const StyleSpec *style_spec (Style style);

/* How some words differ from the rest of a text. The first three are in the order of the marks in
 * base/markup.h, and the last three are sizes, of which at most one holds. */
typedef enum {
  FACE_BOLD = 1,
  FACE_ITALIC = 2,
  FACE_MONO = 4,
  FACE_SMALL = 8,
  FACE_TINY = 16,
  FACE_LARGE = 24,
} Face;
enum { FONT_COUNT = 32 * STYLE_COUNT };

/* A style in a face is below FONT_COUNT. It can be measured, and given to scene_text(). */
#define style_in_face(style, face) ((Style) ((style) + STYLE_COUNT * (face)))
#define style_face(style) ((Face) ((style) / STYLE_COUNT))
double style_font_size (Style style);

#define DASH_ON 4.0
#define DASH_OFF 3.0

/* Arial has the same metrics, so an SVG keeps its layout where the first is missing. */
#define FONT_FAMILIES "Liberation Sans, Arial, Helvetica, DejaVu Sans, sans-serif"
#define MONO_FAMILIES "Liberation Mono, Courier New, DejaVu Sans Mono, monospace"
#define SERIF_FAMILIES "Liberation Serif, Times New Roman, Times, DejaVu Serif, serif"
