/* From the options of check and grade to an exercise and its demands. */
#pragma once

#include "cli/question.h"
#include "cli/uct-options.h"
#include "course/grade/gradebook.h"

extern const OptionGroup marking_options;

/* Every option that can shape an exercise. */
#define SETTING_GROUPS                                                                             \
  &marking_options, &alphabeta_options, &opponent_options, &indifference_options, &uct_options

/* Like setting_read(), from a LINE of options as a shell would take them. */
gboolean setting_parse (Host *host, const char *line, const Problem *problem, Question *question,
                        GError **error);

/* Applies --points. */
gboolean setting_read_points (const Request *request, Rubric *rubric, GError **error);

/* PROBLEM must outlive the task's exercise, which the caller frees. */
gboolean setting_read (const Request *request, const Problem *problem, Question *question,
                       GError **error);
