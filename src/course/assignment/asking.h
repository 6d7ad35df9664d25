/* Chooses the questions of an assignment, and poses them. The sheet and its key are made from a
 * QuestionSpec, and the manifest stores the same one, so they cannot disagree. */
#pragma once

#include "course/assignment/assignment.h"
#include "methods/question.h"

extern const OptionGroup asking_options;

/* Adds a question about the last problem for each word in NAMES or, if that is not given, for each
 * that is usual for its tree. All but the problem, the method and the type are copied from PATTERN.
 */
gboolean asking_add (Assignment *assignment, AssignedQuestion pattern, Span names, GError **error);

/* Sets SPEC and QUESTION to what ASSIGNED asks about PROBLEM, which must outlive them. */
gboolean asking_pose (const AssignedQuestion *assigned, const Problem *problem, Host *host,
                      QuestionSpec *spec, Question *question, GError **error);

/* Adds to USES how SPEC, posed of TREE, has used the options that it was made from. */
void asking_note_use (OptionUses *uses, const QuestionSpec *spec, const Tree *tree);

/* A generator of trees in which the questions NAMES have something to find, as far as OPTIONS allow
 * it: a second search for Scout, or an answer from the table. */
Generator *asking_generator (const Options *options, Span names, Host *host, GError **error);
