/* Splits an answer file at the headings of its questions: "[2]", "Q2", "Question 2", "2." or "(2)".
 * On a sheet with lettered parts they are "2(b)", or the running number in square brackets. */
#pragma once

#include "base/scan.h"
#include "tree/names.h"

#define NO_QUESTION G_MAXUINT

typedef struct {
  guint question; /* from 0, or NO_QUESTION */
  Span text;
  GError *fault; /* why it belongs to no question, or that its question came before; else NULL */
} AnswerSection;

/* The questions of a sheet. */
typedef struct {
  const NameIndex *const *names; /* the nodes of each; NULL for a quiz, and for free text */
  guint count;
  const gboolean *is_quiz; /* by question; or NULL if none is */
  GStrv labels;            /* by question, if they are 1(a), 1(b); else NULL */
  gboolean has_versions;
} Outline;

/* A GArray of AnswerSection, which owns their faults. With one question, no heading is needed. */
GArray *answer_sections (Span text, const Outline *outline);

/* All of TEXT that stands above its first heading. */
Span answer_preface (Span text, GStrv labels);

/* Takes "2(b)", "2 (b)" or "2b", unless LABELS is NULL. Sets QUESTION to its index among them, or
 * to NO_QUESTION. */
gboolean answer_take_label (Span *rest, GStrv labels, guint *question);

/* Why a bare "2" will not do beside LABELS. */
#define NUMBER_IS_UNCLEAR "a number alone could be that of a problem; write it as in 1(a) or [1]"
