#include "formats/read/body.h"

#include "formats/read/graph/graph.h"
#include "formats/read/literal/scan.h"

static const char gaps[] = ",;[]()";

typedef enum { LINK_SPACE, LINK_COLON, LINK_EQUALS, LINK_ARROW } Link;

/* NAME [KIND] LINK REST */
typedef struct {
  Span name, kind;
  Link link;
  Span rest;
} Statement;

/* Where the statement that starts TEXT ends: with its line, at a comment, or at a ';' that another
 * follows. After a quote or a '#', those two are text. */
static const char *
end_of_statement (Span text)
{
  gboolean is_plain = TRUE;
  for (; !span_is_empty (text) && *text.start != '\n'; span_take_char (&text)) {
    const char *c = text.start;
    is_plain &= !literal_starts_string (text) && *c != '#';
    const char *next = is_plain && *c == ';' ? c + 1 + strcspn (c + 1, ">=:;#\n") : "";
    if ((is_plain && c[0] == '/' && c[1] == '/') || (*next && strchr (">=:", *next)))
      break;
  }
  return text.start;
}

/* Takes the next statement that is more than a comment, with its indentation. */
static gboolean
take_line (Span *text, Span *line)
{
  while (!span_is_empty (*text)) {
    *line = *text;
    line->end = text->start = end_of_statement (*text);
    if (span_take (text, ";"))
      text->start += strspn (text->start, " \t");
    else
      span_take_until (text, '\n');
    Span content = *line;
    literal_skip_blank (&content);
    if (!span_is_empty (content))
      return TRUE;
  }
  return FALSE;
}

/* One pair of brackets may stand around the children. Any other bracket would hold a subtree, a
 * weight or the arguments of a call. Returns the first such, or NULL. */
static const char *
find_inner_bracket (Span rest)
{
  for (const char *first = rest.start; !span_is_empty (rest) && span_peek (rest) != '#';) {
    if (rest.start > first && strchr ("[(", *rest.start))
      return rest.start;
    g_autofree char *text = literal_starts_string (rest) ? literal_take_string (&rest, NULL) : NULL;
    if (!text)
      span_take_char (&rest);
  }
  return NULL;
}

static gboolean
take_arrow (Span *rest)
{
  return span_take (rest, "-->") || span_take_arrow (rest) || span_take (rest, "=>")
         || span_take (rest, "-- ");
}

/* Takes a word, or a text in quotes, and returns it without them. It is empty if there is none. */
static Span
take_name (Span *rest)
{
  Span name = *rest;
  if (!literal_starts_string (name)) {
    name = span_take_word (rest, ",;[](){}:=");
    /* The first dash of "-->" is no part of the name. */
    if (!span_is_empty (name) && name.end[-1] == '-' && span_peek (*rest) == '-')
      rest->start = --name.end;
    return name;
  }
  g_autofree char *text = literal_take_string (rest, NULL);
  span_take_char (&name);
  name.end = text ? g_utf8_prev_char (rest->start) : name.start;
  return name;
}

static gboolean
split_statement (Span line, Statement *statement)
{
  line = span_trim (line);
  *statement = (Statement){ .name = take_name (&line) };
  Span after = line;
  span_skip_separators (&after, "(");
  Span kind = span_take_identifier (&after, "");
  if (kind_word_is (kind)) {
    statement->kind = kind;
    span_take (&after, ")");
    line = after;
  } else if (span_peek (line) == '(') {
    return FALSE;
  }
  span_skip_space (&line);
  statement->link = take_arrow (&line)       ? LINK_ARROW
                    : span_take (&line, ":") ? LINK_COLON
                    : span_take (&line, "=") ? LINK_EQUALS
                                             : LINK_SPACE;
  statement->rest = span_trim (line);
  return !span_is_empty (statement->name)
         && (statement->link != LINK_SPACE || span_is_given (statement->kind)
             || span_skip_separators (&line, gaps));
}

static GHashTable *
collect_subjects (Span text)
{
  GHashTable *subjects = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Statement statement;
  for (Span line; take_line (&text, &line);) {
    if (split_statement (line, &statement))
      g_hash_table_add (subjects, span_dup (statement.name));
  }
  return subjects;
}

/* Whether children have lines of their own. Where only spaces part the words, as they do in prose,
 * more than a quarter must. */
static gboolean
is_linked (Span text, Link link)
{
  g_autoptr (GHashTable) subjects = collect_subjects (text);
  guint children = 0, linked = 0;
  Statement statement;
  for (Span line, child; take_line (&text, &line);) {
    gboolean is_statement = split_statement (line, &statement);
    while (is_statement && span_skip_separators (&statement.rest, gaps)
           && !span_is_empty (child = take_name (&statement.rest))) {
      g_autofree char *name = span_dup (child);
      gboolean has_line = g_hash_table_contains (subjects, name);
      children += has_line || !number_is (child);
      linked += has_line;
    }
  }
  return linked > (link == LINK_SPACE ? children / 4 : 0);
}

