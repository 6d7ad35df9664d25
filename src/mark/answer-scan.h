/* Reads the words and signs of an answer, as students type them. */
#pragma once

#include "mark/answer.h"

/* Notes that PART is stated at PLACE; fails if the question has no such part. */
gboolean answer_note_part (Answer *answer, Part part, Span place, GError **error);

/* A copy of TEXT, to be read in place of what stands at ORIGIN. It lasts as long as ANSWER. */
Span answer_reworded (Answer *answer, const char *text, Span origin);

/* TEXT without the quotes around it, if it has those and no others. */
Span without_quotes (Span text);

/* Whether TEXT is a way to say "none". */
gboolean says_none (Span text);

/* Takes a node's name, quoted or not; an unquoted one ends at one of STOPS. */
gboolean answer_take_node (const Answer *answer, Span *rest, const char *stops, NodeId *node,
                           GError **error);

/* Takes "=", "<=" or the like; RELATION_NONE if there is none. */
Relation answer_take_relation (Span *rest);
gboolean starts_with_relation (Span rest);

/* Takes a name or a number, up to a relation, a bracket or a comma. */
Span answer_take_token (Span *rest);

/* Whether TEXT goes on to a second answer, as "or C" does, or to a reason, as "because …" does. */
gboolean starts_with_doubt (Span text);
gboolean starts_with_reason (Span text);

/* Takes the round brackets that REST starts with, and returns what is inside them. */
Span answer_take_brackets (Span *rest);

/* TEXT without a reason, or a remark in brackets, at its end. */
Span answer_without_remark (Span text);

/* Fails for a WORD that stands for SEVERAL_NODES. */
gboolean answer_fail_ambiguous (Span word, GError **error);
