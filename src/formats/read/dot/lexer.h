/* Splits DOT into tokens, and copies them in a form that cgraph cannot misread. By itself cgraph
 * would take a typeset quote, space or minus sign for part of a name. */
#pragma once

#include "base/scan.h"

/* A token is one of these, or one of the characters { } [ ] = ; , : + as itself. */
enum { DOT_ARROW = '>', DOT_WORD = 'w', DOT_KEYWORD = 'k', DOT_SUBGRAPH = 's' };

typedef struct {
  Span rest;
  GString *copy; /* keeps the line breaks, since cgraph's errors give a line number */
  GString *word; /* the last word, without its quotes */
  char token;    /* the last token */
} DotLexer;

void dot_lexer_skip_blank (DotLexer *lexer);

/* Takes one token and the blanks after it. REST must not be empty. */
gboolean dot_lexer_take (DotLexer *lexer, GError **error);

/* Whether TEXT starts as a graph does. */
gboolean recognise_dot (Span text);
