/* Alpha-beta on a worksheet. These are entries of its Method. */
#pragma once

#include "methods/method.h"
#include "search/frame.h"

extern const QuestionType alphabeta_question_types[];

gboolean alphabeta_pose (const QuestionType *type, const MethodCall *sheet, QuestionSpec *spec,
                         GError **error);
const char *alphabeta_say_premise (const Words *words, const Question *question);
const char *alphabeta_say_prompt (const Words *words, const Question *question);
const char *alphabeta_say_sheet_rules (const Words *words, const Question *question);

/* Those of the rules that decide what is pruned, for a question that asks for no values. */
const char *say_pruning_rules (const Words *words, const Rules *rules);
