/* Steps through JSON, and through the objects of Python and JavaScript, without building it.
 *
 * Jansson and its like would round 0.1, stop at a depth of 2,048, forget where each value stood,
 * and hold the whole document in memory. */
#pragma once

#include "formats/literal.h"

/* Called with REST at a value, which it must take. KEY is not given in an array. */
typedef gboolean (*JsonVisitor) (Span key, Span *rest, gpointer data, GError **error);

/* Takes the array or object that REST starts with, and visits each item. */
gboolean json_take_items (Span *rest, JsonVisitor visit, gpointer data, GError **error);

static inline gboolean
json_starts_container (Span rest)
{
  return span_peek (rest) == '[' || span_peek (rest) == '{' || span_peek (rest) == '(';
}

/* Takes a string, or else a number or a word as it is written. */
char *json_take_text (Span *rest, GError **error);

gboolean json_take_null (Span *rest);
gboolean json_skip_value (Span *rest, GError **error);
