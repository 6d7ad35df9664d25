/* Tells which part of an answer a question asks for, as in "Which nodes are pruned? (4 pts)". */
#pragma once

#include "mark/answer.h"

typedef struct {
  Part part;     /* PART_COUNT if the question names none */
  Span obstacle; /* unless it is empty, a word that may make it a question about something else */
} Wording;

/* NAMES, which may be NULL, tells which words are nodes. */
Wording wording_read (Span question, const NameIndex *names);
