#include "formats/read/body.h"

/* A tab has no width of its own, so tabs and spaces are counted apart. */
typedef struct {
  guint tabs, spaces;
} Indent;

/* A node on the way from the root to the line being read. */
typedef struct {
  NodeId node;
  Indent indent;
  gboolean is_bare_number;
} Level;

/* The lines of a tree that a program has printed, as in "├── B", count as spaces. */
static Indent
take_indent (Span *line)
{
  Indent indent = { 0, 0 };
  for (;; span_take_char (line), indent.spaces++) {
    for (const char *text = span_trim (*line).start; line->start < text;) {
      if (span_take_char (line) == '\t')
        indent.tabs++;
      else
        indent.spaces++;
    }
    if (span_peek (*line) < 0x2500 || span_peek (*line) > 0x257f)
      return indent;
  }
}

static gboolean
is_at_least (Indent a, Indent b)
{
  return a.tabs >= b.tabs && a.spaces >= b.spaces;
}

/* Pops LEVELS, the path from the root to the previous line, until it ends at the parent of LINE. */
static gboolean
unwind_to_parent (GArray *levels, Indent indent, Span line, GError **error)
{
  for (gboolean has_closed = FALSE; levels->len > 0; has_closed = TRUE) {
    Level last = g_array_index (levels, Level, levels->len - 1);
    gboolean as_deep = is_at_least (indent, last.indent),
             as_shallow = is_at_least (last.indent, indent);
    if (!as_deep && !as_shallow)
      return fail_at (
          line, error,
          "this line mixes tabs and spaces with the lines above\nIndent with one or the other.");
    if (!as_shallow && has_closed)
      return fail_at (
          line, error,
          "this line is not indented like any line above it\nLine it up with its siblings.");
    if (!as_shallow)
      return !last.is_bare_number
             || fail_at (
                 line, error,
                 "this line is indented under a bare number, which is a leaf\nFor an inner node's "
                 "static evaluation write '= VALUE'; quote a number to use it as a name.");
    g_array_set_size (levels, levels->len - 1);
    if (as_deep && levels->len > 0)
      return TRUE;
  }
  return fail_at (line, error, "this would be a second root\nIndent it under the first node.");
}

/* Takes a name in quotes, and any probability after it. */
static char *
take_quoted_edge (Span *rest, GError **error)
{
  g_autofree char *name = span_take_quoted (rest, error);
  span_skip_space (rest);
  if (!name || (!g_ascii_isdigit (span_peek (*rest)) && span_peek (*rest) != '.'))
    return g_steal_pointer (&name);
  g_autofree char *probability = span_dup (span_take_identifier (rest, "./% "));
  return g_strjoin (": ", name, g_strchomp (probability), NULL);
}

/* Takes a quoted text, or else the words up to an arrow, an '=' or a comment. */
static char *
take_edge_text (Span *rest, GError **error)
{
  if (span_starts_quoted (*rest))
    return take_quoted_edge (rest, error);
  Span words = *rest;
  do {
    words.end = span_take_word (rest, "=").end;
    *rest = span_trim (*rest);
  } while (
      !span_starts_quoted (*rest)
      && !span_is_empty (span_take_word (&(Span){ rest->source, rest->start, rest->end }, "=")));
  return span_dup (words);
}

static gboolean
read_edge (Draft *draft, NodeId id, Span *line, GError **error)
{
  Span rest = *line;
  g_autofree char *text = take_edge_text (&rest, error);
  if (!text)
    return FALSE;
  span_skip_blank (&rest);
  if (!span_take_arrow (&rest))
    return TRUE;
  if (id == ROOT)
    return fail_at (*line, error,
                    "the root has no edge leading to it\nStart with a line for the root, and "
                    "indent this one under it.");
  if (!draft_set_edge (draft, id, text, *line, error))
    return FALSE;
  *line = rest;
  return TRUE;
}

static gboolean
is_kind (const Draft *draft, Span word)
{
  return kind_word_is (word) || draft_names_player (draft, word);
}

