/* Reads the names and numbers of an answer, as students type them. */
#pragma once

#include "mark/answer.h"

/* Notes that PART is stated at PLACE; fails if the question has no such part. */
gboolean answer_note_part (Answer *answer, Part part, Span place, GError **error);

/* Whether TEXT is a way to say "none". */
gboolean says_none (Span text);

/* Takes a node's name, quoted or not; an unquoted one ends at one of STOPS. */
gboolean answer_take_node (const Answer *answer, Span *rest, const char *stops, NodeId *node,
                           GError **error);

gboolean answer_parse_number (Answer *answer, Span text, Stated *stated, GError **error);
