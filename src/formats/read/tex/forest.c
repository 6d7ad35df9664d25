/* LaTeX's forest: [content, options [child] [child]], alone or somewhere in a document. */
#include "formats/read/body.h"
#include "formats/read/label.h"
#include "formats/read/reader.h"
#include "formats/read/tex/forest-keys.h"
#include "formats/read/tex/text.h"

/* The options of one node. */
typedef struct {
  Span label, edge;
  gboolean has_other_style; /* an unknown option, which may be what marks MAX or MIN */
} Options;

static gboolean
skip_to_forest (Span *rest)
{
  static const char *const marks[] = { "\\begin{forest}", "\\Forest{", "\\Forest*{" };
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++) {
    Span after = *rest;
    if (tex_skip_past (&after, marks[i])) {
      *rest = after;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
mentions (Span text, const char *word)
{
  return span_skip_past (&text, word);
}

/* The text in a TikZ label such as "[red]below:text". */
static Span
text_of_tikz_label (Span code)
{
  if (span_take (&code, "["))
    span_skip_past (&code, "]");
  Span after = code;
  tex_take_until (&after, ":");
  return span_take (&after, ":") ? after : code;
}

static gboolean
read_option (Draft *draft, NodeId id, Span option, Options *options, GError **error)
{
  tex_skip_blank (&option);
  Span key = span_trim (tex_take_until (&option, "=%"));
  tex_skip_blank (&option);
  span_take (&option, "=");
  Span value = tex_without_braces (option);
  if (number_is (key))
    return fail_at (key, error,
                    "in forest a comma starts the options, and '%s' is not one\nGive each child "
                    "brackets of its own, and write decimals with a point.",
                    span_brief (key).text);
  if (span_is (key, "phantom"))
    return fail_at (key, error, "a phantom node is not part of a game tree\nRemove it.");
  if (span_is (key, "called")) {
    g_autofree char *name = tex_to_text (value);
    return draft_offer_name (draft, id, name, key, error);
  }
  if (span_is (key, "content"))
    draft_remark (draft, "the option 'content' is ignored");
  else if (span_is (key, "label"))
    options->label = text_of_tikz_label (value);
  else if (span_is (key, "edge label"))
    options->edge = tex_text_of_node (value);
  else if (span_is_among (key, "move el prob probability"))
    options->edge = value;
  else
    options->has_other_style |= !span_is_empty (key);
  return TRUE;
}

static gboolean
read_labels (Draft *draft, NodeId id, Span content, Span aside, gboolean is_leaf, GError **error)
{
  g_autofree char *inside = tex_to_text (content),
                  *beside = span_is_given (aside) ? tex_to_text (aside) : NULL;
  return label_read (draft, id, inside, is_leaf, content, error)
         && (!beside || label_read_aside (draft, id, beside, is_leaf, aside, error));
}

/* Reads all that stands between a node's '[' and the next bracket. */
static gboolean
read_content_and_options (Draft *draft, NodeId id, Span *rest, GError **error)
{
  Span content = tex_take_until (rest, ",[]");
  Options options = { 0 };
  while (span_take (rest, ",")) {
    if (!read_option (draft, id, tex_take_until (rest, ",[]"), &options, error))
      return FALSE;
  }
  gboolean is_leaf = span_peek (*rest) == ']';
  if (!read_labels (draft, id, content, options.label, is_leaf, error))
    return FALSE;
  if (!is_leaf && options.has_other_style && draft_node (draft, id)->kind == NODE_LEAF)
    label_remark_on_kinds (draft);
  g_autofree char *edge = tex_to_text (options.edge);
  return draft_set_edge (draft, id, edge, options.edge, error);
}

/* Between nodes, a group holds TikZ code that only draws. */
static void
skip_drawing (Span *rest)
{
  for (tex_skip_blank (rest); span_take (rest, "{"); tex_skip_blank (rest)) {
    tex_take_until (rest, "}");
    span_take_char (rest);
  }
}

/* Adds the nodes to DRAFT as they are written, with nothing but their places. */
static gboolean
read_brackets (Draft *draft, Span *rest, GError **error)
{
  NodeId id = NO_NODE;
  do {
    Span place = *rest;
    if (span_take (rest, "[")) {
      if ((id = draft_add (draft, id, place, error)) == NO_NODE)
        return FALSE;
      tex_take_until (rest, "[]");
    } else if (span_take (rest, "]")) {
      id = draft_node (draft, id)->parent;
    } else if (span_is_empty (place) || span_take (rest, "\\end")) {
      return fail_at (draft_place (draft, id), error, "this '[' is never closed");
    } else {
      return fail_at (
          place, error,
          "expected '[' or ']' here\nA node's content and options come before its children.");
    }
    skip_drawing (rest);
  } while (id != NO_NODE);
  return TRUE;
}

typedef struct {
  NodeId written, parent;
} Pending;

/* Leaves the children of a node on STACK with the one that is drawn first on top. */
static void
push_children (Draft *draft, GArray *stack, const ForestNode *nodes, NodeId written, NodeId id)
{
  guint first = stack->len;
  for (NodeId child = written + 1; child < nodes[written].end; child = nodes[child].end)
    g_array_append_vals (stack, &(Pending){ child, id }, 1);
  Pending *children = &g_array_index (stack, Pending, first);
  guint count = stack->len - first;
  if (count > 1 && forest_is_drawn_backwards (&nodes[written])) {
    draft_remark (draft, "'grow' or 'reversed' turns the written order round; children are read as "
                         "drawn, from the left or from the top");
    return;
  }
  for (guint i = 0; i < count / 2; i++) {
    Pending swapped = children[i];
    children[i] = children[count - 1 - i];
    children[count - 1 - i] = swapped;
  }
}

/* Adds the nodes of WRITTEN to DRAFT in the order in which they are drawn. */
static gboolean
read_nodes (Draft *draft, const Draft *written, const ForestNode *nodes, GError **error)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (Pending));
  for (g_array_append_vals (stack, &(Pending){ ROOT, NO_NODE }, 1); stack->len > 0;) {
    Pending next = g_array_index (stack, Pending, stack->len - 1);
    g_array_set_size (stack, stack->len - 1);
    Span rest = draft_place (written, next.written);
    NodeId id = draft_add (draft, next.parent, rest, error);
    if (id == NO_NODE)
      return FALSE;
    draft_node (draft, id)->kind = nodes[next.written].kind;
    span_take_char (&rest);
    if (!read_content_and_options (draft, id, &rest, error))
      return FALSE;
    push_children (draft, stack, nodes, next.written, id);
  }
  return TRUE;
}

