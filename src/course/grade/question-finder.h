/* Which questions each student of a class was set. */
#pragma once

#include "course/grade/gradebook.h"
#include "methods/question.h"

typedef struct Papers Papers;

/* INPUT is the class's tree, a manifest, or NULL. A student's own tree is found from the folder of
 * ANSWERS. */
Papers *papers_open (const Request *request, const char *input, const char *answers,
                     GError **error);
void papers_free (Papers *papers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Papers, papers_free)

/* Of the class's tree, or NULL if there is none. */
const NameIndex *papers_names (const Papers *papers);
gboolean papers_require_parts (const Papers *papers);

/* Fails only if no student has a tree at all. */
gboolean papers_mark (Papers *papers, const Class *class, Gradebook *gradebook, GError **error);
