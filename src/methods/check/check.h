/* Marks one answer. */
#pragma once

#include "methods/check/feedback.h"
#include "methods/question.h"

extern const Usage check_usage;

/* The feedback on the answer in the file PATH; with --template, a blank answer file instead. The
 * result borrows from PROBLEM, and its subject is a Feedback. */
Result check_run (const Request *request, const Problem *problem, const char *path, GError **error);
