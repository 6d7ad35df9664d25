#include "base/maths.h"

#include "base/scan.h"

enum { MOST_DEPTH = 40 };

/* Each word has a space on both sides. A command is followed by its character, unless it prints its
 * own name. A character that is typed directly stands for the command before its first mention. */
static const char *const vocabulary[] = {
  [ATOM_VARIABLE]
  = (" \\alpha α \\beta β \\gamma γ \\delta δ \\varepsilon ε \\epsilon ϵ \\zeta ζ \\eta η \\theta θ"
     " \\iota ι \\kappa κ \\lambda λ \\mu μ \\nu ν \\xi ξ \\pi π \\rho ρ \\sigma σ \\tau τ"
     " \\upsilon υ \\varphi φ \\phi ϕ \\chi χ \\psi ψ \\omega ω \\ell ℓ "),
  [ATOM_SYMBOL]
  = (" \\Gamma Γ \\Delta Δ \\Theta Θ \\Lambda Λ \\Xi Ξ \\Pi Π \\Sigma Σ \\Upsilon Υ \\Phi Φ \\Psi Ψ"
     " \\Omega Ω \\infty ∞ \\emptyset ∅ \\forall ∀ \\exists ∃ \\neg ¬ \\partial ∂ \\nabla ∇"
     " \\ldots … \\dots … \\cdots ⋯ \\prime ′ \\surd √ \\triangle △ \\triangledown ▽ \\| ‖"
     " \\% % \\$ $ \\# # \\& & \\_ _ "),
  [ATOM_FUNCTION] = " \\ln \\log \\lg \\exp \\sin \\cos \\tan \\tanh \\arg \\Pr ",
  [ATOM_EXTREMUM] = " \\max \\min \\lim \\sup \\inf ",
  [ATOM_SUM] = " \\sum ∑ \\prod ∏ ",
  [ATOM_BINARY] = (" + − \\cdot · \\cdot ⋅ \\times × \\div ÷ \\pm ± \\ast ∗ \\cup ∪ \\cap ∩"
                   " \\setminus ∖ \\land ∧ \\wedge ∧ \\lor ∨ \\vee ∨ \\oplus ⊕ "),
  [ATOM_RELATION]
  = (" = : \\lt < \\gt > \\le ≤ \\leq ≤ \\ge ≥ \\geq ≥ \\ne ≠ \\neq ≠ \\approx ≈ \\equiv ≡ \\sim ∼"
     " \\propto ∝ \\ll ≪ \\gg ≫ \\in ∈ \\notin ∉ \\subset ⊂ \\subseteq ⊆ \\mid ∣ \\to →"
     " \\rightarrow → \\gets ← \\leftarrow ← \\Rightarrow ⇒ \\implies ⇒ \\Leftrightarrow ⇔ \\iff "
     "⇔ "),
  [ATOM_OPENING] = " ( [ \\{ { \\lfloor ⌊ \\lceil ⌈ \\langle ⟨ ",
  [ATOM_CLOSING] = " ) ] ! \\} } \\rfloor ⌋ \\rceil ⌉ \\rangle ⟩ ",
  [ATOM_PUNCTUATION] = " , ; ",
};

/* The commands that are more than a character. */
static const struct {
  const char *name;
  Atom atom;
} constructs[] = {
  { "\\frac", { .kind = ATOM_FRACTION } },
  { "\\tfrac", { .kind = ATOM_FRACTION } },
  { "\\dfrac", { ATOM_FRACTION, .is_large = TRUE } },
  { "\\sqrt", { .kind = ATOM_ROOT } },
  { "\\bar", { ATOM_ACCENT, .text = ACCENT_BAR } },
  { "\\overline", { ATOM_ACCENT, .text = ACCENT_BAR } },
  { "\\hat", { ATOM_ACCENT, .text = ACCENT_HAT } },
  { "\\left", { .kind = ATOM_FENCE } },
  { "\\text", { .kind = ATOM_TEXT } },
  { "\\mathrm", { .kind = ATOM_TEXT } },
  { "\\mathbb", { .kind = ATOM_SYMBOL } },
  { "\\mathit", { .kind = ATOM_VARIABLE } },
  { "\\operatorname", { .kind = ATOM_FUNCTION } },
  { "\\!", { ATOM_SPACE, "", .gap = -3 } },
  { "\\,", { ATOM_SPACE, "", .gap = 3 } },
  { "\\:", { ATOM_SPACE, "", .gap = 4 } },
  { "\\;", { ATOM_SPACE, "", .gap = 5 } },
  { "\\ ", { ATOM_SPACE, "", .gap = 6 } },
  { "~", { ATOM_SPACE, "", .gap = 6 } },
  { "\\quad", { ATOM_SPACE, "", .gap = 18 } },
  { "\\qquad", { ATOM_SPACE, "", .gap = 36 } },
};

