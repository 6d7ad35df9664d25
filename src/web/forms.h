/* What a student may type into a page that has no engine, as regular expressions for its script.
 * Each is a part of what mark/ reads, so that check can read whatever a page lets pass. The script
 * matches the whole of a text, in any letter case. */
#pragma once

#include "base/json.h"
#include "methods/method.h"

/* A value, a bound or one end of a window, on the practice page. Its groups are named for
 * web/marker.js: one for the relation, and others for the pieces of the number. */
extern const char practice_entry_pattern[];

/* The name of that group for each Relation. */
extern const char *const relation_groups[];

/* What BLANK takes, in a question that asks for PARTS. TREE is NULL if the student draws it. */
const char *form_name (const Blank *blank, PartSet parts, const Tree *tree);

/* Writes a pattern for each part that BLANKS are for, with advice on a text that does not fit it.
 * Both go only by what the sheet shows, and so tell nothing of the answer. */
void forms_write_json (const GArray *blanks, PartSet parts, const Tree *tree, const char *key,
                       Json *json);