/* Lines such as "% plytree title: …" hold what forest has no place for. */
static void
read_facts (Draft *draft, Span preamble)
{
  for (Span key; span_skip_past (&preamble, "% plytree ");) {
    Span line = span_take_until (&preamble, '\n');
    if (!header_split (&line, &key))
      continue;
    g_autofree char *text = span_dup (span_trim (line));
    draft_state_fact (draft, key, text, line);
  }
}

static gboolean
read_forest (Draft *draft, Span text, GError **error)
{
  Span before = text;
  gboolean is_wrapped = skip_to_forest (&text);
  if (!is_wrapped && qtree_recognise (text))
    return qtree_read (draft, text, error);
  before.end = text.start;
  if (!is_wrapped)
    tex_skip_blank (&text);
  Span preamble = is_wrapped ? tex_take_until (&text, "[") : (Span){ 0 };
  if (span_peek (text) != '[')
    return fail_at (
        is_wrapped ? preamble : text, error,
        "there is no forest here\nOne looks like \\begin{forest} [A [3] [5]] \\end{forest}. A TikZ "
        "picture cannot be read; 'plytree convert' writes a forest.");
  read_facts (draft, preamble);
  draft->infers_chance = TRUE;
  g_autoptr (Draft) written = draft_new (draft->source, draft->headers, NULL);
  g_autofree ForestNode *nodes = read_brackets (written, &text, error)
                                     ? forest_run_keys (written, before, preamble, error)
                                     : NULL;
  if (!nodes || !read_nodes (draft, written, nodes, error))
    return FALSE;
  if (span_peek (text) == '[' || span_peek (text) == ']' || (!is_wrapped && !span_is_empty (text)))
    return fail_at (text, error,
                    "there is more after the end of the tree\nCheck that the brackets pair up.");
  if (skip_to_forest (&text))
    draft_remark (draft, "only the first forest is read");
  if (draft_node (draft, ROOT)->kind == NODE_LEAF
      && (mentions (preamble, "level") || mentions (preamble, "rotate")))
    label_remark_on_kinds (draft);
  return TRUE;
}

/* Bare brackets are a list of numbers, unless they start as "[A [" or "[, max [" do. */
static gboolean
starts_as_forest (Span text)
{
  tex_skip_blank (&text);
  if (!span_take (&text, "["))
    return FALSE;
  Span head = span_trim (tex_take_until (&text, "[]"));
  gunichar first = span_peek (head);
  return span_peek (text) == '[' && !span_is_empty (head) && head.end[-1] != ','
         && (g_unichar_isalpha (first) || (first < 0x80 && strchr (",$\\{", (int) first)))
         && !span_is_among (span_take_token (&head, ",("), "inf infinity float Fraction math.inf");
}

static gboolean
recognise_forest (Span text)
{
  Span start = text;
  tex_skip_blank (&start);
  return starts_as_forest (text) || qtree_recognise (text)
         || (span_peek (start) == '\\' && skip_to_forest (&text));
}

const TreeReader forest_reader = { "tex forest", recognise_forest, read_forest,
                                   "Write a number between its brackets, as in [3]." };