/* Unlike span_is(), this tells \Delta from \delta. */
static gboolean
is (Span token, const char *text)
{
  gsize length = token.end - token.start;
  return strlen (text) == length && memcmp (token.start, text, length) == 0;
}

/* Where WORD stands in the vocabulary, or NULL. */
static const char *
look_up (Span word, AtomKind *kind)
{
  g_autofree char *key = g_strdup_printf (" %.*s ", (int) (word.end - word.start), word.start);
  for (gsize i = 0; i < G_N_ELEMENTS (vocabulary); i++) {
    const char *found = strstr (vocabulary[i], key);
    if (found) {
      *kind = i;
      return found + 1;
    }
  }
  return NULL;
}

/* A character or a command. */
static Span
take_token (Span *rest)
{
  Span token = *rest;
  if (span_take (rest, "\\") && !span_is_empty (*rest) && g_ascii_isalpha (*rest->start)) {
    while (!span_is_empty (*rest) && g_ascii_isalpha (*rest->start))
      rest->start++;
  } else if (!span_is_empty (*rest)) {
    span_take_char (rest);
  }
  token.end = rest->start;
  return token;
}

char *
maths_to_tex (const char *tex)
{
  GString *out = g_string_new (NULL);
  gboolean in_text = FALSE;
  for (Span rest = span_of (tex); !span_is_empty (rest);) {
    Span token = take_token (&rest);
    AtomKind kind;
    const char *found = span_peek (token) > 0x7F ? look_up (token, &kind) : NULL, *name = found;
    in_text = is (token, "\\text") || (in_text && !is (token, "}"));
    if (is (token, "−")) {
      g_string_append_c (out, '-');
    } else if (found) {
      while (*name != '\\')
        name--;
      g_string_append_printf (out, in_text ? "$%.*s$" : "%.*s ", (int) (found - name - 1), name);
    } else {
      g_string_append_len (out, token.start, token.end - token.start);
    }
  }
  return g_string_free (out, FALSE);
}

typedef struct {
  Span rest;
  Atom *atoms, *unused;
  guint depth;
  Strings *strings;
  GError *error, *unsettable; /* the first of each */
} Parser;

static Atom *
atom_new (Parser *parser, Atom atom)
{
  *parser->unused = atom;
  return parser->unused++;
}

/* Skips the rest of the formula, which ends every loop. */
static void
give_up (Parser *parser, Span place, const char *message)
{
  if (!parser->error)
    fail_at (place, &parser->error, "%s", message);
  parser->rest.start = parser->rest.end;
}

static void
leave_to_latex (Parser *parser, Span token)
{
  if (!parser->unsettable)
    fail_at (token, &parser->unsettable,
             "plytree cannot set %s here\ndocs/markup.md lists what it can. A .tex file passes any "
             "formula on to LaTeX.",
             span_brief (token).text);
}

static const char *
keep (Parser *parser, const char *start, const char *end)
{
  return g_string_chunk_insert_len (parser->strings, start, end - start);
}

static Span
peek_token (Parser *parser)
{
  span_skip_space (&parser->rest);
  return take_token (&(Span){ parser->rest.source, parser->rest.start, parser->rest.end });
}

static Atom
read_symbol (Parser *parser, Span token)
{
  gunichar c = span_peek (token);
  if (c == '%' || c == '#' || c == '$')
    give_up (parser, token, "LaTeX cannot set this sign in a formula\nWrite \\ before it.");
  Span word = c == '-'    ? span_of ("−")
              : c == '*'  ? span_of ("∗")
              : c == '\'' ? span_of ("′")
                          : token;
  Atom atom = { g_unichar_isalpha (c)   ? ATOM_VARIABLE
                : g_unichar_isdigit (c) ? ATOM_NUMBER
                                        : ATOM_SYMBOL,
                .text = keep (parser, word.start, word.end) };
  const char *found = look_up (word, &atom.kind);
  if (c == '&' || (c == '\\' && !found)) {
    leave_to_latex (parser, token);
  } else if (atom.kind == ATOM_FUNCTION || atom.kind == ATOM_EXTREMUM) {
    atom.text++;
  } else if (c == '\\') {
    found += strlen (atom.text) + 1;
    atom.text = keep (parser, found, strchr (found, ' '));
  }
  return atom;
}

