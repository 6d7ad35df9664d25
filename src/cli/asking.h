/* The questions of a worksheet, each as the options that check would need to mark it. The sheet,
 * its key and the grading all start from that one line, so they cannot disagree. */
#pragma once

#include "cli/command.h"
#include "games/problem.h"

extern const OptionGroup asking_options;

/* Adds to LINES, which owns them, the options for each question about PROBLEM. */
gboolean asking_choose (const Request *request, const Problem *problem, GPtrArray *lines,
                        GError **error);
