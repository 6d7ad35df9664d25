/* A formula, parsed from the part of LaTeX's mathematics that docs/markup.md lists. */
#pragma once

#include "base/source.h"

typedef enum {
  ATOM_VARIABLE, /* in italics */
  ATOM_SYMBOL,   /* upright, as ∞ is */
  ATOM_FUNCTION,
  ATOM_EXTREMUM, /* a function whose subscript goes below it in a display, as that of max does */
  ATOM_SUM,
  ATOM_BINARY,
  ATOM_RELATION,
  ATOM_OPENING,
  ATOM_CLOSING,
  ATOM_PUNCTUATION,
  ATOM_SIGN, /* a binary operator with nothing on its left */
  ATOM_NUMBER,
  ATOM_TEXT,
  ATOM_SPACE,
  ATOM_GROUP,
  ATOM_FRACTION,
  ATOM_ROOT,
  ATOM_ACCENT, /* its text is the combining character */
  ATOM_FENCE,  /* brackets that grow: its text opens, and its second's text closes */
} AtomKind;

typedef struct Atom Atom;
struct Atom {
  AtomKind kind;
  const char *text;
  Atom *body, *second; /* rows, or NULL; the second is a denominator or a root's degree */
  Atom *sub, *sup;     /* groups, or NULL */
  Atom *next;          /* in its row */
  int gap;             /* after it, in eighteenths of the font's size */
  gboolean is_large;   /* of a fraction: as in a display, wherever it stands */
};

enum { GAP_THIN = 3, GAP_BINARY, GAP_RELATION };

#define ACCENT_BAR "\u0305"
#define ACCENT_HAT "\u0302"

/* Fails if not even LaTeX could set TEX. See markup_read() for UNSETTABLE. */
gboolean maths_check (Span tex, GError **unsettable, GError **error);

/* A group that holds the formula, or else its source as text. Free it with g_free(). */
Atom *maths_parse (const char *tex, Strings *strings);

/* TEX with commands in place of the symbols that were typed directly. Free with g_free(). */
char *maths_to_tex (const char *tex);

/* On one line, with the brackets that it then needs. */
void maths_append_plain (GString *out, const char *tex, gboolean is_display);
void maths_append_mathml (GString *out, const char *tex, gboolean is_display);