static Atom *read_row (Parser *parser, Span opening, const char *closing);
static Atom *read_atom (Parser *parser);

/* What COMMAND applies to, as a group. */
static Atom *
read_argument (Parser *parser, Span command)
{
  Span token = peek_token (parser);
  if (span_is_empty (token) || strchr ("}^_", *token.start)) {
    give_up (parser, command, "something is missing after this\nWrite it in braces.");
    return parser->atoms;
  }
  Atom *atom = read_atom (parser);
  return atom->kind == ATOM_GROUP ? atom : atom_new (parser, (Atom){ ATOM_GROUP, .body = atom });
}

/* The argument of \text and its like, in which spaces count. */
static const char *
read_words (Parser *parser, Span command)
{
  Span start = peek_token (parser);
  read_argument (parser, command);
  GString *words = g_string_new (NULL);
  for (Span rest = { start.source, start.start, parser->rest.start }; !span_is_empty (rest);) {
    Span token = take_token (&rest);
    if (span_is_among (token, "\\% \\$ \\# \\& \\_"))
      g_string_append_c (words, token.start[1]);
    else if (strchr ("\\^_", *token.start))
      leave_to_latex (parser, token);
    else if (!strchr ("{}", *token.start))
      g_string_append_len (words, token.start, token.end - token.start);
  }
  return strings_take (parser->strings, g_string_free (words, FALSE));
}

static const char *
read_bracket (Parser *parser, Span command)
{
  Span token = peek_token (parser);
  parser->rest.start = token.end;
  if (span_is_empty (token))
    give_up (parser, command, "a bracket must follow \\left and \\right");
  else if (!span_is_among (token, "( ) [ ] \\{ \\} | . \\lfloor \\rfloor \\lceil \\rceil"))
    leave_to_latex (parser, token);
  return span_is_empty (token) || is (token, ".") ? "" : read_symbol (parser, token).text;
}

/* Unicode had some of these letters before it got the whole alphabet. */
static const char *
read_double_struck (Parser *parser, Span command)
{
  static const char early[] = "CHNPQRZ";
  const char *letter = read_words (parser, command), *found = strchr (early, *letter);
  if (!g_ascii_isupper (*letter) || letter[1]) {
    leave_to_latex (parser, command);
    return letter;
  }
  char bytes[8] = "";
  g_unichar_to_utf8 (found ? g_utf8_get_char (g_utf8_offset_to_pointer ("ℂℍℕℙℚℝℤ", found - early))
                           : g_utf8_get_char ("𝔸") + *letter - 'A',
                     bytes);
  return g_string_chunk_insert (parser->strings, bytes);
}

static Atom
read_construct (Parser *parser, Span command, Atom atom)
{
  if (atom.kind == ATOM_FENCE) {
    atom.text = read_bracket (parser, command);
    atom.body = read_row (parser, command, "\\right");
    atom.second = atom_new (parser, (Atom){ ATOM_CLOSING, .text = read_bracket (parser, command) });
  } else if (atom.kind > ATOM_GROUP) {
    if (atom.kind == ATOM_ROOT && is (peek_token (parser), "["))
      atom.second = read_row (parser, take_token (&parser->rest), "]");
    atom.body = read_argument (parser, command)->body;
    if (atom.kind == ATOM_FRACTION)
      atom.second = read_argument (parser, command)->body;
  } else if (atom.kind == ATOM_SYMBOL) {
    atom.text = read_double_struck (parser, command);
  } else if (atom.kind != ATOM_SPACE) {
    atom.text = read_words (parser, command);
  }
  return atom;
}

static Atom *
read_atom (Parser *parser)
{
  Span token = take_token (&parser->rest);
  if (++parser->depth > MOST_DEPTH)
    give_up (parser, token, "this formula is nested too deeply");
  gsize i = 0;
  while (i < G_N_ELEMENTS (constructs) && !is (token, constructs[i].name))
    i++;
  Atom atom = i < G_N_ELEMENTS (constructs) ? read_construct (parser, token, constructs[i].atom)
              : is (token, "{") ? (Atom){ ATOM_GROUP, .body = read_row (parser, token, "}") }
                                : read_symbol (parser, token);
  parser->depth--;
  return atom_new (parser, atom);
}

