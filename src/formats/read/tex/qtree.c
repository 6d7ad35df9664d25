#include "formats/read/body.h"

#include "formats/read/label.h"
#include "formats/read/tex/forest-keys.h"
#include "formats/read/tex/text.h"

/* Moves REST to the tree after the next \Tree. */
static gboolean
skip_to_tree (Span *rest)
{
  for (Span after = *rest; tex_skip_past (&after, "\\Tree");) {
    tex_skip_blank (&after);
    if (span_peek (after) == '[') {
      *rest = after;
      return TRUE;
    }
  }
  return FALSE;
}

/* "[.5 3 12 ]" could also be a list that starts with a half. It is a qtree if it has no comma and
 * two of three signs: a second "[.", a space before each "]", and no other number like ".5". */
static gboolean
looks_like_qtree (Span text)
{
  gboolean is_nested = FALSE, is_spaced = TRUE, has_decimal = FALSE;
  for (const char *c = text.start; c < text.end; c++) {
    if (*c == ',')
      return FALSE;
    is_nested |= *c == '.' && c[-1] == '[';
    is_spaced &= *c != ']' || g_ascii_isspace (c[-1]);
    has_decimal |= *c == '.' && g_ascii_isspace (c[-1]);
  }
  return is_nested + is_spaced + !has_decimal >= 2;
}

gboolean
qtree_recognise (Span text)
{
  tex_skip_blank (&text);
  if (span_peek (text) == '\\')
    return skip_to_tree (&text);
  return span_take (&text, "[.") && (!g_ascii_isdigit (*text.start) || looks_like_qtree (text));
}

/* Takes TikZ code such as "\node[min]{3};", after its command, and returns its text. */
static Span
take_tikz (Span *rest, NodeKind *kind)
{
  Span code = tex_take_until (rest, ";"), options = code;
  span_take_char (rest);
  tex_take_until (&options, "[{");
  for (span_take (&options, "["); !span_is_empty (options) && !strchr ("]{", *options.start);
       span_take (&options, ","))
    *kind = MIN (*kind, forest_kind_of_style (span_trim (tex_take_until (&options, ",]"))));
  tex_take_until (&options, "{");
  return tex_without_braces (options);
}

/* Reads a leaf, or the start of a subtree, below *PARENT. A subtree then becomes *PARENT. */
static gboolean
read_node (Draft *draft, NodeId *parent, Span *rest, GError **error)
{
  Span edge = { 0 }, label = { 0 };
  if (*parent != NO_NODE && span_take (rest, "\\edge")) {
    Span code = tex_take_until (rest, ";");
    edge = span_skip_past (&code, "node") ? take_tikz (&code, &(NodeKind){ NODE_LEAF }) : edge;
    span_take_char (rest);
    tex_skip_blank (rest);
  }
  Span place = *rest;
  NodeId id = draft_add (draft, *parent, place, error);
  if (id == NO_NODE)
    return FALSE;
  gboolean opens = span_take (rest, "[");
  NodeKind kind = NODE_LEAF;
  if (!opens || span_take (rest, "."))
    label
        = span_take (rest, "\\node") ? take_tikz (rest, &kind) : tex_take_until (rest, " \t\n[]%");
  draft_node (draft, id)->kind = kind;
  tex_skip_blank (rest);
  *parent = opens ? id : *parent;
  g_autofree char *text = tex_to_text (label), *move = tex_to_text (edge);
  return label_read (draft, id, text, !opens || span_peek (*rest) == ']', place, error)
         && draft_set_edge (draft, id, move, edge, error);
}

gboolean
qtree_read (Draft *draft, Span text, GError **error)
{
  Span before = text;
  tex_skip_blank (&text);
  gboolean is_bare = span_peek (text) == '[' || !skip_to_tree (&text);
  before.end = text.start;
  if (is_bare && g_ascii_isdigit (text.start[2]))
    draft_remark (draft, "this is read as LaTeX's qtree, in which [.5 opens a node labelled 5; for "
                         "a list of decimals, put commas between them");
  if (tex_skip_past (&before, "grow"))
    draft_remark (draft, "'grow' is ignored, and children are read as "
                         "written; " OPT ("mirror") " turns them round");
  draft->infers_chance = TRUE;
  NodeId parent = NO_NODE;
  do {
    if (span_take (&text, "]."))
      return fail_at (text, error,
                      "a label after its subtree cannot be read\nPut it first, as in [.A 3 5 ].");
    if (span_is_empty (text) || span_take (&text, "\\end"))
      return fail_at (draft_place (draft, parent), error, "this '[' is never closed");
    if (span_take (&text, "]"))
      parent = draft_node (draft, parent)->parent;
    else if (!read_node (draft, &parent, &text, error))
      return FALSE;
    tex_skip_blank (&text);
  } while (parent != NO_NODE);
  if (span_peek (text) == '[' || span_peek (text) == ']' || (is_bare && !span_is_empty (text)))
    return fail_at (text, error,
                    "there is more after the end of the tree\nCheck that the brackets pair up.");
  if (skip_to_tree (&text))
    draft_remark (draft, "only the first \\Tree is read");
  return TRUE;
}
