/* Which questions each student of a class was set. */
#pragma once

#include "course/grade/gradebook.h"
#include "methods/question.h"

typedef struct QuestionFinder QuestionFinder;

/* INPUT is the class's tree, a manifest, or NULL. A student's own tree is found from the folder of
 * ANSWERS. */
QuestionFinder *finder_open (const Request *request, const char *input, const char *answers,
                             GError **error);
void finder_free (QuestionFinder *finder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (QuestionFinder, finder_free)

/* What a table of answers is read against, apart from --column. */
ColumnRules finder_column_rules (const QuestionFinder *finder);
gboolean finder_require_parts (const QuestionFinder *finder);

/* Fails only if no student has a tree at all. */
gboolean finder_mark (QuestionFinder *finder, const Class *class, Gradebook *gradebook,
                      GError **error);
