#include "formats/read/json-line.h"

static gboolean
parse_object (const JsonLine *line)
{
  Span rest = span_trim (source_span (line->source));
  if (span_peek (rest) != '{' || !literal_parse (&rest, line->literals, NULL))
    return FALSE;
  const Literal *object = &g_array_index (line->literals, Literal, 0);
  if (object->kind != LITERAL_MAP || object->count == 0 || !span_is_empty (rest))
    return FALSE;
  FOR_EACH_KEY (key, object) {
    if (line->source->text[key->start] != '"')
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_echo (const JsonLine *line)
{
  return (json_line_find (line, "tree") || json_line_find (line, "board"))
         && !json_line_find (line, "value") && !json_line_find (line, "move");
}

JsonLine *
json_line_read (const char *text, gsize length)
{
  g_autoptr (JsonLine) line = g_new (JsonLine, 1);
  *line = (JsonLine){ source_from_bytes ("reply", text, length, NULL),
                      g_array_new (FALSE, FALSE, sizeof (Literal)) };
  return line->source && parse_object (line) && !is_echo (line) ? g_steal_pointer (&line) : NULL;
}

void
json_line_free (JsonLine *line)
{
  g_clear_pointer (&line->source, source_free);
  g_array_unref (line->literals);
  g_free (line);
}

const Literal *
json_line_find (const JsonLine *line, const char *key)
{
  FOR_EACH_KEY (name, &g_array_index (line->literals, Literal, 0)) {
    if (span_is (literal_word (line->source, name), key))
      return name + 1;
  }
  return NULL;
}
