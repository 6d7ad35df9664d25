/* Text as TeX that typesets just that text. The result is safe inside braces. */
#pragma once

#include "base/message.h"
#include <stdio.h>

typedef struct {
  gunichar c;
  const char *command;
  gboolean is_maths;
} TexSymbol;

/* Up to one without a command. A character is written as the first of its commands. */
extern const TexSymbol tex_symbols[];

void tex_write_character (gunichar c, FILE *out);
void tex_write_text (const char *text, FILE *out);

/* The same for running text, whose spaces and dashes stay as they are unless they come in a row. */
void tex_append_prose (GString *out, const char *text);

/* A document's fonts are in the encoding OT1 unless it asks for T1, which has more letters. */
typedef enum { TEX_OT1, TEX_T1 } TexEncoding;

/* Adds to FOUND, once each, the characters of TEXT that pdflatex cannot set, as they are written
 * above, without a further package. TEXT may be NULL. */
void tex_find_unsettable (const char *text, TexEncoding encoding, GString *found);

/* Adds to REMARKS a warning about the file PATH, unless FOUND is empty. */
void tex_warn_unsettable (const GString *found, const char *path, Messages *remarks);
