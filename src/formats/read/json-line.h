/* A line of another program's output that is a JSON object. */
#pragma once

#include "formats/read/literal/parse.h"

typedef struct {
  Source *source;
  GArray *literals; /* Literal; the first is the object */
} JsonLine;

/* NULL if the LENGTH bytes at TEXT are anything else, such as a dictionary as Python prints it, or
 * the request that the program was sent. */
JsonLine *json_line_read (const char *text, gsize length);
void json_line_free (JsonLine *line);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JsonLine, json_line_free)

/* The value of KEY, which may be null; or NULL if there is no such key. */
const Literal *json_line_find (const JsonLine *line, const char *key);
