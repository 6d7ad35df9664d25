/* The tree is copied into linked nodes, changed there, written as an outline and read back. So an
 * edit is held to the same rules as a typed tree, and gets the same messages. */
#include "formats/edit.h"

#include "formats/read/draft-chance.h"
#include "formats/read/problem.h"
#include "formats/read/reader.h"
#include "formats/write/tree-file.h"
#include "formats/write/writer.h"
#include "tree/names.h"
#include "tree/spelling.h"

const char *const edit_action_names[]
    = { "add", "remove", "left", "right", "name", "kind", "value", "move", "probability", NULL };

/* A node as an outline would write it. Any text but the kind may be NULL. */
typedef struct {
  const char *name, *kind, *move, *value;
  Value probability;
  const char *as_written; /* the probability, until it changes */
} Entry;

typedef struct {
  const Tree *tree;
  Strings *strings;
  GPtrArray *entries; /* owns them */
  Messages *remarks;
  Notation notation; /* of probabilities */
} Editor;

#define ENTRY(link) ((Entry *) (link)->data)

static GNode *
link_new (const Editor *editor, Entry entry)
{
  g_ptr_array_add (editor->entries, g_memdup2 (&entry, sizeof entry));
  return g_node_new (editor->entries->pdata[editor->entries->len - 1]);
}

/* Returns the links by node. Letters that were handed out are left out, so that they are handed out
 * afresh and a tree in brackets can stay in brackets. */
static GNode **
link_tree (const Editor *editor, const Problem *problem)
{
  const Tree *tree = problem->tree;
  gboolean has_names = problem_traits (problem) & TRAIT_NAMES;
  GNode **links = g_new0 (GNode *, tree->count);
  for (NodeId id = 0; id < tree->count; id++) {
    const Node *node = &tree->nodes[id];
    links[id] = link_new (
        editor, (Entry){ has_names ? node->name : NULL, spell_turn (tree, id, editor->strings),
                         problem_move_phrase (problem, id, editor->strings),
                         spell_value (tree, id, editor->strings), node->probability,
                         value_is_set (node->probability) ? node->label : NULL });
    if (id != ROOT)
      g_node_insert_after (links[node->parent],
                           id == tree->nodes[node->parent].first_child ? NULL : links[id - 1],
                           links[id]);
  }
  return links;
}

static gboolean
is_chance (const GNode *link)
{
  return link && g_str_equal (ENTRY (link)->kind, node_kind_names[NODE_CHANCE]);
}

/* The probability of the children from FIRST up to END, which may be NULL, other than SKIPPED. */
static Value
sum_between (const Editor *editor, const GNode *first, const GNode *end, const GNode *skipped)
{
  Value sum = VALUE_ZERO;
  for (const GNode *child = first; child && child != end; child = child->next)
    sum = child == skipped ? sum : value_add (editor->tree->pool, sum, ENTRY (child)->probability);
  return sum;
}

/* Scales the children of PARENT, in their old proportions, to the probability that FIXED leaves.
 * That child may be NULL. Those before it are spared if they can be, so that several can be typed
 * in turn. */
static void
share_out (const Editor *editor, GNode *parent, const GNode *fixed)
{
  ValuePool *pool = editor->tree->pool;
  GNode *first = parent->children;
  Value taken = fixed ? ENTRY (fixed)->probability : VALUE_ZERO;
  if (fixed && fixed->next
      && !value_less (VALUE_ONE, sum_between (editor, first, fixed->next, NULL))) {
    taken = sum_between (editor, first, fixed->next, NULL);
    first = fixed->next;
  }
  Value left = value_subtract (pool, VALUE_ONE, taken),
        sum = sum_between (editor, first, NULL, fixed);
  gint32 others = 0;
  for (const GNode *child = first; child; child = child->next)
    others += child != fixed;
  if (others == 0 || value_equal (sum, left))
    return;
  for (GNode *child = first; child; child = child->next) {
    ENTRY (child)->as_written = NULL;
    if (child != fixed)
      ENTRY (child)->probability = value_multiply (
          pool, left,
          value_sign (sum) == 0 ? value_ratio (pool, 1, others)
                                : value_divide (pool, ENTRY (child)->probability, sum));
  }
  messages_add (editor->remarks, PLAINLY,
                "Other outcomes are scaled, so that the probabilities sum to 1.");
}

