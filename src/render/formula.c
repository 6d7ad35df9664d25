#include "render/formula.h"

/* Lengths are shares of the font's size. */
#define AXIS 0.27 /* the height of a minus sign, and of a fraction's bar */
#define CLEARANCE 0.12

typedef struct {
  Typesetter *typesetter;
  Style style; /* without a face */
  Face size;
  gboolean is_display;
} Setting;

static double
em (Setting setting)
{
  return style_font_size (style_in_face (setting.style, setting.size));
}

static Setting
smaller (Setting setting)
{
  return (Setting){ setting.typesetter, setting.style, setting.size ? FACE_TINY : FACE_SMALL,
                    FALSE };
}

static double
above (const Scene *row)
{
  return MAX (0, -row->drawn.top);
}

static double
below (const Scene *row)
{
  return MAX (0, row->drawn.bottom);
}

void
row_add_text (Scene *row, Style style, const char *text)
{
  row->width = scene_text (row, style, text, (Point){ row->width, 0 }, ANCHOR_START).right;
}

static void add_atom (Scene *row, Setting setting, const Atom *atom);

static Scene *
set_row (Setting setting, const Atom *atom)
{
  Scene *row = scene_new (setting.typesetter);
  for (; atom; atom = atom->next)
    add_atom (row, setting, atom);
  return row;
}

static void
add_row (Scene *row, const Scene *part)
{
  scene_include (row, part, (Point){ row->width, 0 });
  row->width += part->width;
}

static void
draw_stroke (Scene *row, Setting setting, const Point *points, guint count)
{
  Ink ink = style_spec (setting.style)->fill;
  scene_polyline (row,
                  ink == INK_MUTED   ? STYLE_AXIS
                  : ink == INK_ALERT ? STYLE_STRIKE
                                     : STYLE_FORMULA_LINE,
                  points, count);
}

/* Adds three rows, centred on each other. OVER ends at TOP, and UNDER starts at BOTTOM. */
static void
add_stack (Scene *row, const Scene *middle, const Scene *over, double top, const Scene *under,
           double bottom)
{
  double width = MAX (middle->width, MAX (over->width, under->width));
  double centre = row->width + width / 2;
  scene_include (row, over, (Point){ centre - over->width / 2, top - below (over) });
  scene_include (row, middle, (Point){ centre - middle->width / 2, 0 });
  scene_include (row, under, (Point){ centre - under->width / 2, bottom + above (under) });
  row->width += width;
}

static void
add_fraction (Scene *row, Setting setting, const Atom *atom)
{
  Setting inner = setting.is_display || atom->is_large ? setting : smaller (setting);
  inner.is_display = FALSE;
  g_autoptr (Scene) over = set_row (inner, atom->body), under = set_row (inner, atom->second),
                    bar = set_row (inner, NULL);
  double y = -AXIS * em (setting), margin = CLEARANCE * em (setting);
  bar->width = MAX (over->width, under->width) + 4 * margin;
  draw_stroke (bar, setting, (Point[]){ { margin, y }, { bar->width - margin, y } }, 2);
  add_stack (row, bar, over, y - margin / 2, under, y + 1.5 * margin);
}

static void
add_root (Scene *row, Setting setting, const Atom *atom)
{
  g_autoptr (Scene) body = set_row (setting, atom->body),
                    degree = set_row (smaller (smaller (setting)), atom->second);
  double size = em (setting), top = -above (body) - CLEARANCE * size, bottom = below (body);
  double x = row->width + MAX (0.05 * size, degree->width - 0.35 * size);
  double hook = bottom - 0.42 * (bottom - top), start = x + 0.75 * size;
  scene_include (row, degree, (Point){ row->width, hook - 0.2 * size });
  Point sign[] = { { x, hook + 0.08 * size },
                   { x + 0.13 * size, hook },
                   { x + 0.35 * size, bottom },
                   { x + 0.68 * size, top },
                   { start + body->width + 0.05 * size, top } };
  draw_stroke (row, setting, sign, G_N_ELEMENTS (sign));
  scene_include (row, body, (Point){ start, 0 });
  row->width = start + body->width + 0.15 * size;
}

static void
add_accent (Scene *row, Setting setting, const Atom *atom)
{
  g_autoptr (Scene) body = set_row (setting, atom->body);
  double size = em (setting), left = row->width + 0.15 * size, right = row->width + body->width;
  /* A row is never lower than a capital, but these letters are. */
  gboolean is_low = atom->body && !atom->body->next && !atom->body->sup
                    && atom->body->kind == ATOM_VARIABLE
                    && strstr ("acegmnopqrsuvwxyzαγεημνπρστω", atom->body->text);
  double y = is_low ? -0.62 * size : -above (body) - 0.08 * size;
  double peak = g_str_equal (atom->text, ACCENT_HAT) ? y - 0.16 * size : y;
  draw_stroke (row, setting, (Point[]){ { left, y }, { (left + right) / 2, peak }, { right, y } },
               3);
  add_row (row, body);
}

