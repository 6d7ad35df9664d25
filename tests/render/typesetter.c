/* Measures that are worked out or remembered agree with Pango's for the whole text. */
#include "render/typesetter.h"

#include "render/cairo/fonts.h"

static void
test_capitals (void)
{
  g_autoptr (Typesetter) typesetter = typesetter_new (&pango_measurer);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (int i = 0; i < 3000; i++) {
    char name[7] = "";
    for (int at = g_rand_int_range (random, 3, sizeof name); at-- > 0;)
      name[at] = (char) g_rand_int_range (random, 'A', 'Z' + 1);
    Style style = i % 2 ? STYLE_NAME : STYLE_NAME_PRUNED;
    PangoRectangle logical;
    pango_layout_line_get_extents (typesetter_shape (typesetter, style, name), NULL, &logical);
    g_assert_cmpint (logical.width, >, 0);
    g_assert_cmpfloat (typeset_line (typesetter, style, name)->width, ==,
                       pango_units_to_double (logical.width));
  }
}

static void
test_paragraphs (void)
{
  const char *text = "one text that is wrapped to many widths, in two styles";
  g_autoptr (Typesetter) used = typesetter_new (&pango_measurer);
  for (int i = 0; i < 40; i++) {
    g_autoptr (Typesetter) fresh = typesetter_new (&pango_measurer);
    Style style = i % 2 ? STYLE_TITLE : STYLE_CAPTION;
    double width = 60 + 40 * (i % 5);
    TextBlock expected = typeset (fresh, style, text, width),
              block = typeset (used, style, text, width);
    g_assert_cmpuint (block.count, >, 1);
    g_assert_cmpfloat (block.width, <=, width);
    g_assert_cmpuint (block.count, ==, expected.count);
    g_assert_cmpstr (block.lines[0].text, ==, expected.lines[0].text);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/typesetter/capitals-measure-as-in-pango", test_capitals);
  g_test_add_func ("/typesetter/remembered-paragraphs-match-fresh-ones", test_paragraphs);
  return g_test_run ();
}
