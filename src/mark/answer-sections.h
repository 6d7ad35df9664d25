/* Splits an answer file at the headings of its questions: "[2]", "Q2", "Question 2", "2." or "(2)".
 */
#pragma once

#include "base/scan.h"
#include "tree/names.h"

#define NO_QUESTION G_MAXUINT

typedef struct {
  guint question; /* from 0, or NO_QUESTION */
  Span text;
  GError *fault; /* why it belongs to no question, or that its question came before; else NULL */
} AnswerSection;

/* A GArray of AnswerSection, which owns their faults. NAMES has the nodes of each of the COUNT
 * questions, and NULL for one that is answered in free text. With one question, no heading is
 * needed.
 */
GArray *answer_sections (Span text, const NameIndex *const *names, guint count);
