#include "mark/answer-parts.h"

#include "base/tex.h"
#include "mark/answer-scan.h"

enum { FRACTION_SLASH = 0x2044, MOST_NESTING = 8 };

/* Beside these, there are the symbols that plytree itself writes. */
static const struct {
  const char *command, *plain;
} commands[] = { { "left", "" },   { "right", "" }, { "to", "→" },      { "cdot", "·" },
                 { "times", "×" }, { "ne", "≠" },   { "in", " ∈ " },    { "cup", " ∪ " },
                 { "lt", "<" },    { "gt", ">" },   { "emptyset", "∅" } };

static void append_plain (GString *plain, Span text, guint nesting);

/* Takes "{…}" and returns what is inside; or else one character, as in "\frac12". */
static Span
take_argument (Span *rest)
{
  *rest = span_trim (*rest);
  gboolean is_group = span_take (rest, "{");
  Span inside = *rest;
  for (guint depth = is_group; !span_is_empty (*rest);) {
    gunichar c = span_take_char (rest);
    depth += (c == '{') - (c == '}' && depth > 0);
    if (depth == 0)
      return (Span){ NULL, inside.start, rest->start - is_group };
  }
  return inside;
}

/* A fraction after a whole number makes a mixed number. */
static void
start_fraction (GString *plain)
{
  if (plain->len > 0 && g_ascii_isdigit (plain->str[plain->len - 1]))
    g_string_append_c (plain, ' ');
}

static void
append_operand (GString *plain, Span operand, guint nesting)
{
  gboolean is_number = number_is (span_trim (operand));
  g_string_append (plain, is_number ? "" : "(");
  append_plain (plain, span_trim (operand), nesting + 1);
  g_string_append (plain, is_number ? "" : ")");
}

static gboolean
append_symbol (GString *plain, Span command)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (span_is (command, commands[i].command))
      return g_string_append (plain, commands[i].plain) != NULL;
  }
  for (const TexSymbol *symbol = tex_symbols; symbol->command; symbol++) {
    if (span_is (command, symbol->command))
      return g_string_append_unichar (plain, symbol->c) != NULL;
  }
  return FALSE;
}

/* REST follows a backslash. A command that is not known stays as it is, for an error to show. */
static void
append_command (GString *plain, Span *rest, guint nesting)
{
  Span command = *rest;
  while (span_peek (*rest) < 0x80 && g_ascii_isalpha (span_peek (*rest)))
    rest->start++;
  command.end = rest->start;
  if (span_is_empty (command)) {
    gunichar sign = span_take_char (rest);
    g_string_append_c (plain, sign == '%' ? '%' : ' ');
  } else if (nesting < MOST_NESTING && span_is_among (command, "frac dfrac tfrac")) {
    start_fraction (plain);
    append_operand (plain, take_argument (rest), nesting);
    append_operand (g_string_append_c (plain, '/'), take_argument (rest), nesting);
  } else if (nesting < MOST_NESTING && span_is_among (command, "text mathrm")) {
    append_plain (plain, take_argument (rest), nesting + 1);
  } else if (!append_symbol (plain, command)) {
    g_string_append_len (plain, command.start - 1, command.end - command.start + 1);
  }
}

/* Word turns a typed 1/2 into ½. */
static void
append_character (GString *plain, gunichar c)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  gsize count = c < 0x80 ? 0 : g_unichar_fully_decompose (c, TRUE, parts, G_N_ELEMENTS (parts));
  if (count < 3 || parts[1] != FRACTION_SLASH) {
    g_string_append_unichar (plain, c == FRACTION_SLASH ? '/' : c);
    return;
  }
  start_fraction (plain);
  for (gsize i = 0; i < count; i++)
    append_character (plain, parts[i]);
}

static void
append_plain (GString *plain, Span text, guint nesting)
{
  for (gunichar c; (c = span_take_char (&text));) {
    if (c == '\\' && (span_peek (text) == '"' || span_peek (text) == '\\'))
      g_string_append_c (g_string_append_c (plain, '\\'),
                         *text.start++); /* an escape in a quoted name */
    else if (c == '\\')
      append_command (plain, &text, nesting);
    else if (c != '$')
      append_character (plain, c);
  }
}

static gboolean
changes (Span text, GString *plain)
{
  append_plain (g_string_truncate (plain, 0), text, 0);
  return !span_is (text, plain->str);
}

/* A move may be called "$5" or "½", and is then not to be taken for mathematics. */
static gboolean
holds_such_a_name (const Tree *tree, Span text)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    const char *words[] = { node->name, node->label };
    for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
      if (words[i] && changes (span_of (words[i]), plain)
          && span_skip_past (&(Span){ NULL, text.start, text.end }, words[i]))
        return TRUE;
    }
  }
  return FALSE;
}

Span
answer_plain_maths (Answer *answer, Span text)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  return changes (text, plain) && !holds_such_a_name (answer->problem->tree, text)
             ? answer_reworded (answer, plain->str, text)
             : text;
}
