/* Chooses the questions of a worksheet. Each is a request, as check would need it to mark the
 * answer. The sheet and its key are made from that request, and the manifest stores it, so they
 * cannot disagree. */
#pragma once

#include "methods/question.h"

extern const OptionGroup asking_options;

/* Adds to REQUESTS, which owns them, one for each question that SHEET asks about PROBLEM. */
gboolean asking_choose (const Request *sheet, const Problem *problem, GPtrArray *requests,
                        GError **error);

/* Tells the student the --range of BOUNDS, if it has one, in those of REQUESTS from FIRST on whose
 * method has a use for it. Only the caller knows whether a sheet's --range is meant so, or is a
 * generator's. */
void asking_state_range (GPtrArray *requests, guint first, const Request *bounds);
