/* Reads lists of nodes: "I, J", "{I J}", "C-I and C->J", "A → B → E", "centre". */
#pragma once

#include "mark/answer.h"

gboolean answer_read_list (Answer *answer, Part part, Span text, GError **error);
