/* Chooses the questions of an assignment, and poses them. A posed question is a request, as check
 * would need it to mark the answer. The sheet and its key are made from that request, and the
 * manifest stores it, so they cannot disagree. */
#pragma once

#include "course/assignment/assignment.h"
#include "methods/question.h"

extern const OptionGroup asking_options;

/* Adds a question about the last problem for each word in NAMES or, if that is not given, for each
 * that is usual for its tree. All but the problem, the method and the type are copied from PATTERN.
 */
gboolean asking_add (Assignment *assignment, AssignedQuestion pattern, Span names, GError **error);

/* Sets QUESTION to what ASSIGNED asks about PROBLEM, which must outlive it. The caller owns the
 * request that it was read from. */
Request *asking_pose (const AssignedQuestion *assigned, const Problem *problem, Question *question,
                      GError **error);
