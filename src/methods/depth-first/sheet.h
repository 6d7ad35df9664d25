/* What depth-first searches share on a worksheet. */
#pragma once

#include "methods/depth-first/search.h"

/* For Method.pose: the root's value and, where they make sense, a best move and the other
 * values. Unless the TREE is searched as written, MIN makes no choices and the values are many
 * fractions. */
Span search_usual_parts (const Tree *tree, gboolean is_as_written);

/* A Method.pose that asks for just those, and has no conventions to pass on. */
gboolean search_pose_as_written (const QuestionType *type, const MethodCall *sheet,
                                 QuestionSpec *spec, GError **error);

/* " Give the root’s value and a best move.", for those of PARTS that are asked; or "". */
const char *say_parts_asked (const Words *words, const Question *question, PartSet parts);

/* The prompt for a search that does not prune. */
const char *search_say_prompt (const Words *words, const Question *question);

void search_add_blanks (GArray *blanks, const Words *words, const Question *question);
void search_add_working (Report *report, const Words *words, const Question *question);
