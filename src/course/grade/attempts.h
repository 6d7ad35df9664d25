/* What becomes of the grades of a student who has handed in more than once. */
#pragma once

#include "course/grade/gradebook.h"

typedef enum { ATTEMPT_FIRST, ATTEMPT_LAST, ATTEMPT_BEST, ATTEMPT_EACH } AttemptRule;

gboolean attempt_rule_read (const Request *request, AttemptRule *rule, GError **error);

/* Drops the grades that do not count under RULE, and notes whose they were. */
void attempts_choose (Gradebook *gradebook, AttemptRule rule, gboolean is_table);
