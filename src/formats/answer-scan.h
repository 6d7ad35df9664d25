/* The pieces of an answer, as students type them. Shared by the readers of its lines. */
#pragma once

#include "formats/answer.h"

/* Notes that PART is stated at PLACE; fails if the question has no such part. */
gboolean answer_note_part (Answer *answer, Part part, Span place, GError **error);

/* Whether TEXT is a way to say "none". */
gboolean says_none (Span text);

/* Takes a node's name, quoted or not; an unquoted one ends at one of STOPS. */
gboolean answer_take_node (const Answer *answer, Span *rest, const char *stops, NodeId *node,
                           GError **error);

gboolean answer_parse_number (Answer *answer, Span text, Stated *stated, GError **error);

/* A line, or several, of "B = 3", "C <= 2 alpha=3 beta=2", "p(G) = 3/5" and "uct(B) = 1.00". PART
 * is what a plain "G = 3/5" is about. */
gboolean answer_read_claims (Answer *answer, Part part, Span text, GError **error);

/* The parts that are lists of nodes. */
gboolean answer_read_list (Answer *answer, Part part, Span text, GError **error);

/* A bare number for p: the probability of the first reply. */
gboolean answer_read_first_probability (Answer *answer, Span text, GError **error);
