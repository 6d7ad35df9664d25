/* What an instructor has set: problems, each with a tree or a way to vary one, and the questions
 * about them. It comes from an assignment file or from the options of worksheet. */
#pragma once

#include "course/assignment/quiz.h"
#include "course/generate/generator.h"
#include "course/print/stationery.h"

#define UNTITLED_ASSIGNMENT "Game-tree search"

/* Titles, texts, choices and solutions may hold markup. */
typedef struct {
  const char *title, *text; /* either may be NULL */
  gboolean gives_position;  /* and not its tree, which the student draws */
  const char *tree;         /* the text of the tree on a sheet that everyone gets; or NULL */
  Problem *model;           /* that tree, by which the questions are chosen; or NULL */
  Generator *generator;     /* of each student's variant; NULL if all get that tree */
} AssignedProblem;

typedef struct {
  guint problem;        /* its index */
  const Method *method; /* NULL if it is a quiz, or if a person marks it */
  Quiz quiz;
  const QuestionType *type;
  /* Its method picks those that matter to the question. The range is a bound that the student is
   * told. */
  Conventions conventions;
  Span parts;           /* as for --require, if they are not the usual ones */
  const char *text;     /* in place of the usual wording; or NULL */
  const char *solution; /* a model answer, or NULL */
  double points;
  double tolerance; /* by how much a number may be off; a method allows its rounding besides */
  guint lines;      /* to write on, beside its blanks */
} AssignedQuestion;

typedef struct {
  const char *title;
  const char *instructions, *course, *date; /* each may be NULL */
  const char *preamble;                     /* the text of the instructor's LaTeX, or NULL */
  const char *const *versions;              /* their names, and then NULL; or NULL */
  gboolean numbers_parts;                   /* its questions are 1(a), 1(b), and not [1], [2] */
  GError *unsettable;                       /* the first formula that only LaTeX can set, or NULL */
  Stationery stationery;
  GArray *problems;
  GArray *questions; /* numbered through the whole sheet; those of one problem stand together */
  Host *host;
  gboolean heeds_seed; /* some tree is generated from the seed of the whole file */
  GPtrArray *requests; /* that hold the texts of its options */
  OptionUses *uses;    /* of those options, by its trees and questions */
  GPtrArray *lists;    /* of choices and versions */
  Strings *strings;
} Assignment;

Assignment *assignment_new (Host *host);
void assignment_free (Assignment *assignment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Assignment, assignment_free)

static inline const AssignedProblem *
assignment_problem (const Assignment *assignment, guint index)
{
  return &g_array_index (assignment->problems, AssignedProblem, index);
}

static inline const AssignedQuestion *
assignment_question (const Assignment *assignment, guint index)
{
  return &g_array_index (assignment->questions, AssignedQuestion, index);
}

/* A request that lasts as long as ASSIGNMENT. */
Request *assignment_new_request (Assignment *assignment, const Usage *usage);

/* Room for COUNT texts and a NULL, which lasts as long. */
const char **assignment_new_list (Assignment *assignment, guint count);

/* Applies the options title, paper, theme and duplex, as far as they are given. */
void assignment_set_looks (Assignment *assignment, const Options *options);

/* Notes that a tree was read, or that GENERATOR was made, under OPTIONS. */
void assignment_note_given (Assignment *assignment, const Options *options, const Tree *tree);
void assignment_note_generated (Assignment *assignment, const Options *options,
                                const Generator *generator);

/* Adds PROBLEM with its model, and takes its generator over. */
gboolean assignment_add_problem (Assignment *assignment, AssignedProblem problem, GError **error);

/* The tree in TEXT, unless it is too large for a sheet. */
Problem *assignment_read_tree (const char *text, GError **error);

/* What the PROBLEM at this index is worth, or with ALL_PROBLEMS the whole assignment. */
#define ALL_PROBLEMS G_MAXUINT
double assignment_points (const Assignment *assignment, guint problem);

/* The place of the question at INDEX among those of its problem, from 0. */
guint assignment_part_of (const Assignment *assignment, guint index);

/* What the sheet calls the question at INDEX: "[4]" or "2(b)". */
const char *assignment_label (const Assignment *assignment, guint index, Strings *strings);

/* "1 point" or "2.5 points". */
const char *say_points (Strings *strings, double points);
