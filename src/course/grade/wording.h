/* Tells which part of an answer a question asks for, as in "Which nodes are pruned? (4 pts)". One
 * word can turn a question round, so only whole phrases are known. --column serves for all others.
 */
#pragma once

#include "mark/answer.h"

/* PART_COUNT if QUESTION is no known phrase. NAMES, which may be NULL, knows the root's name. */
Part wording_read (Span question, const NameIndex *names);

/* The first part that any word of QUESTION names, or PART_COUNT. */
Part wording_mentions (Span question);