static const char *
new_leaf_value (const Editor *editor)
{
  const char *payoffs = "(0";
  for (guint i = 1; i < editor->tree->player_count; i++)
    payoffs = strings_printf (editor->strings, "%s, 0", payoffs);
  return editor->tree->is_mcts        ? "0/0"
         : editor->tree->player_count ? strings_printf (editor->strings, "%s)", payoffs)
                                      : "0";
}

/* A leaf hands its value down, so that no value above it changes. */
static void
add_child (const Editor *editor, GNode *parent)
{
  Entry entry = { .kind = node_kind_names[NODE_LEAF], .value = new_leaf_value (editor) };
  if (G_NODE_IS_LEAF (parent) && !editor->tree->is_mcts)
    entry.value = g_steal_pointer (&ENTRY (parent)->value);
  GNode *child = g_node_append (parent, link_new (editor, entry));
  if (!is_chance (parent))
    return;
  ENTRY (child)->probability
      = value_ratio (editor->tree->pool, 1, (gint32) g_node_n_children (parent));
  share_out (editor, parent, child);
}

/* A parent that is left as a leaf without a value takes that of its first leaf. */
static void
remove_subtree (const Editor *editor, GNode *link)
{
  GNode *parent = link->parent, *leaf = link;
  while (leaf->children)
    leaf = leaf->children;
  if (g_node_n_children (parent) == 1 && !ENTRY (parent)->value)
    ENTRY (parent)->value = ENTRY (leaf)->value;
  g_node_destroy (link);
  if (is_chance (parent))
    share_out (editor, parent, NULL);
}

static gboolean
move_sideways (GNode *link, GNode *neighbour, GError **error)
{
  if (!neighbour)
    return fail (error, "this node has no sibling on that side");
  gint place = g_node_child_position (link->parent, neighbour);
  g_node_unlink (link);
  g_node_insert (neighbour->parent, place, link);
  return TRUE;
}

static gboolean
set_kind (const Editor *editor, GNode *link, const char *kind, GError **error)
{
  gboolean was_chance = is_chance (link);
  if (!kind || G_NODE_IS_LEAF (link))
    return fail (error, kind ? "a leaf has no kind\nAdd a child to it first."
                             : "a node with children needs a kind");
  ENTRY (link)->kind = kind;
  for (GNode *child = link->children; child && is_chance (link) != was_chance; child = child->next)
    ENTRY (child)->probability
        = was_chance ? VALUE_NONE
                     : value_ratio (editor->tree->pool, 1, (gint32) g_node_n_children (link));
  return TRUE;
}

static gboolean
set_probability (Editor *editor, GNode *link, Span text, GError **error)
{
  if (!is_chance (link->parent))
    return fail (error, "only a child of a chance node has a probability");
  Value *probability = &ENTRY (link)->probability;
  ENTRY (link)->as_written = NULL;
  *probability = probability_in (text, editor->tree->pool);
  if (!value_is_set (*probability) || value_sign (*probability) < 0
      || value_less (VALUE_ONE, *probability))
    return fail (error, "a probability is a number from 0 to 1\nWrite it as 1/3, 0.25 or 40%%.");
  editor->notation = notation_with (editor->notation, text);
  share_out (editor, link->parent, link);
  return TRUE;
}

static gboolean
apply (Editor *editor, const Edit *edit, GNode *link, GError **error)
{
  Span typed = span_trim (edit->text);
  const char *text
      = span_is_empty (typed)
            ? NULL
            : strings_take (editor->strings, g_strdelimit (span_dup (typed), "\n", ' '));
  switch (edit->action) {
  case EDIT_ADD:
    add_child (editor, link);
    break;
  case EDIT_REMOVE:
    if (G_NODE_IS_ROOT (link))
      return fail (error, "the root cannot be removed");
    remove_subtree (editor, link);
    break;
  case EDIT_LEFT:
  case EDIT_RIGHT:
    return move_sideways (link, edit->action == EDIT_LEFT ? link->prev : link->next, error);
  case EDIT_NAME:
    ENTRY (link)->name = text;
    break;
  case EDIT_KIND:
    return set_kind (editor, link, text, error);
  case EDIT_VALUE:
    ENTRY (link)->value = text;
    return text || link->children
           || fail (error, "a leaf needs a value\nWrite ? to leave it blank.");
  case EDIT_MOVE:
    ENTRY (link)->move = text;
    return link->parent || fail (error, "no move leads to the root");
  case EDIT_PROBABILITY:
    return set_probability (editor, link, typed, error);
  }
  return TRUE;
}

