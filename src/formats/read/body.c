#include "formats/read/body.h"

#include "base/suggest.h"
#include "formats/read/regular.h"

static gboolean
starts_with_numbers (Span body)
{
  return number_is (span_take_word (&body, ",;|"));
}

static gsize
bytes_before_in_line (Span text)
{
  const char *start = text.start;
  while (start > text.source->text && start[-1] != '\n')
    start--;
  return text.start - start;
}

/* An outline has a root of a few plain words, and a line below it that is indented further. */
static gboolean
starts_as_outline (Span text)
{
  Span first, second;
  span_skip_blank (&text);
  first = span_take_until (&text, '\n');
  second = text;
  span_skip_blank (&second);
  first = span_take_until (&first, '#');
  gboolean is_code
      = first.start + strcspn (first.start, "{}<;:\\") < first.end && !span_starts_quoted (first);
  return !is_code
         && (span_is_empty (second) ? memchr (first.start, '=', first.end - first.start) != NULL
                                    : bytes_before_in_line (second) > bytes_before_in_line (first));
}

/* The root of an outline may have a name such as max(A), which is no formula. */
static gboolean
is_call_over_outline (Span body)
{
  Span rest = body, first = span_trim (span_take_until (&rest, '\n'));
  return g_ascii_isalpha (*first.start) && first.end[-1] == ')'
         && first.start + strcspn (first.start, ",=[") >= first.end && !span_is_empty (rest)
         && starts_as_outline (body);
}

static gboolean
read_spelling (Draft *draft, GError **error)
{
  const Headers *headers = draft->headers;
  Span branching = headers->values[HEADER_BRANCHING], leaves = headers->values[HEADER_LEAVES];
  Span body = span_trim (headers->body);
  if (span_is_given (leaves) && !span_is_empty (body))
    return fail_at (body, error,
                    "a tree is given by 'branching' and 'leaves', or written out, but not both");
  if (span_is_given (leaves))
    return span_is_given (branching)
               ? regular_read_leaves (draft, leaves, error)
               : fail_at (leaves, error,
                          "'leaves' needs a header 'branching', or " OPT ("branching"));
  if (span_is_empty (body))
    return span_is_given (branching)
               ? fail_at (branching, error, "'branching' needs a header 'leaves'")
               : fail_at (body, error,
                          "there is no tree here\nA tree looks like [[3, 12], [2, 4]].");
  if (span_is_given (branching) && starts_with_numbers (body))
    return regular_read_leaves (draft, body, error);
  if (span_peek (body) == '[' && qtree_recognise (body))
    return qtree_read (draft, body, error);
  if (lines_recognise (headers->body))
    return lines_read (draft, headers->body, error);
  if (!draft->builder->tree->is_mcts && document_recognise (body) && !is_call_over_outline (body))
    return document_read (draft, body, error);
  return outline_read (draft, headers->body, error);
}

gboolean
body_read (Draft *draft, const TreeReader *reader, GError **error)
{
  if (reader)
    draft->value_advice = reader->value_advice;
  if (!(reader ? reader->read (draft, source_span (draft->source), error)
               : read_spelling (draft, error))
      || !draft_number_repeats (draft, error))
    return FALSE;
  Span branching = draft->headers->values[HEADER_BRANCHING];
  if (span_is_given (branching))
    return regular_shape (draft, branching, error);
  if (strchr ("[({", *draft_place (draft, ROOT).start))
    regular_remark_if_flat (draft);
  return TRUE;
}

/* Whether LINE could only be meant as part of a tree: it is a header, or nearly one, or it starts a
 * list of numbers. */
static gboolean
is_telling (Span line)
{
  Span key, items = line = span_trim (line);
  if (header_split (&line, &key)) {
    g_autofree char *word = span_dup (key);
    return suggest_nearest (word, header_names) != NULL;
  }
  return span_skip_separators (&items, "[(") && items.start > line.start
         && number_is (span_take_word (&items, ",])"));
}

/* Whether LINE has a word of nothing but strokes, as a drawing or a table does. */
static gboolean
has_strokes (Span line)
{
  while (span_skip_separators (&line, "")) {
    Span word = span_take_token (&line, "");
    if (word.start + strspn (word.start, "/\\|+_-") >= word.end
        && word.start + strcspn (word.start, "/\\|+") < word.end && !span_is (word, "//"))
      return TRUE;
  }
  return FALSE;
}

/* Its first lines may pass for those of an outline or a graph. One stray stroke does not make it
 * so. */
static gboolean
is_drawn (Span text)
{
  guint lines = 0, drawn = 0;
  for (; span_skip_separators (&text, ""); lines++)
    drawn += has_strokes (span_take_until (&text, '\n'));
  return 4 * drawn > lines;
}

static gboolean
is_meant_as_tree (Span text)
{
  Span start = text;
  if (!span_skip_separators (&start, "") || document_recognise (text))
    return TRUE;
  for (Span rest = text; !span_is_empty (rest);) {
    if (is_telling (span_take_until (&rest, '\n')))
      return TRUE;
  }
  return (starts_with_numbers (start) || starts_as_outline (text) || lines_recognise (text))
         && !(is_drawn (text) && memchr (start.start, '\n', span_trim (start).end - start.start));
}

void
body_explain_if_foreign (const Source *source, GError **error)
{
  Span start = source_span (source);
  if (is_meant_as_tree (start))
    return;
  span_skip_blank (&start);
  g_clear_error (error);
  fail_at (start, error,
           "this is not a tree in any form that plytree reads\nA tree looks like [[3, 12], [2, "
           "4]], or has a line for each node:\n  A\n    B = 3\n    C = 5\nJSON, DOT, Mermaid, "
           "forest, Gambit and SGF are read too. " OTHER_COMMAND ("examples") " lists samples.");
}
