/* The functions of a Method that depth-first searches share. This is all that one needs to include.
 */
#pragma once

#include "methods/depth-first/marking/reference.h"
#include "methods/depth-first/sheet.h"
#include "methods/depth-first/summary.h"
#include "methods/depth-first/text.h"

extern const ResultType search_type; /* of a SearchResult */

gboolean search_read_spec (const MethodCall *call, SearchSpec *spec, GError **error);
Result search_method_run (const MethodCall *call, GError **error);
gboolean search_set_question (const MethodCall *call, Question *question, GError **error);

/* For Method.run_easier: plain minimax. Where that is what was asked, it ignores the probabilities.
 */
Result search_run_easier (const Question *question);
