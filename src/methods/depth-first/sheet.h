/* What depth-first searches share on a worksheet. */
#pragma once

#include "methods/depth-first/search.h"

/* For Method.pose: requires the root's value and, where they make sense, a best move and the other
 * values. Unless the TREE is searched as written, MIN makes no choices and the values are many
 * fractions. */
void search_pose_values (const Tree *tree, gboolean is_as_written, Request *question);

/* The prompt for that question. */
const char *search_say_prompt (const Words *words, const Question *question);

void search_add_blanks (GArray *blanks, const Words *words, const Question *question);
