#include "formats/read/headers.h"

#include "formats/read/body.h"

const char *const header_names[]
    = { "title", "players",    "depth",     "credit", "rewards", "cutoff", "root",   "layers",
        "kind",  "payoffs",    "branching", "leaves", "game",    "board",  "values", "to-move",
        "eval",  "line-bonus", "komi",      "moves",  "until",   NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (header_names) == HEADER_COUNT + 1);

gboolean
header_split (Span *line, Span *key)
{
  Span rest = span_trim (*line);
  *key = rest;
  while (!span_is_empty (rest) && (g_ascii_isalpha (*rest.start) || strchr ("-_ ", *rest.start)))
    rest.start++;
  key->end = rest.start;
  *key = span_trim (*key);
  rest = span_trim (rest);
  if (span_is_empty (*key) || !g_ascii_isalpha (*key->start) || !span_take (&rest, ":"))
    return FALSE;
  *line = rest;
  return TRUE;
}

gboolean
header_find (Span key, guint *header, GError **error)
{
  g_autofree char *name = g_strdelimit (span_dup (key), "_ ", '-');
  for (*header = 0; *header < HEADER_COUNT; ++*header) {
    if (g_ascii_strcasecmp (name, header_names[*header]) == 0)
      return TRUE;
  }
  return span_to_choice (key, "header", header_names, header, error);
}

gboolean
header_refuse_late (Span line, GError **error)
{
  Span key;
  guint header;
  if (!header_split (&line, &key) || !header_find (key, &header, NULL))
    return TRUE;
  return fail_at (key, error, "the header '%s' comes after the tree\nMove it to the top.",
                  header_names[header]);
}

static gboolean
runs_over_lines (Header header)
{
  return header == HEADER_LEAVES || header == HEADER_BOARD || header == HEADER_VALUES
         || header == HEADER_MOVES;
}

/* Takes the lines of REST up to the next header, or up to a tree in brackets. The brackets belong
 * to the value instead if its FIRST line is blank or has some too. */
static void
take_continuation (Span first, Span *rest)
{
  first = span_trim (span_take_until (&first, '#'));
  gboolean has_brackets
      = span_is_empty (first) || first.start + strcspn (first.start, "[(\n") < first.end;
  while (!span_is_empty (*rest)) {
    Span after = *rest, key;
    Span line = span_trim (span_take_until (&after, '\n'));
    if ((!has_brackets && (span_peek (line) == '[' || span_peek (line) == '('))
        || header_split (&line, &key))
      return;
    *rest = after;
  }
}

/* VALUE is the rest of the header's own line, and REST all that follows. */
static Span
complete_value (Header header, Span value, Span *rest)
{
  if (runs_over_lines (header)) {
    take_continuation (value, rest);
    value.end = rest->start;
    span_skip_blank (&value);
  } else if (header != HEADER_TITLE && header != HEADER_PLAYERS) {
    value = span_take_until (&value, '#');
  }
  return span_trim (value);
}

/* Python's "tree: list = [" has the form of a header. */
static gboolean
is_typed_assignment (Span key, Span value)
{
  guint header;
  return !header_find (key, &header, NULL) && span_skip_past (&value, "=")
         && value.start + strcspn (value.start, "[({") < value.end;
}

/* So has "A: [B, C]", the first line of a graph that is all of BODY. */
static gboolean
is_graph_line (Span key, Span value, Span body)
{
  guint header;
  span_skip_space (&value);
  gboolean is_header = header_find (key, &header, NULL)
                       && (header != HEADER_ROOT || kind_word_is (span_take_word (&value, "")));
  return !is_header && lines_recognise (body);
}

gboolean
headers_read (const Source *source, Headers *headers, GError **error)
{
  *headers = (Headers){ .body = source_span (source) };
  for (Span rest = headers->body; !span_is_empty (rest); headers->body = rest) {
    Span line = span_take_until (&rest, '\n'), content = line, key;
    if (!span_skip_separators (&content, ""))
      continue;
    if (!header_split (&line, &key))
      break;

    guint header;
    if (is_typed_assignment (key, line) || is_graph_line (key, line, headers->body))
      break;
    if (!header_find (key, &header, error))
      return FALSE;
    if (span_is_given (headers->values[header]))
      return fail_at (key, error, "the header '%s' is given twice", header_names[header]);
    headers->values[header] = complete_value (header, line, &rest);
    if (span_is_empty (headers->values[header]) && header != HEADER_TITLE)
      return fail_at (key, error, "the header '%s' has no value", header_names[header]);
  }
  return TRUE;
}
