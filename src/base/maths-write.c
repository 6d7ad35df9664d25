/* A formula as plain text and as MathML. */
#include "base/maths.h"

static void append_row (GString *out, const Atom *row);

static gboolean
is_one_word (const Atom *row)
{
  return row && !row->next && row->kind != ATOM_FRACTION && row->kind != ATOM_GROUP
         && !(row->kind == ATOM_TEXT && strpbrk (row->text, " +-/"));
}

static void
append_operand (GString *out, const Atom *row, gboolean is_bare)
{
  g_string_append (out, is_bare ? "" : "(");
  append_row (out, row);
  g_string_append (out, is_bare ? "" : ")");
}

/* Whether NEIGHBOUR could be read as a part of what stands beside it. */
static gboolean
crowds (const Atom *neighbour)
{
  return neighbour
         && (neighbour->kind < ATOM_BINARY || neighbour->kind > ATOM_SIGN
             || strpbrk (neighbour->text, "!") || g_str_equal (neighbour->text, "÷"));
}

/* Unicode has raised and lowered DIGITS. Anything else follows SIGN. */
static void
append_script (GString *out, const Atom *row, const char *sign, const char *digits)
{
  gboolean is_bare = is_one_word (row) && !row->sub && !row->sup;
  if (!is_bare || row->kind != ATOM_NUMBER || row->text[strspn (row->text, G_CSET_DIGITS)]) {
    append_operand (g_string_append (out, sign), row, is_bare);
    return;
  }
  for (const char *at = row->text; *at; at++)
    g_string_append_unichar (out, g_utf8_get_char (g_utf8_offset_to_pointer (digits, *at - '0')));
}

#define RAISED_DIGITS "⁰¹²³⁴⁵⁶⁷⁸⁹"

static void
append_nucleus (GString *out, const Atom *atom, const Atom *before)
{
  gboolean has_scripts = atom->sub || atom->sup;
  if (atom->kind == ATOM_FRACTION) {
    gboolean is_crowded = has_scripts || crowds (before) || crowds (atom->next);
    append_operand (g_string_append (out, is_crowded ? "(" : ""), atom->body,
                    is_one_word (atom->body));
    append_operand (g_string_append (out, "/"), atom->second, is_one_word (atom->second));
    g_string_append (out, is_crowded ? ")" : "");
  } else if (atom->kind == ATOM_ROOT && atom->second) {
    append_row (g_string_append (out, "root("), atom->second);
    append_row (g_string_append (out, ", "), atom->body);
    g_string_append (out, ")");
  } else if (atom->kind == ATOM_ROOT) {
    append_operand (g_string_append (out, "√"), atom->body,
                    is_one_word (atom->body) && !has_scripts && !crowds (atom->next));
  } else if (atom->kind == ATOM_ACCENT) {
    append_operand (out, atom->body, is_one_word (atom->body));
    g_string_append (out, atom->text);
  } else {
    append_row (g_string_append (out, atom->text ? atom->text : ""), atom->body);
    append_row (out, atom->second);
  }
}

static gboolean
is_dot (const Atom *atom)
{
  return atom && atom->kind == ATOM_BINARY && g_str_equal (atom->text, "·");
}

static void
append_row (GString *out, const Atom *row)
{
  for (const Atom *atom = row, *before = NULL; atom; before = atom, atom = atom->next) {
    append_nucleus (out, atom, before);
    if (atom->sub)
      append_script (out, atom->sub->body, "_", "₀₁₂₃₄₅₆₇₈₉");
    if (atom->sup)
      append_script (out, atom->sup->body, "^", RAISED_DIGITS);
    gboolean is_parted = atom->gap > 0 || ((atom->sub || atom->sup) && crowds (atom->next));
    if (is_parted && !is_dot (atom) && !is_dot (atom->next) && !g_str_has_suffix (out->str, " "))
      g_string_append_c (out, ' ');
  }
}

void
maths_append_plain (GString *out, const char *tex, gboolean is_display G_GNUC_UNUSED)
{
  g_autoptr (Strings) strings = strings_new ();
  g_autofree Atom *formula = maths_parse (tex, strings);
  append_row (out, formula);
}

