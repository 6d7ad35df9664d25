/* Marks submissions, and keeps the grades of a class. */
#pragma once

#include "base/circumstances.h"
#include "course/folder/scheme.h"
#include "course/grade/reply.h"
#include "figure/result.h"
#include "mark/verdict.h"
#include "methods/question.h"

/* A part that was marked, or that would have counted if it had been stated. */
typedef struct {
  const char *name; /* "pruned", or "[2] pruned" if the paper has several questions */
  guint question;   /* from 1 */
  Part part;        /* PART_COUNT for the answer to a quiz */
  gboolean is_marked, counts;
  double score, points;
  const char *remark; /* its first mistake, or why it could not be read, or NULL */
} PartGrade;

/* A Mistake that outlives its tree; or a wrong answer to a quiz, which has no node. */
typedef struct {
  guint question; /* from 1 */
  const char *node, *part, *given, *expected, *why;
  gboolean follows;
  const char *place; /* "[2] pruning at I", by which the class's mistakes are counted */
} GradedMistake;

/* Something that could not be read, for a person to look at. */
typedef struct {
  const char *part; /* as in PartGrade, or "answer" if there is no telling */
  const char *typed, *reason;
  const char *cause; /* the reason without its place */
  guint question;    /* from 1; 0 if it belongs to none */
} ReviewItem;

typedef struct {
  double points, max_points;
  const char *written; /* the answer to a question for a person, maybe ""; NULL for any other */
  gboolean has_mark;   /* a person has given the points */
  const char *comment; /* of that person, or NULL */
} QuestionGrade;

/* A person's change to a student's total, such as a penalty for lateness. */
typedef struct {
  double amount;
  gboolean is_percent; /* of what the questions have earned */
  const char *comment; /* or NULL */
} Adjustment;

typedef struct {
  const char *student;
  const char *name, *file; /* either may be NULL */
  const char *version;     /* by which it is marked, or NULL */
  Standing standing;
  gboolean is_late;
  guint attempt;
  const char *feedback_path; /* as in Upload */
  gboolean has_score;        /* not if nothing could be read */
  gboolean is_blank;
  gboolean is_astray;               /* it was saved from the page of another sheet */
  double score, points, max_points; /* without the questions that wait for a person */
  const char *error; /* why there is no score, or why some parts are up for review; or NULL */
  GArray *questions, *parts, *mistakes, *review, *adjustments;
  const char *first_mistake; /* or NULL */
  MisconceptionSet misconceptions;
  ReplySet *replies; /* only while the gradebook keeps them; else NULL */
} Grade;

typedef struct {
  const char *header, *meaning;
  const char *reason; /* why it was not read as an answer, if it might have been; or NULL */
  gboolean is_ignored;
} ColumnReading;

typedef struct {
  PartSet weighted; /* the parts that --points names */
  Scheme *scheme;
  gboolean has_marks;       /* a table of them was given */
  gboolean has_essay_marks; /* it has one for a question without a key, of any student */
  gboolean keeps_replies;   /* for feedback, and only as long as their questions last */
  GArray *grades;
  GPtrArray *repeaters;        /* the students who have handed in more than once */
  GBytes *filled;              /* the course site's gradebook with the points in it, or NULL */
  const char *fill_note;       /* the one of the notes that only says that it was filled */
  GArray *columns;             /* ColumnReading */
  GPtrArray *notes;            /* for the instructor */
  Circumstances circumstances; /* that hold for all its trees */
  Strings *strings;
} Gradebook;

Gradebook *gradebook_new (void);
void gradebook_free (Gradebook *gradebook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Gradebook, gradebook_free)

static inline const Grade *
gradebook_at (const Gradebook *gradebook, guint index)
{
  return &g_array_index (gradebook->grades, Grade, index);
}

/* Adds one grade. A submission with an error gets no score, and needs no pieces and no questions.
 */
void gradebook_mark (Gradebook *gradebook, const Submission *submission, const Question *questions,
                     guint count);

/* Works out GRADE's score and error anew, after a person's marks have changed it. */
void gradebook_recount (Gradebook *gradebook, Grade *grade);

void gradebook_drop_replies (Gradebook *gradebook);

/* The greatest number of questions that a grade has. */
guint gradebook_count_questions (const Gradebook *gradebook);

void lines_add_once (GPtrArray *lines, const char *line);

/* "A, B and C". A long list ends with how many others there are. */
const char *say_some (Strings *strings, const GPtrArray *names);

void gradebook_note (Gradebook *gradebook, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Notes the OPENING and then some of the NAMES, unless there are none. */
void gradebook_note_some (Gradebook *gradebook, const char *opening, const GPtrArray *names);

/* Among a student's attempts, one of a higher rank counts whatever their order. So a note, a broken
 * upload, an empty file or the answer to another sheet never displaces an answer. */
typedef enum { RANK_UNREAD, RANK_NO_ANSWER, RANK_ANSWER } GradeRank;

static inline GradeRank
grade_rank (const Grade *grade)
{
  return !grade->has_score                     ? RANK_UNREAD
         : grade->is_blank || grade->is_astray ? RANK_NO_ANSWER
                                               : RANK_ANSWER;
}

static inline QuestionGrade *
grade_question (const Grade *grade, guint index)
{
  return &g_array_index (grade->questions, QuestionGrade, index);
}

static inline gboolean
question_waits (const QuestionGrade *question)
{
  return question->written && !question->has_mark;
}
