/* UCT on a worksheet: these go into its Method. */
#pragma once

#include "methods/method.h"

gboolean uct_pose (const QuestionType *type, const MethodCall *sheet, Request *question,
                   GError **error);
const char *uct_say_prompt (const Words *words, const Question *question);
const char *uct_say_premise (const Words *words, const Question *question);
const char *uct_say_sheet_rules (const Words *words, const Question *question);
void uct_add_blanks (GArray *blanks, const Words *words, const Question *question);
void uct_add_working (GPtrArray *lines, const Words *words, const Question *question);
