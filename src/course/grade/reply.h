/* Reads a submission into an answer for each question, and marks those. What cannot be read is
 * left out and listed, so that it costs no more than the part that it stands for. */
#pragma once

#include "course/grade/quiz-reply.h"
#include "course/grade/submission.h"
#include "mark/verdict.h"

/* A student's reply to one question. */
typedef struct {
  ReferenceSet *references; /* NULL without a method; there is then just WRITTEN or the QUIZ */
  GString *written;
  Answer *answer;   /* lenient */
  Rubric rubric;    /* the question's, with what the columns of a table add to it */
  guint8 *nodes;    /* behind the rubric's */
  Verdict *verdict; /* NULL until it is marked, and if it cannot be */
  QuizReply quiz;
} Reply;

typedef struct {
  Reply *replies;
  guint count;
  GArray *strays; /* Unread: text that belongs to no question */
  Strings *strings;
  const Scheme *scheme;
} ReplySet;

/* WEIGHTED are the parts that --points names. */
ReplySet *reply_set_read (const Submission *submission, const Question *questions, guint count,
                          const Scheme *scheme, PartSet weighted);
void reply_set_free (ReplySet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReplySet, reply_set_free)

/* If a reply cannot be marked, the reason joins what could not be read of it. */
void reply_set_mark (ReplySet *set);
