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

static void
append_character (GString *out, gunichar c)
{
  for (const TexSymbol *symbol = tex_symbols; symbol->command; symbol++) {
    if (symbol->c == c) {
      g_string_append_printf (out, symbol->is_maths ? "$\\%s$" : "\\%s{}", symbol->command);
      return;
    }
  }
  char bytes[8] = "";
  g_unichar_to_utf8 (c, bytes);
  /* The braces keep dashes, commas and quotes from joining up. */
  g_string_append_printf (out,
                          c < 0x80 && strchr ("{}$&#%_ \t", (int) c) ? "\\%s"
                          : c < 0x80 && strchr ("-,'", (int) c)      ? "%s{}"
                                                                     : "%s",
                          bytes);
}

void
tex_write_character (gunichar c, FILE *out)
{
  g_autoptr (GString) tex = g_string_new (NULL);
  append_character (tex, c);
  fputs (tex->str, out);
}

void
tex_append_prose (GString *out, const char *text)
{
  for (const char *at = text; *at; at = g_utf8_next_char (at)) {
    if (strchr (" -,'", *at) && at[1] != *at)
      g_string_append_c (out, *at);
    else
      append_character (out, g_utf8_get_char (at));
  }
}

void
tex_write_text (const char *text, FILE *out)
{
  for (; *text; text = g_utf8_next_char (text))
    tex_write_character (g_utf8_get_char (text), out);
}

static gboolean
can_set (gunichar c, TexEncoding encoding)
{
  /* What the LaTeX of 2022 knows, found by giving pdflatex each character. */
  static const gunichar ranges[][2]
      = { { 0x20, 0x7E },     { 0xA0, 0x125 },    { 0x128, 0x137 },   { 0x139, 0x13E },
          { 0x141, 0x148 },   { 0x14A, 0x165 },   { 0x168, 0x17E },   { 0x192, 0x192 },
          { 0x1C4, 0x1D4 },   { 0x1E2, 0x1E3 },   { 0x1E6, 0x1EB },   { 0x1F0, 0x1F0 },
          { 0x1F4, 0x1F5 },   { 0x218, 0x21B },   { 0x232, 0x233 },   { 0x237, 0x237 },
          { 0x2C6, 0x2C7 },   { 0x2D8, 0x2D9 },   { 0x2DB, 0x2DD },   { 0xE3F, 0xE3F },
          { 0x1E02, 0x1E03 }, { 0x1E0D, 0x1E0D }, { 0x1E1E, 0x1E21 }, { 0x1E25, 0x1E25 },
          { 0x1E30, 0x1E31 }, { 0x1E37, 0x1E37 }, { 0x1E43, 0x1E43 }, { 0x1E45, 0x1E45 },
          { 0x1E47, 0x1E47 }, { 0x1E5B, 0x1E5B }, { 0x1E63, 0x1E63 }, { 0x1E6D, 0x1E6D },
          { 0x1E8E, 0x1E91 }, { 0x1E9E, 0x1E9E }, { 0x1EF2, 0x1EF3 }, { 0x200C, 0x200C },
          { 0x2010, 0x2016 }, { 0x2018, 0x201A }, { 0x201C, 0x201E }, { 0x2020, 0x2022 },
          { 0x2026, 0x2026 }, { 0x2030, 0x2031 }, { 0x2039, 0x203B }, { 0x203D, 0x203D },
          { 0x2044, 0x2044 }, { 0x204E, 0x204E }, { 0x2052, 0x2052 }, { 0x20A1, 0x20A1 },
          { 0x20A4, 0x20A4 }, { 0x20A6, 0x20A6 }, { 0x20A9, 0x20A9 }, { 0x20AB, 0x20AC },
          { 0x20B1, 0x20B1 }, { 0x2103, 0x2103 }, { 0x2116, 0x2117 }, { 0x211E, 0x211E },
          { 0x2120, 0x2120 }, { 0x2122, 0x2122 }, { 0x2126, 0x2127 }, { 0x212E, 0x212E },
          { 0x2190, 0x2193 }, { 0x2329, 0x232A }, { 0x2422, 0x2423 }, { 0x25E6, 0x25E6 },
          { 0x25EF, 0x25EF }, { 0x266A, 0x266A }, { 0x27E8, 0x27E9 }, { 0x3008, 0x3009 },
          { 0xFB00, 0xFB06 }, { 0xFEFF, 0xFEFF } };
  if (g_utf8_strchr ("▲▼", -1, c) /* need amssymb */
      || (encoding == TEX_OT1 && g_utf8_strchr ("\"«»‹›‚„˛ÐðÞþĄąĐđĘęĮįŊŋŲųǪǫ", -1, c)))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++) {
    if (ranges[i][0] <= c && c <= ranges[i][1])
      return TRUE;
  }
  const TexSymbol *symbol = tex_symbols;
  while (symbol->command && symbol->c != c)
    symbol++;
  return symbol->command || c == '\t' || c == '\n';
}

void
tex_find_unsettable (const char *text, TexEncoding encoding, GString *found)
{
  enum { MOST_BYTES = 60 }; /* the first few say enough */
  for (; text && *text && !g_str_has_suffix (found->str, "…"); text = g_utf8_next_char (text)) {
    gunichar c = g_utf8_get_char (text);
    if (can_set (c, encoding) || g_utf8_strchr (found->str, -1, c))
      continue;
    g_string_append_c (found, ' ');
    g_string_append_unichar (found, found->len < MOST_BYTES ? c : g_utf8_get_char ("…"));
  }
}

void
tex_warn_unsettable (const GString *found, const char *path, Messages *remarks)
{
  if (found->len > 0)
    messages_add (remarks, WARNING_ON (path),
                  "pdflatex cannot set%s\nLoad a package that has them, or "
                  "use lualatex with a font that does.",
                  found->str);
}
