/* Which questions each student of a class was set. */
#pragma once

#include "course/grade/gradebook.h"
#include "course/grade/identity.h"

typedef struct QuestionFinder QuestionFinder;

/* INPUT is the class's tree, a manifest, or NULL. A student's own tree is found from the folder of
 * ANSWERS. A manifest's folder fills SCHEME in. */
QuestionFinder *finder_open (const Request *request, const char *input, const char *answers,
                             Scheme *scheme, GError **error);
void finder_free (QuestionFinder *finder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (QuestionFinder, finder_free)

/* Those that hold for every tree that it has read so far, other than a homework's. */
Circumstances finder_circumstances (const QuestionFinder *finder);

/* What a table of answers is read against, apart from --column. */
ColumnRules finder_column_rules (const QuestionFinder *finder);
gboolean finder_require_parts (const QuestionFinder *finder);

/* Those who each have a sheet of their own; NULL without a roster. */
const StudentIndex *finder_students (const QuestionFinder *finder);

/* Fails only if no student has a tree at all. */
gboolean finder_mark (QuestionFinder *finder, Class *class, Gradebook *gradebook, GError **error);
