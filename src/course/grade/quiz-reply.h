/* Reads and marks a student's answer to a quiz. */
#pragma once

#include "course/folder/scheme.h"
#include "mark/answer.h"

/* Its texts belong to the STRINGS that it is read with. */
typedef struct {
  const SchemeEntry *entry; /* NULL if the question is no quiz */
  const char *given;        /* in words; NULL if it is blank, or cannot be read */
  guint picks;              /* a bit for each choice */
  double score;
  Unread unread; /* it has all that was typed, and a reason only if that cannot be read */
} QuizReply;

/* Adds TEXT to the answer. With a FAULT, which may be NULL, the whole answer is up for review. */
void quiz_reply_read (QuizReply *reply, Span text, const GError *fault, Strings *strings);
