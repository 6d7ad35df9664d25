/* Text as TeX that typesets just that text. The result is safe inside braces. */
#pragma once

#include <glib.h>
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