static void
read_scripts (Parser *parser, Atom *atom)
{
  for (Span token; span_is_among (token = peek_token (parser), "^ _");) {
    Atom **script = *token.start == '^' ? &atom->sup : &atom->sub;
    parser->rest.start = token.end;
    if (*script)
      give_up (parser, token, "this is a second script on one symbol\nGroup them with braces.");
    *script = read_argument (parser, token);
  }
}

/* Only here do digits join up: x^12 is x¹2, as in LaTeX. */
static Atom *
read_term (Parser *parser)
{
  const char *start = parser->rest.start;
  Atom *atom = strchr ("^_", *start) ? atom_new (parser, (Atom){ .kind = ATOM_GROUP })
                                     : read_atom (parser);
  if (atom->kind == ATOM_NUMBER) {
    while (!span_is_empty (parser->rest) && strchr ("." G_CSET_DIGITS, *parser->rest.start))
      parser->rest.start++;
    atom->text = keep (parser, start, parser->rest.start);
  }
  read_scripts (parser, atom);
  return atom;
}

static gboolean
is_operator (const Atom *atom)
{
  return atom->kind >= ATOM_FUNCTION && atom->kind <= ATOM_SUM;
}

/* TeX's rules, in short. */
static int
gap_between (const Atom *left, const Atom *right)
{
  if (left->kind == ATOM_OPENING || right->kind == ATOM_CLOSING || right->kind == ATOM_PUNCTUATION)
    return 0;
  if (left->kind == ATOM_RELATION || right->kind == ATOM_RELATION)
    return left->kind == right->kind ? 0 : GAP_RELATION;
  if (left->kind == ATOM_BINARY || right->kind == ATOM_BINARY)
    return GAP_BINARY;
  if (is_operator (left))
    return right->kind == ATOM_OPENING && !left->sub ? 0 : GAP_THIN;
  return left->kind == ATOM_PUNCTUATION || (is_operator (right) && left->kind != ATOM_SIGN)
             ? GAP_THIN
             : 0;
}

/* Reads up to and past CLOSING, which is "" for the end of the formula. */
static Atom *
read_row (Parser *parser, Span opening, const char *closing)
{
  Atom *first = NULL, **end = &first, *left = NULL;
  for (Span token; !is (token = peek_token (parser), closing);) {
    if (span_is_empty (token) || is (token, "}") || is (token, "\\right")) {
      give_up (parser, *closing ? opening : token,
               *closing ? "this is never closed" : "this closes nothing");
      break;
    }
    Atom *atom = *end = read_term (parser);
    end = &atom->next;
    if (atom->kind == ATOM_BINARY
        && (!left
            || (left->kind >= ATOM_FUNCTION && left->kind <= ATOM_SIGN
                && left->kind != ATOM_CLOSING)))
      atom->kind = ATOM_SIGN;
    if (left && atom->kind != ATOM_SPACE)
      left->gap = gap_between (left, atom);
    left = atom->kind == ATOM_SPACE ? left : atom;
  }
  take_token (&parser->rest);
  return first;
}

/* No byte gives more than two atoms. The first atom is the whole. */
static Parser
parse (Span tex, Strings *strings)
{
  Atom *atoms = g_new0 (Atom, 2 * (tex.end - tex.start) + 2);
  Parser parser = { tex, atoms, atoms + 1, .strings = strings };
  Atom *row = read_row (&parser, tex, "");
  *atoms = (Atom){ ATOM_GROUP, .body = row };
  return parser;
}

gboolean
maths_check (Span tex, GError **unsettable, GError **error)
{
  g_autoptr (Strings) strings = strings_new ();
  Parser parser = parse (tex, strings);
  g_free (parser.atoms);
  if (parser.unsettable)
    g_propagate_error (unsettable && !*unsettable ? unsettable : NULL, parser.unsettable);
  if (parser.error)
    g_propagate_error (error, parser.error);
  return !parser.error;
}

Atom *
maths_parse (const char *tex, Strings *strings)
{
  Parser parser = parse (span_of (tex), strings);
  if (parser.error || parser.unsettable) {
    parser.atoms[0].body = &parser.atoms[1];
    parser.atoms[1] = (Atom){ ATOM_TEXT, .text = tex };
  }
  g_clear_error (&parser.error);
  g_clear_error (&parser.unsettable);
  return parser.atoms;
}
