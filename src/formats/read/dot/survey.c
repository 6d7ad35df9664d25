#include "formats/read/dot/survey.h"

#include "base/limits.h"
#include "base/number.h"
#include "formats/read/dot/lexer.h"

/* The graph or a subgraph. An arrow in it joins two operands, each a list of nodes or a subgraph,
 * and cgraph makes an edge from every node of the first to every node of the second. */
typedef struct {
  guint32 head_offset; /* where it opens, if it follows an arrow or is inside one that does */
  guint outer_tails;   /* the edges that each node in it gets from arrows outside it */
  guint tails;         /* the edges that each node of the current operand gets from its arrow */
  guint operand_start; /* the count of mentions when the current operand began */
} Group;

typedef struct {
  GHashTable *nodes; /* identifier → DotMention */
  DotLexer lexer;
  GHashTable *attributes, *subgraphs; /* sets of names */
  Group groups[LIMIT_DOT_NESTING + 1];
  guint depth, mentions;
  guint entries; /* cgraph's memory for subgraphs, in units of one node listed in one of them */
  guint64 edges; /* never fewer than cgraph will make */
  gboolean in_attributes, after_arrow, reopens_subgraph;
} Surveyor;

static gboolean
check_limits (const Surveyor *surveyor, Span place, GError **error)
{
  enum { ENTRIES_A_NODE = 8 };
  if (g_hash_table_size (surveyor->attributes) > LIMIT_DOT_ATTRIBUTES)
    return fail_at (place, error,
                    "the graph has more than the limit of %d different attributes\nRemove some: "
                    "only labels and shapes matter.",
                    LIMIT_DOT_ATTRIBUTES);
  return (g_hash_table_size (surveyor->nodes) <= LIMIT_DOT_NODES
          && surveyor->edges <= LIMIT_DOT_NODES
          && surveyor->entries <= ENTRIES_A_NODE * LIMIT_DOT_NODES)
         || fail_at (place, error,
                     "the graph is larger than the limit for DOT, %d nodes or edges and fewer in "
                     "subgraphs\nFor a tree of this size use a .tree, .json or .efg file.",
                     LIMIT_DOT_NODES);
}

static void
start_operand (Surveyor *surveyor, Group *group)
{
  group->tails = surveyor->after_arrow ? group->tails : 0;
  group->operand_start = surveyor->mentions;
}

static void
note_node (Surveyor *surveyor, guint32 offset, gboolean after_comma)
{
  Group *group = &surveyor->groups[surveyor->depth];
  const char *name = surveyor->lexer.word->str;
  DotMention *mention = g_hash_table_lookup (surveyor->nodes, name);
  if (!mention) {
    mention = g_memdup2 (&(DotMention){ .first = offset }, sizeof *mention);
    g_hash_table_insert (surveyor->nodes, g_strdup (name), mention);
  }
  if (!mention->group && (mention->group = group->head_offset))
    mention->in_group = offset;
  if (!after_comma)
    start_operand (surveyor, group);
  surveyor->edges += group->outer_tails + group->tails;
  surveyor->entries += surveyor->depth;
  surveyor->mentions++;
  surveyor->after_arrow = FALSE;
}

static gboolean
note_word (Surveyor *surveyor, char previous, Span place, GError **error)
{
  const char *word = surveyor->lexer.word->str;
  if (span_peek (surveyor->lexer.rest) == '=')
    g_hash_table_add (surveyor->attributes, g_strdup (word));
  else if (previous == DOT_SUBGRAPH)
    surveyor->reopens_subgraph = !g_hash_table_add (surveyor->subgraphs, g_strdup (word));
  else if (!surveyor->in_attributes && !strchr ("=:+", previous))
    note_node (surveyor, place.start - place.source->text, previous == ',');
  else if (previous == ',' && number_is (span_of (word)))
    return fail_at (place, error, "this number is not an attribute\nWrite decimals with a point.");
  return TRUE;
}

static gboolean
open_group (Surveyor *surveyor, Span place, GError **error)
{
  enum { ENTRIES_A_SUBGRAPH = 12 };
  if (surveyor->depth == LIMIT_DOT_NESTING)
    return fail_at (place, error,
                    "subgraphs are nested deeper than the limit of %d\nRemove their braces: only "
                    "the edges matter.",
                    LIMIT_DOT_NESTING);
  /* The dot program sets this default too. Without it a missing label looks like a blank one. */
  if (surveyor->depth == 0)
    g_string_append (surveyor->lexer.copy, "node[label=\"\\N\"];");
  Group *outer = &surveyor->groups[surveyor->depth++];
  start_operand (surveyor, outer);
  /* A subgraph whose name was used before may already hold any of the nodes named so far. */
  if (surveyor->reopens_subgraph) {
    outer->operand_start = 0;
    surveyor->edges += (guint64) outer->tails * surveyor->mentions;
  }
  outer[1] = (Group){ surveyor->after_arrow ? place.start - place.source->text : outer->head_offset,
                      .outer_tails = outer->outer_tails + outer->tails };
  surveyor->reopens_subgraph = FALSE;
  surveyor->entries += ENTRIES_A_SUBGRAPH;
  return TRUE;
}

static gboolean
take_token (Surveyor *surveyor, GError **error)
{
  DotLexer *lexer = &surveyor->lexer;
  Group *group = &surveyor->groups[surveyor->depth];
  Span place = lexer->rest;
  char previous = lexer->token;
  if (!dot_lexer_take (lexer, error)
      || (lexer->token == '{' && !open_group (surveyor, place, error)))
    return FALSE;
  if (lexer->token == '}' && surveyor->depth > 0) {
    surveyor->depth--;
    surveyor->after_arrow = FALSE;
  } else if (lexer->token == '[' || lexer->token == ']') {
    surveyor->in_attributes = lexer->token == '[';
  } else if (lexer->token == DOT_ARROW) {
    group->tails = surveyor->mentions - group->operand_start;
    surveyor->after_arrow = TRUE;
  } else if (lexer->token == DOT_WORD && surveyor->depth > 0
             && !note_word (surveyor, previous, place, error)) {
    return FALSE;
  }
  return check_limits (surveyor, place, error);
}

static gboolean
take_graph (Surveyor *surveyor, GError **error)
{
  dot_lexer_skip_blank (&surveyor->lexer);
  do {
    if (span_is_empty (surveyor->lexer.rest))
      return fail_at (
          surveyor->lexer.rest, error,
          surveyor->depth > 0
              ? "a '}' is missing at the end"
              : "there is no graph here\nOne looks like digraph { a -> b; b [label=3] }.");
    if (!take_token (surveyor, error))
      return FALSE;
  } while (surveyor->depth > 0 || surveyor->entries == 0);
  return !span_skip_separators (&surveyor->lexer.rest, ";")
         || fail_at (surveyor->lexer.rest, error, "there is more after the end of the graph");
}

char *
dot_survey (Span text, GHashTable *mentions, GError **error)
{
  g_autoptr (GString) word = g_string_new (NULL);
  g_autoptr (GHashTable) attributes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) subgraphs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  /* Older versions of cgraph count lines on from the last graph, unless a directive resets them. */
  g_autoptr (GString) copy = g_string_new ("\n#line 1\n");
  Surveyor surveyor = { mentions, { text, copy, word, 0 }, attributes, .subgraphs = subgraphs };
  return take_graph (&surveyor, error) ? g_string_free (g_steal_pointer (&copy), FALSE) : NULL;
}