gboolean
lines_recognise (Span text)
{
  Span rest = text, first, second;
  Statement statement, next;
  if (!take_line (&rest, &first) || !take_line (&rest, &second)
      || !split_statement (first, &statement) || !split_statement (second, &next))
    return FALSE;
  gboolean is_outline
      = span_trim (second).start - second.start > span_trim (first).start - first.start;
  /* Rows of numbers are more likely the leaves of a tree. */
  gboolean is_row = statement.link == LINK_SPACE && number_is (statement.name)
                    && !memchr (text.start, '=', text.end - text.start);
  return !is_outline && !is_row && !span_is_among (statement.name, "import from")
         && span_peek (statement.rest) != '{'
         && (statement.link != LINK_EQUALS || !find_inner_bracket (statement.rest))
         && (statement.link == LINK_ARROW || is_linked (text, statement.link));
}

/* Whether the rest of STATEMENT is a value, and not the children. */
static gboolean
states_value (const Statement *statement, gboolean has_numbered_nodes, Span *value)
{
  Span rest = statement->rest;
  *value = span_trim (span_take_until (&rest, '#'));
  if (statement->link == LINK_SPACE)
    span_skip_separators (value, ",;");
  while (!span_is_empty (*value) && strchr (",;", value->end[-1]))
    value->end--;
  if (statement->link == LINK_EQUALS || span_is (*value, BLANK))
    return span_peek (*value) != '[';
  return statement->link != LINK_ARROW && !has_numbered_nodes && number_is (*value);
}

/* In "A B 0.5" or "A -> B 0.5" the number is more likely the edge's weight than a child. */
static gboolean
check_children (const Statement *statement, GError **error)
{
  Span rest = statement->rest;
  const char *bracket = find_inner_bracket (rest), *name_end = NULL;
  if (bracket)
    return fail_at ((Span){ rest.source, bracket, rest.end }, error,
                    "a line lists only the children of one node\nGive a subtree a name and a line "
                    "of its own. An outline or Mermaid can label edges.");
  guint forms = 0;
  for (Span word;
       span_skip_separators (&rest, gaps) && !span_is_empty (word = take_name (&rest));) {
    gboolean is_number = number_is (word);
    forms |= is_number ? 1 : 2;
    if (statement->link == LINK_SPACE
            ? forms == 3
            : is_number && name_end && !memchr (name_end, ',', word.start - name_end))
      return fail_at (word, error,
                      "it is not clear whether this is a child or the label of an edge\nFor "
                      "children, write A: B, 3. An outline or Mermaid can label edges.");
    name_end = is_number ? NULL : word.end;
  }
  return TRUE;
}

static gboolean
read_children (Graph *graph, GraphNode *tail, Span rest, gboolean has_numbered_nodes,
               GError **error)
{
  if (!has_numbered_nodes && !number_list_check_commas (rest, error))
    return FALSE;
  for (GraphNode *head = NULL; span_skip_separators (&rest, gaps);) {
    if (head && take_arrow (&rest)) {
      tail = g_steal_pointer (&head);
      continue;
    }
    Span place = rest, word = take_name (&rest);
    if (span_is_empty (word) || span_is (word, "-"))
      return fail_at (place, error, "unexpected '%s'\nA line is 'A: B, C', 'A -> B' or 'B = 3'.",
                      span_brief (place).text);
    gboolean is_leaf = (!has_numbered_nodes && number_is (word)) || span_is (word, BLANK);
    head = is_leaf ? graph_add_leaf (graph, word, error) : graph_node_written (graph, word, error);
    if (!head || !graph_add_edge (graph, tail, head, NULL, word, error)
        || (is_leaf && !graph_set_value (head, word, error)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_statement (Graph *graph, Span line, GError **error)
{
  Statement statement;
  if (!split_statement (line, &statement))
    return fail_at (
        span_trim (line), error,
        "this line gives neither children nor a value\nA line is 'A: B, C', 'A -> B' or 'B = 3'.");
  GraphNode *node = graph_node_written (graph, statement.name, error);
  if (!node || (!node->parents[0] && graph->nodes->len > 1 && !header_refuse_late (line, error)))
    return FALSE;
  gboolean has_numbered_nodes
      = number_is (span_of (((GraphNode *) graph->nodes->pdata[0])->identifier));
  Span value;
  if (span_is_given (statement.kind))
    node->kind = statement.kind;
  if (states_value (&statement, has_numbered_nodes, &value))
    return graph_set_value (node, value, error);
  Span after = statement.rest, first = take_name (&after);
  if (kind_word_is (first) && statement.link != LINK_ARROW) {
    node->kind = first;
    statement.rest = span_trim (after);
  }
  return check_children (&statement, error)
         && read_children (graph, node, statement.rest, has_numbered_nodes, error);
}

gboolean
lines_read (Draft *draft, Span text, GError **error)
{
  g_autoptr (Graph) graph = graph_new (draft);
  draft->value_advice = "Give it a line of its own, as in D = 3.";
  for (Span line; take_line (&text, &line);) {
    if (!read_statement (graph, line, error))
      return FALSE;
  }
  return graph_fill_draft (graph, NULL, NULL, error);
}