static void
write_outline (const Editor *editor, const GNode *link, int depth, GString *text)
{
  const Entry *entry = link->data;
  Strings *strings = editor->strings;
  g_string_append_printf (text, "%*s", depth, "");
  if (entry->move)
    g_string_append_printf (text, "%s ", name_quoted (strings, entry->move));
  if (value_is_set (entry->probability))
    g_string_append_printf (text, "%s ",
                            entry->as_written
                                ? entry->as_written
                                : spell_number (entry->probability, editor->notation, strings));
  if (entry->move || value_is_set (entry->probability))
    g_string_append (text, "-> ");
  if (entry->name)
    g_string_append_printf (text, "%s ", spell_name (editor->tree, entry->name, strings));
  if (link->children)
    g_string_append_printf (text, "%s ", entry->kind);
  if (entry->value)
    g_string_append_printf (text, "= %s", entry->value);
  g_string_append_c (text, '\n');
  for (const GNode *child = link->children; child; child = child->next)
    write_outline (editor, child, depth + 1, text);
}

static char *
respell (const Editor *editor, const GNode *root, GError **error)
{
  g_autoptr (GString) outline = g_string_new (NULL);
  TreeFacts facts = spell_facts (editor->tree, editor->strings);
  for (guint i = 0; i < facts.count; i++)
    g_string_append_printf (outline, "%s: %s\n", facts.items[i].key, facts.items[i].text);
  write_outline (editor, root, 0, outline);
  g_autoptr (Problem) problem = problem_from_text (outline->str, error);
  return problem ? problem_to_text (problem) : NULL;
}

/* Its place breadth first. */
static NodeId
id_of (GNode *link)
{
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();
  g_ptr_array_add (queue, g_node_get_root (link));
  NodeId id = ROOT;
  for (; queue->pdata[id] != link; id++) {
    for (GNode *child = ((GNode *) queue->pdata[id])->children; child; child = child->next)
      g_ptr_array_add (queue, child);
  }
  return id;
}

/* What a .tree file has that a Tree does not hold: its opening comment, and its depth. */
static char *
keep_opening (const Source *source, Messages *remarks)
{
  Headers headers = { 0 };
  const char *end = source->text;
  if (tree_reader_for (source) || !headers_read (source, &headers, NULL)) {
    messages_add (remarks, PLAINLY, "The text is rewritten as a tree file.");
    return g_strdup ("");
  }
  while (*end == '#' && strchr (end, '\n'))
    end = strchr (end, '\n') + 1;
  if (strchr (end, '#'))
    messages_add (remarks, PLAINLY,
                  "The text is rewritten, and keeps no comment but one that opens it.");
  Span depth = headers.values[HEADER_DEPTH];
  g_autofree char *levels = span_is_given (depth) ? span_dup (depth) : NULL;
  return g_strdup_printf (levels ? "%.*sdepth: %s\n" : "%.*s", (int) (end - source->text),
                          source->text, levels);
}

char *
tree_edit (const Source *source, Edit *edit, Messages *remarks, GError **error)
{
  /* A depth would cut off nodes, which must stay in the text. Those above keep their ids. */
  g_autofree char *deepest = g_strdup_printf ("%d", LIMIT_DEPTH);
  Source depth = { "depth", deepest, .length = strlen (deepest) };
  ReadOptions whole = { .overrides[HEADER_DEPTH] = source_span (&depth), .use = POSITION_TO_PLAY };
  g_autoptr (Problem) problem = problem_read (source, &whole, error);
  if (!problem)
    return NULL;
  if (problem->game || edit->node >= problem->tree->count)
    return fail_null (
        error, problem->game ? "a game's tree follows from its rules\nChange the position instead."
                             : "the tree has no such node");
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_free);
  Editor editor = { problem->tree, strings, entries, remarks, problem->tree->notation };
  g_autofree GNode **links = link_tree (&editor, problem);
  GNode *link = links[edit->node], *next = edit->action == EDIT_REMOVE ? link->parent : link;
  g_autofree char *body
      = apply (&editor, edit, link, error) ? respell (&editor, links[ROOT], error) : NULL;
  if (body)
    edit->node = id_of (next);
  g_node_destroy (links[ROOT]);
  g_autofree char *opening = body ? keep_opening (source, remarks) : NULL;
  return body ? g_strconcat (opening, body, NULL) : NULL;
}
