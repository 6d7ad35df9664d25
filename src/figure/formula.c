#include "figure/formula.h"

#define ROOT_WIDTH 9.0
#define ROOT_HEIGHT 11.5 /* above the baseline */
#define SUBSCRIPT_DROP 2.5
#define SPACE 3.0

/* Draws the text from START to END, and moves AT past it. A space at either end of a text has no
 * width, so it is added here. */
static void
draw_run (Scene *scene, Style style, const char *start, const char *end, Point *at)
{
  g_autofree char *run = g_strstrip (g_strndup (start, end - start));
  Point from = { at->x + (*start == ' ' ? SPACE : 0),
                 at->y + (style == STYLE_SUBSCRIPT ? SUBSCRIPT_DROP : 0) };
  at->x = scene_text (scene, style, run, from, ANCHOR_START).right;
}

static void
draw_with_subscripts (Scene *scene, const char *start, const char *end, Point *at)
{
  for (const char *mark; (mark = memchr (start, '_', end - start));) {
    draw_run (scene, STYLE_LEGEND, start, mark, at);
    for (start = mark + 1; start < end && g_ascii_isalpha (*start);)
      start++;
    draw_run (scene, STYLE_SUBSCRIPT, mark + 1, start, at);
  }
  draw_run (scene, STYLE_LEGEND, start, end, at);
}

void
formula_draw (Scene *scene, const char *text, Point at)
{
  for (const char *root, *end; (root = strstr (text, "√(")) && (end = strchr (root, ')'));
       text = end + 1) {
    draw_with_subscripts (scene, text, root, &at);
    double left = at.x + 1, top = at.y - ROOT_HEIGHT;
    at.x = left + ROOT_WIDTH + 1;
    draw_with_subscripts (scene, root + strlen ("√("), end, &at);
    at.x += 1.5;
    Point sign[] = { { left, at.y - 3.5 },
                     { left + 2, at.y - 4.5 },
                     { left + ROOT_WIDTH / 2, at.y + 3 },
                     { left + ROOT_WIDTH - 1, top },
                     { at.x, top } };
    scene_polyline (scene, STYLE_AXIS, sign, G_N_ELEMENTS (sign));
  }
  draw_with_subscripts (scene, text, text + strlen (text), &at);
}

const char *
formula_flatten (Strings *strings, const char *text)
{
  GString *plain = g_string_new (NULL);
  for (const char *mark; (mark = strchr (text, '_'));) {
    int length = (int) strspn (mark + 1, G_CSET_a_2_z G_CSET_A_2_Z);
    g_string_append_printf (plain, "%.*s(%.*s)", (int) (mark - text), text, length, mark + 1);
    text = mark + 1 + length;
  }
  return strings_take (strings, g_string_free (g_string_append (plain, text), FALSE));
}