/* Whether WORD is the first of a row of numbers, as "3," is in "3, 5". */
static gboolean
starts_row (Span word)
{
  Span rest = word;
  return strchr (",;", word.end[-1]) && number_is (span_take_word (&rest, ",;"));
}

static gboolean
read_name (Draft *draft, NodeId id, Span *line, GError **error)
{
  Span place = *line, rest = *line;
  g_autofree char *name = NULL;
  if (span_starts_quoted (rest)) {
    if (!(name = span_take_quoted (&rest, error)))
      return FALSE;
  } else {
    Span word = span_take_word (&rest, "=:");
    if (span_is_empty (word) || number_is (word) || starts_row (word) || is_kind (draft, word))
      return TRUE;
    if (span_take_minus (&word) && span_is_empty (word))
      return fail_at (place, error,
                      "a dash alone is neither a name nor a sign\nRemove it. If it is a minus "
                      "sign, join it to its number.");
    name = span_dup ((Span){ place.source, place.start, rest.start });
  }
  *line = rest;
  return draft_set_name (draft, id, name, place, error);
}

static gboolean
read_kind (Draft *draft, NodeId id, Span *line, GError **error)
{
  Span rest = *line, word = span_take_word (&rest, "=:");
  if (!is_kind (draft, word))
    return TRUE;
  *line = rest;
  return draft_set_kind (draft, id, word, error);
}

static gboolean
starts_tuple (const Draft *draft, Span text)
{
  return draft->builder->tree->player_count > 0 && span_peek (text) == '(';
}

static gboolean
read_value (Draft *draft, Level *level, Span line, GError **error)
{
  gboolean has_equals = span_take (&line, "=");
  Span value = span_trim (span_take_until (&line, '#'));
  if (!has_equals && span_is_empty (value))
    return TRUE;
  Span rest = value;
  if (level->node == ROOT && !has_equals && !number_is (value)
      && number_is (span_take_word (&rest, ",")) && span_skip_separators (&rest, ",")
      && !g_unichar_isalpha (span_peek (rest)))
    return fail_at (value, error,
                    "numbers alone are not a tree\nPut brackets around each node's children, as in "
                    "[[3, 5], [2, 9]]; or shape them with " OPT ("branching") ".");
  if (!has_equals && !number_is (value) && !starts_tuple (draft, value))
    return fail_at (
        value, error,
        "unexpected '%s'\nA line is [EDGE ->] [NAME] [max|min|chance] [= VALUE]. Quote a name that "
        "is a keyword or a number, or that holds a space or one of : # = ->",
        span_brief (value).text);
  level->is_bare_number = !has_equals && !draft->builder->tree->is_mcts;
  return draft_set_value (draft, level->node, value, error);
}

static gboolean
read_node (Draft *draft, Level *level, Span line, GError **error)
{
  if (!read_edge (draft, level->node, &line, error))
    return FALSE;
  span_skip_blank (&line);
  if (starts_tuple (draft, line))
    return read_value (draft, level, line, error);
  if (span_peek (line) == '[' || span_peek (line) == '(')
    return fail_at (line, error,
                    "brackets cannot stand inside an outline\nGive each child a line, or quote "
                    "this if it is a name.");
  if (!read_name (draft, level->node, &line, error))
    return FALSE;
  span_skip_blank (&line);
  if (!read_kind (draft, level->node, &line, error))
    return FALSE;
  span_skip_blank (&line);
  return read_value (draft, level, line, error);
}

gboolean
outline_read (Draft *draft, Span body, GError **error)
{
  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (Level));
  while (!span_is_empty (body)) {
    Span line = span_take_until (&body, '\n');
    Level level = { .indent = take_indent (&line) };
    if (!span_skip_separators (&line, ""))
      continue;
    if (levels->len > 0
        && (!header_refuse_late (line, error)
            || !unwind_to_parent (levels, level.indent, line, error)))
      return FALSE;

    NodeId parent = levels->len > 0 ? g_array_index (levels, Level, levels->len - 1).node : NO_NODE;
    level.node = draft_add (draft, parent, line, error);
    if (level.node == NO_NODE || !read_node (draft, &level, line, error))
      return FALSE;
    g_array_append_val (levels, level);
  }
  return TRUE;
}
