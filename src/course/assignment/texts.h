/* The texts of an assignment file, which are Markdown from format 2 on, and the quizzes that are
 * made of them. */
#pragma once

#include "course/assignment/assignment.h"
#include "course/assignment/field.h"

typedef struct {
  Assignment *assignment; /* holds the texts */
  gboolean is_markdown;
  gboolean has_warned; /* that a plain text seems to be Markdown */
  Messages *warnings;
} TextReader;

/* Leaves TEXT alone if FIELD is absent. */
gboolean read_text (TextReader *reader, Field field, const char **text, GError **error);

/* From the keys "choices" and "answer" of FIELD. Without either, QUESTION stays as it is. */
gboolean read_quiz (TextReader *reader, Field field, AssignedQuestion *question, GError **error);
