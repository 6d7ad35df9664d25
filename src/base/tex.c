#include "base/tex.h"

const TexSymbol tex_symbols[] = {
  { '\\', "textbackslash", FALSE },
  { '^', "textasciicircum", FALSE },
  { '~', "textasciitilde", FALSE },
  { '<', "textless", FALSE },
  { '>', "textgreater", FALSE },
  { '|', "textbar", FALSE },
  { '"', "textquotedbl", FALSE },
  { '`', "textasciigrave", FALSE },
  { 0x221E, "infty", TRUE },
  { 0x03B1, "alpha", TRUE },
  { 0x03B2, "beta", TRUE },
  { 0x03B3, "gamma", TRUE },
  { 0x03B4, "delta", TRUE },
  { 0x2264, "leq", TRUE },
  { 0x2264, "le", TRUE },
  { 0x2265, "geq", TRUE },
  { 0x2265, "ge", TRUE },
  { 0x2192, "rightarrow", TRUE },
  { 0x25B3, "bigtriangleup", TRUE },
  { 0x25B3, "triangle", TRUE },
  { 0x25B2, "blacktriangle", TRUE },
  { 0x25BD, "bigtriangledown", TRUE },
  { 0x25BD, "triangledown", TRUE },
  { 0x25BD, "nabla", TRUE },
  { 0x25BC, "blacktriangledown", TRUE },
  { 0x25CB, "bigcirc", TRUE },
  { 0x2248, "approx", TRUE },
  { 0x03B5, "varepsilon", TRUE },
  { 0x03BB, "lambda", TRUE },
  { 0x03BC, "mu", TRUE },
  { 0x03C0, "pi", TRUE },
  { 0x03C3, "sigma", TRUE },
  { 0x0394, "Delta", TRUE },
  { 0x03A3, "Sigma", TRUE },
  { 0x03A9, "Omega", TRUE },
  { 0x2260, "neq", TRUE },
  { 0x221A, "surd", TRUE },
  { 0x2212, "textminus", FALSE },
  { 0 },
};

void
tex_write_character (gunichar c, FILE *out)
{
  for (const TexSymbol *symbol = tex_symbols; symbol->command; symbol++) {
    if (symbol->c == c) {
      fprintf (out, symbol->is_maths ? "$\\%s$" : "\\%s{}", symbol->command);
      return;
    }
  }
  char bytes[8] = "";
  g_unichar_to_utf8 (c, bytes);
  /* The braces keep dashes, commas and quotes from joining up. */
  fprintf (out,
           c < 0x80 && strchr ("{}$&#%_ \t", (int) c) ? "\\%s"
           : c < 0x80 && strchr ("-,'", (int) c)      ? "%s{}"
                                                      : "%s",
           bytes);
}

void
tex_write_text (const char *text, FILE *out)
{
  for (; *text; text = g_utf8_next_char (text))
    tex_write_character (g_utf8_get_char (text), out);
}
