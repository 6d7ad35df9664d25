/* Splits DOT into tokens, and copies them in a form that cgraph cannot misread: it would take a
 * typeset quote, space or minus sign for part of a name. */
#pragma once

#include "base/scan.h"

enum { DOT_ARROW = '>' };

typedef struct {
  Span rest;
  GString *copy; /* with the lines where they were */
  GString *word; /* the last one, without its quotes */
  gboolean is_keyword;
} DotLexer;

void dot_lexer_skip_blank (DotLexer *lexer);

/* Takes an edge as DOT_ARROW, or one of { } [ ] = ; , : + as itself. Returns 0 before a word. */
char dot_lexer_take_mark (DotLexer *lexer);

/* Also skips the blanks after it. */
gboolean dot_lexer_take_word (DotLexer *lexer, GError **error);
