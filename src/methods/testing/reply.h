/* What a program has replied to a trial, and whether a search agrees with it. */
#pragma once

#include "formats/read/json-line.h"
#include "methods/depth-first/search.h"

typedef enum { REPLY_VALUE, REPLY_MOVE, REPLY_LEAVES, REPLY_PARTS } ReplyPart;

/* The keys of a reply, by ReplyPart, and then NULL. */
extern const char *const reply_part_names[];

/* A number is NAN where the program gave anything else. */
typedef struct {
  const char *texts[REPLY_PARTS]; /* as written, for a message; NULL if it has no such key */
  double value, move;
  GArray *leaves; /* double */
} TrialReply;

TrialReply reply_read (const JsonLine *line, Strings *strings);

/* A key of LINE that is neither a part nor copied from the trial, and so may be misspelt; or NULL.
 */
const char *reply_find_stray_key (const JsonLine *line, Strings *strings);

void reply_clear (TrialReply *reply);

/* The leaves that TRACE has evaluated, in order, as NodeId. */
GArray *leaves_read (const Trace *trace);

/* How many leaves REPLY and TRACE have read alike before they part. */
guint reply_count_agreed (const TrialReply *reply, const Trace *trace);

/* The child of the root of TREE that REPLY names, or NO_NODE. */
NodeId reply_move (const TrialReply *reply, const Tree *tree);

/* The root's value as a program gives it: from MAX's side, or else FROM_MOVER's. */
Value value_returned (const Trace *trace, gboolean from_mover);

/* A bit for each part in which REPLY differs from SEARCH. */
guint reply_compare (const TrialReply *reply, const SearchResult *search, gboolean from_mover);
