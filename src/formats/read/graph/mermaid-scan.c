#include "formats/read/graph/mermaid-scan.h"

#include "formats/read/markup.h"

/* The longer openings come first. */
static const struct {
  const char *opening, *closing, *shape;
} shapes[] = {
  { "(((", ")))", "dbl-circ" }, { "((", "))", "circle" }, { "([", "])", "stadium" },
  { "[[", "]]", "subproc" },    { "[(", ")]", "cyl" },    { "[/", "\\]", "trap-b" },
  { "[\\", "/]", "trap-t" },    { "[/", "/]", "lean-r" }, { "[\\", "\\]", "lean-l" },
  { "{{", "}}", "hex" },        { "(", ")", "rounded" },  { "[", "]", "rect" },
  { "{", "}", "diamond" },      { ">", "]", "odd" },
};

void
mermaid_skip_space (Span *rest)
{
  while (span_peek (*rest) != '\n' && g_unichar_isspace (span_peek (*rest)))
    span_take_char (rest);
}

/* Takes all before the first of the characters in STOPS that is not within quotes, or else the rest
 * of the line. A typeset quote is text within straight ones. */
static Span
take_label (Span *rest, const char *stops)
{
  Span label = *rest;
  for (char quote = 0; !span_is_empty (*rest); span_take_char (rest)) {
    if (!quote && (*rest->start == '\n' || strchr (stops, *rest->start)))
      break;
    if (span_starts_quoted (*rest) && (!quote || quote == *rest->start))
      quote = (char) (quote ? 0 : *rest->start);
  }
  label.end = rest->start;
  return label;
}

static gboolean
take_bracketed_label (Span *rest, MermaidNode *node, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++) {
    Span after = *rest;
    const char *closing = shapes[i].closing;
    if (!span_take (&after, shapes[i].opening))
      continue;
    /* A slanted side is the only closing that starts with something other than a bracket. */
    gboolean is_slanted = strchr ("/\\", *closing) != NULL;
    Span label = take_label (&after, closing + is_slanted);
    label.end = after.start -= is_slanted && !span_is_empty (label);
    if (span_take (&after, closing)) {
      node->label = label;
      node->shape = shapes[i].shape;
      *rest = after;
      return TRUE;
    }
  }
  return span_is_empty (*rest) || !strchr ("([{", *rest->start)
         || fail_at (*rest, error, "this '%c' is never closed", *rest->start);
}

/* REST follows the "@{" of ID@{ shape: tri, label: "text" }. */
static gboolean
take_properties (Span *rest, MermaidNode *node, Strings *strings, GError **error)
{
  while (span_skip_separators (rest, ",") && span_peek (*rest) != '}') {
    Span key = span_take_identifier (rest, "");
    span_skip_space (rest);
    if (!span_take (rest, ":"))
      return fail_at (*rest, error, "expected a property here, as in shape: tri");
    Span value = span_trim (take_label (rest, ",}"));
    if (span_is (key, "label"))
      node->label = value;
    else if (span_is (key, "shape"))
      node->shape = strings_take (strings, mermaid_text (value));
  }
  return span_take (rest, "}")
         || fail_at (node->identifier, error, "this node's '{' is never closed");
}

gboolean
mermaid_starts_link (Span rest)
{
  span_take (&rest, "<");
  return span_take (&rest, "--") || span_take (&rest, "-.") || span_take (&rest, "==")
         || span_take (&rest, "~~~") || span_take_arrow (&rest);
}

static Span
take_identifier (Span *rest)
{
  Span identifier = *rest;
  for (gunichar c; (c = span_peek (*rest)) && !mermaid_starts_link (*rest); span_take_char (rest)) {
    if (c < 0x80 ? !g_ascii_isalnum (c) && !strchr ("_-./+", (int) c) : g_unichar_isspace (c))
      break;
  }
  identifier.end = rest->start;
  return identifier;
}