/* How far an opening BRACKET bulges to the left, from 0 to 1, at T from -1 (its top) to 1. */
static double
bulge (gunichar bracket, double t)
{
  if (bracket == '(' || bracket == ')')
    return sqrt (1.15 - t * t) * 1.4 - 0.5;
  if (bracket == '{' || bracket == '}')
    return 0.5 + 0.5 * pow (1 - 2 * fabs (t), 7);
  return bracket == '|' ? 0.5 : 1;
}

/* A bracket that REACHES further from the axis than the font's own is drawn. */
static void
add_bracket (Scene *row, Setting setting, const char *text, double reach)
{
  enum { STEPS = 32 };
  double size = em (setting);
  if (!*text || reach < 0.68 * size) {
    row_add_text (row, style_in_face (setting.style, setting.size), text);
    return;
  }
  Point points[STEPS + 3];
  for (int i = 0; i < STEPS + 3; i++) {
    double t = 2.0 * CLAMP (i - 1, 0, STEPS) / STEPS - 1;
    gboolean is_serif = strstr (i == 0 ? "[]⌈⌉" : i == STEPS + 2 ? "[]⌊⌋" : "", text) != NULL;
    double out = is_serif ? 0 : bulge (g_utf8_get_char (text), t);
    points[i]
        = (Point){ row->width + size * (0.12 + 0.26 * (strstr (")]}⌋⌉", text) ? out : 1 - out)),
                   t * reach - AXIS * size };
  }
  draw_stroke (row, setting, points, G_N_ELEMENTS (points));
  row->width += 0.5 * size;
}

static void
add_fence (Scene *row, Setting setting, const Atom *atom)
{
  g_autoptr (Scene) body = set_row (setting, atom->body);
  double axis = AXIS * em (setting), reach = MAX (above (body) - axis, below (body) + axis);
  add_bracket (row, setting, atom->text, reach);
  add_row (row, body);
  add_bracket (row, setting, atom->second->text, reach);
}

static void
add_nucleus (Scene *row, Setting setting, const Atom *atom)
{
  static void (*const adders[]) (Scene *, Setting, const Atom *)
      = { [ATOM_FRACTION] = add_fraction, add_root, add_accent, add_fence };
  if (atom->kind > ATOM_GROUP) {
    adders[atom->kind](row, setting, atom);
  } else if (atom->kind == ATOM_GROUP) {
    for (atom = atom->body; atom; atom = atom->next)
      add_atom (row, setting, atom);
  } else if (atom->kind == ATOM_SUM && setting.is_display) {
    row_add_text (row, style_in_face (setting.style, FACE_LARGE), atom->text);
    scene_move (row, 0, -AXIS * em (setting) - box_centre (row->drawn).y);
  } else {
    gboolean is_italic = atom->kind == ATOM_VARIABLE;
    row_add_text (row, style_in_face (setting.style, setting.size | (is_italic ? FACE_ITALIC : 0)),
                  atom->text);
    /* These italics lean out over what follows, unless that is a subscript. */
    if (is_italic && !atom->sub && (g_ascii_isupper (*atom->text) || strchr ("df", *atom->text)))
      row->width += (*atom->text == 'f' ? 0.15 : 0.07) * em (setting);
  }
}

static void
add_atom (Scene *row, Setting setting, const Atom *atom)
{
  g_autoptr (Scene) nucleus = set_row (setting, NULL), sub = set_row (smaller (setting), atom->sub),
                    sup = set_row (smaller (setting), atom->sup);
  double size = em (setting);
  add_nucleus (nucleus, setting, atom);
  if (setting.is_display && (atom->kind == ATOM_SUM || atom->kind == ATOM_EXTREMUM)) {
    add_stack (row, nucleus, sup, -above (nucleus), sub, below (nucleus) + 0.05 * size);
  } else {
    add_row (row, nucleus);
    double drop = MAX (below (nucleus) + (atom->sup ? 0.08 * size : 0), above (sub) - 0.4 * size);
    double rise = MAX (above (nucleus) - 0.34 * size, below (sup) + 0.2 * size);
    scene_include (row, sub, (Point){ row->width, drop });
    scene_include (row, sup, (Point){ row->width + 0.04 * size, -rise });
    row->width += atom->sub || atom->sup ? MAX (sub->width, sup->width) + 0.07 * size : 0;
  }
  /* Scripts are set without space round their operators and relations. */
  if (!setting.size || atom->gap <= GAP_THIN || atom->kind == ATOM_SPACE)
    row->width += atom->gap * size / 18;
}

void
row_add_atom (Scene *row, Style style, const Atom *atom, gboolean is_display)
{
  add_atom (row, (Setting){ row->typesetter, style, 0, is_display }, atom);
}
