/* LaTeX's forest: [content, options [child] [child]], alone or somewhere in a document. */
#include "formats/read/label.h"
#include "formats/read/reader.h"
#include "formats/read/tex-text.h"

/* The options of one node. */
typedef struct {
  Span label, edge;
  gboolean has_other_style; /* an unknown option, which may be what marks MAX or MIN */
} Options;

/* Moves REST to just after the next MARK that is not in a comment. */
static gboolean
skip_past_command (Span *rest, const char *mark)
{
  while (!span_is_empty (*rest) && !span_take (rest, mark)) {
    gunichar c = span_take_char (rest);
    if (c == '%')
      span_take_until (rest, '\n');
    else if (c == '\\' && !g_unichar_isalpha (span_peek (*rest)))
      span_take_char (rest);
  }
  return !span_is_empty (*rest);
}

static gboolean
skip_to_forest (Span *rest)
{
  static const char *const marks[] = { "\\begin{forest}", "\\Forest{", "\\Forest*{" };
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++) {
    Span after = *rest;
    if (skip_past_command (&after, marks[i])) {
      *rest = after;
      return TRUE;
    }
  }
  return FALSE;
}

static Span
without_braces (Span text)
{
  tex_skip_blank (&text);
  Span rest = text;
  if (!span_take (&rest, "{"))
    return text;
  Span inside = tex_take_until (&rest, "}");
  span_take_char (&rest);
  tex_skip_blank (&rest);
  return span_is_empty (rest) ? inside : text;
}

static gboolean
mentions (Span text, const char *word)
{
  return span_skip_past (&text, word);
}

/* The text in TikZ code such as "node[midway, left]{text}". */
static Span
text_of_tikz_node (Span code)
{
  if (mentions (code, "node") && memchr (code.start, '[', code.end - code.start))
    tex_take_until (&code, "]");
  tex_take_until (&code, "{");
  return without_braces (code);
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

/* An author defines their own styles, so the kind is guessed from a name such as "min node". */
static NodeKind
kind_of_style (Span key)
{
  for (NodeKind kind = NODE_MAX; kind < NODE_LEAF; kind++) {
    Span rest = key;
    if (span_take (&rest, node_kind_names[kind])
        && (span_is_empty (rest)
            || span_is_among (span_trim (rest), "node n player level imiser imizer _node -node")))
      return kind;
  }
  return span_is_among (key, "rand random expect expectation") ? NODE_CHANCE : NODE_LEAF;
}

static gboolean
read_option (Draft *draft, NodeId id, Span option, Options *options, GError **error)
{
  tex_skip_blank (&option);
  Span key = span_trim (tex_take_until (&option, "=%"));
  tex_skip_blank (&option);
  span_take (&option, "=");
  Span value = without_braces (option);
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
  if (kind_of_style (key) != NODE_LEAF)
    draft_node (draft, id)->kind = kind_of_style (key);
  else if (span_is (key, "label"))
    options->label = text_of_tikz_label (value);
  else if (span_is (key, "edge label"))
    options->edge = text_of_tikz_node (value);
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
  return label_read_edge (draft, id, edge, options.edge, error);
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

static gboolean
read_nodes (Draft *draft, Span *rest, GError **error)
{
  NodeId id = NO_NODE;
  do {
    Span place = *rest;
    if (span_take (rest, "[")) {
      if ((id = draft_add (draft, id, place, error)) == NO_NODE
          || !read_content_and_options (draft, id, rest, error))
        return FALSE;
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
  gboolean is_wrapped = skip_to_forest (&text);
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
  if (!read_nodes (draft, &text, error))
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
  return starts_as_forest (text) || (span_peek (start) == '\\' && skip_to_forest (&text));
}

const TreeReader forest_reader = { "tex forest", recognise_forest, read_forest,
                                   "Write a number between its brackets, as in [3]." };