/* A link may have a name for styles to refer to, as in A e1@--> B. */
static void
skip_link_identifier (Span *rest)
{
  Span after = *rest;
  if (!span_is_empty (take_identifier (&after)) && span_take (&after, "@")
      && mermaid_starts_link (after))
    *rest = after;
}

gboolean
mermaid_take_node (Span *rest, MermaidNode *node, Strings *strings, GError **error)
{
  mermaid_skip_space (rest);
  *node = (MermaidNode){ .identifier = take_identifier (rest) };
  if (span_is_empty (node->identifier))
    return fail_at (*rest, error, "expected a node here, as in A or A[3]");
  if (!(span_take (rest, "@{") ? take_properties (rest, node, strings, error)
                               : take_bracketed_label (rest, node, error)))
    return FALSE;
  if (span_take (rest, ":::"))
    node->style_class = take_identifier (rest);
  mermaid_skip_space (rest);
  skip_link_identifier (rest);
  return TRUE;
}

/* Takes the line of a link and its head, as in "-->", "-.-" or "==o". Returns how long it was. */
static gsize
take_stroke (Span *rest)
{
  const char *start = rest->start;
  rest->start = MIN (rest->end, start + strspn (start, "-.=~"));
  Span after = *rest;
  /* After two strokes, an o or an x may also start a label. */
  gboolean has_head = span_take (&after, ">") || span_take (&after, "→")
                      || (!span_is_empty (after) && strchr ("ox", *after.start++)
                          && (rest->start - start > 2 || span_peek (after) == ' '));
  if (has_head)
    *rest = after;
  return rest->start - start;
}

gboolean
mermaid_take_link (Span *rest, MermaidLink *link, GError **error)
{
  Span opening = *rest;
  if (span_peek (opening) == '<')
    return fail_at (opening, error, "this edge points both ways\nWrite parent --> child.");
  *link = (MermaidLink){ .is_invisible = span_peek (opening) == '~' };
  /* Two strokes alone open a label, as in A -- left --> B. */
  if (take_stroke (rest) == 2 && rest->start[-1] != '>') {
    link->label = *rest;
    const char *closing = opening.start[1] == '.' ? ".-" : opening.start[1] == '-' ? "--" : "==";
    while (take_label (rest, (char[]){ *closing, 0 }),
           span_peek (*rest) == (gunichar) *closing && rest->start[1] != closing[1])
      rest->start++;
    link->label.end = rest->start;
    if (take_stroke (rest) == 0)
      return fail_at (opening, error, "this edge has no end\nWrite A --> B, or A -- label --> B.");
  }
  mermaid_skip_space (rest);
  if (!span_take (rest, "|"))
    return TRUE;
  link->label = take_label (rest, "|");
  return span_take (rest, "|") || fail_at (link->label, error, "this label's '|' is never closed");
}

/* Whether LABEL stands between two MARKS, which are then dropped. */
static gboolean
drop_around (Span *label, const char *mark)
{
  gsize length = strlen (mark);
  if ((gsize) (label->end - label->start) < 2 * length
      || memcmp (label->end - length, mark, length) != 0 || !span_take (label, mark))
    return FALSE;
  label->end -= length;
  return TRUE;
}

char *
mermaid_text (Span label)
{
  label = span_trim (label);
  if (span_starts_quoted (label) && g_utf8_next_char (label.start) < label.end) {
    span_take_char (&label);
    label.end = g_utf8_prev_char (label.end);
  }
  gboolean is_markdown = drop_around (&label, "`");
  GString *text = g_string_new (NULL);
  while (!span_is_empty (label)) {
    if (span_take (&label, "\\n"))
      g_string_append_c (text, '\n');
    else if (!markup_take_entity (&label, text) && !markup_take_hash_entity (&label, text)
             && !markup_take_tag (&label, text) && !(is_markdown && span_take (&label, "*")))
      g_string_append_unichar (text, span_take_char (&label));
  }
  return g_string_free (text, FALSE);
}
