/* A task in the words of a worksheet: its prompt, its blanks, and what goes into them. */
#pragma once

#include "course/grade/gradebook.h"

typedef struct {
  const char *label; /* as in an answer file: "pruned:" or "B =" */
  const char *answer;
  guint lines; /* whole lines to write on; 0 for a short blank */
} Blank;

const char *say_prompt (const Words *words, const Question *question);

/* A GArray of Blank. Only their answers depend on the solution. */
GArray *question_blanks (const Words *words, const Question *question);

/* The conventions that TASK goes by and that a picture of its tree does not show; or NULL. */
const char *say_conventions (const Words *words, const Question *question);