static void append_mrow (GString *out, const Atom *row);

static void
append_token (GString *out, const char *tag, const char *attributes, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  g_autoptr (GString) kept = g_string_new (escaped);
  g_string_replace (kept, " ", "\u00A0", 0); /* a browser would drop those at the ends */
  g_string_append_printf (out, "<%s%s>%s</%s>", tag, attributes, kept->str, tag);
}

static void
append_leaf (GString *out, const Atom *atom)
{
  AtomKind kind = atom->kind;
  if (kind == ATOM_SPACE)
    g_string_append_printf (out, "<mspace width=\"%.2fem\"></mspace>", atom->gap / 18.0);
  else if (kind == ATOM_NUMBER || kind == ATOM_TEXT)
    append_token (out, kind == ATOM_NUMBER ? "mn" : "mtext", "", atom->text);
  else if (kind <= ATOM_FUNCTION)
    append_token (out, "mi", kind == ATOM_VARIABLE ? "" : " mathvariant=\"normal\"", atom->text);
  else
    append_token (out, "mo",
                  kind == ATOM_SIGN       ? " form=\"prefix\""
                  : kind == ATOM_EXTREMUM ? " movablelimits=\"true\" lspace=\"0\" rspace=\"0\""
                  : kind == ATOM_OPENING || kind == ATOM_CLOSING ? " stretchy=\"false\""
                                                                 : "",
                  atom->text);
}

static void
append_element (GString *out, const Atom *atom)
{
  static const char *const tags[] = { [ATOM_GROUP] = "mrow", "mfrac", "msqrt", "mover", "mrow" };
  if (atom->kind < ATOM_GROUP) {
    append_leaf (out, atom);
    return;
  }
  const char *tag = atom->kind == ATOM_ROOT && atom->second ? "mroot" : tags[atom->kind];
  g_string_append_printf (out, "<%s%s>", tag,
                          atom->is_large              ? " displaystyle=\"true\""
                          : atom->kind == ATOM_ACCENT ? " accent=\"true\""
                                                      : "");
  if (atom->kind == ATOM_FENCE)
    append_token (out, "mo", "", atom->text);
  append_mrow (out, atom->body);
  if (atom->kind == ATOM_FENCE)
    append_token (out, "mo", "", atom->second->text);
  else if (atom->kind == ATOM_ACCENT)
    append_token (out, "mo", "", g_str_equal (atom->text, ACCENT_BAR) ? "‾" : "ˆ");
  else if (atom->kind == ATOM_FRACTION || atom->second)
    append_mrow (out, atom->second);
  g_string_append_printf (out, "</%s>", tag);
}

static void
append_mrow (GString *out, const Atom *row)
{
  static const char *const tags[2][4]
      = { { NULL, "msub", "msup", "msubsup" }, { NULL, "munder", "mover", "munderover" } };
  g_string_append (out, "<mrow>");
  for (const Atom *atom = row; atom; atom = atom->next) {
    const char *tag = tags[atom->kind == ATOM_SUM || atom->kind == ATOM_EXTREMUM]
                          [(atom->sub ? 1 : 0) + (atom->sup ? 2 : 0)];
    if (tag)
      g_string_append_printf (out, "<%s>", tag);
    append_element (out, atom);
    if (atom->sub)
      append_mrow (out, atom->sub->body);
    if (atom->sup)
      append_mrow (out, atom->sup->body);
    if (tag)
      g_string_append_printf (out, "</%s>", tag);
    /* A browser spaces operators, but not the names of functions. */
    if (atom->gap == GAP_THIN && atom->kind != ATOM_SPACE && atom->kind != ATOM_PUNCTUATION)
      append_leaf (out, &(Atom){ ATOM_SPACE, .gap = GAP_THIN });
  }
  g_string_append (out, "</mrow>");
}

void
maths_append_mathml (GString *out, const char *tex, gboolean is_display)
{
  g_autoptr (Strings) strings = strings_new ();
  g_autofree Atom *formula = maths_parse (tex, strings);
  append_mrow (g_string_append (out, is_display ? "<math display=\"block\">" : "<math>"),
               formula->body);
  g_string_append (out, "</math>");
}
