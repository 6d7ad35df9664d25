#include "formats/readers/dot-survey.h"

#include "base/limits.h"
#include "base/number.h"
#include "formats/readers/dot-lexer.h"

typedef struct {
  guint32 head_offset; /* where it opens, if it follows an arrow or is inside one that does */
  guint mentions_before;
  gboolean is_reopened; /* its name was used before, so it has more nodes than it shows */
} Group;

typedef struct {
  DotSurvey *survey;
  DotLexer lexer;
  GHashTable *attributes, *subgraphs; /* sets of names */
  Group groups[LIMIT_DOT_NESTING + 1];
  guint depth, mentions, heads;
  guint entries; /* of nodes in cgraph's lists, or their like in memory */
  guint tails;   /* the nodes that an arrow here would start from */
  gboolean in_attributes, after_arrow, after_comma, after_subgraph;
  gboolean skips_word;  /* the next is a value or a port */
  gboolean at_reopened; /* just before or after such a subgraph */
} Surveyor;

void
dot_survey_clear (DotSurvey *survey)
{
  if (survey->text)
    g_string_free (survey->text, TRUE);
  g_clear_pointer (&survey->mentions, g_hash_table_unref);
}

static guint32
offset_of (Span place)
{
  return place.start - place.source->text;
}

static gboolean
check_size (const Surveyor *surveyor, Span place, GError **error)
{
  enum { ENTRIES_A_NODE = 8 };
  return (g_hash_table_size (surveyor->survey->mentions) <= LIMIT_DOT_NODES
          && surveyor->heads <= LIMIT_DOT_NODES
          && surveyor->entries <= ENTRIES_A_NODE * LIMIT_DOT_NODES)
         || fail_at (place, error,
                     "the graph is larger than the limit for DOT, %d nodes or edges and fewer in "
                     "subgraphs\nFor a tree of this size use a .tree, .json or .efg file.",
                     LIMIT_DOT_NODES);
}

static gboolean
note_node (Surveyor *surveyor, Span place, GError **error)
{
  const char *name = surveyor->lexer.word->str;
  /* Refused here, since cgraph would first join each of the tails to each of the heads. */
  if (surveyor->after_arrow && surveyor->tails > 1)
    return fail_at (place, error,
                    "%s is a shared child of several nodes, so this is not a tree\nGive each "
                    "parent a copy of its own.",
                    span_brief (span_of (name)).text);
  DotMention *mention = g_hash_table_lookup (surveyor->survey->mentions, name);
  if (!mention) {
    mention = g_memdup2 (&(DotMention){ .first = offset_of (place) }, sizeof *mention);
    g_hash_table_insert (surveyor->survey->mentions, g_strdup (name), mention);
  }
  if (!mention->group && (mention->group = surveyor->groups[surveyor->depth].head_offset))
    mention->in_group = offset_of (place);
  surveyor->tails = surveyor->after_comma ? surveyor->tails + 1 : 1;
  surveyor->heads += surveyor->after_arrow || surveyor->after_comma
                     || surveyor->groups[surveyor->depth].head_offset;
  surveyor->entries += surveyor->depth;
  surveyor->mentions++;
  surveyor->after_arrow = surveyor->after_comma = surveyor->at_reopened = FALSE;
  return check_size (surveyor, place, error);
}

static gboolean
note_attribute (Surveyor *surveyor, Span place, GError **error)
{
  g_hash_table_add (surveyor->attributes, g_strdup (surveyor->lexer.word->str));
  return g_hash_table_size (surveyor->attributes) <= LIMIT_DOT_ATTRIBUTES
         || fail_at (place, error,
                     "the graph has more than the limit of %d different attributes\nRemove some: "
                     "only labels and shapes matter.",
                     LIMIT_DOT_ATTRIBUTES);
}

static gboolean
note_word (Surveyor *surveyor, Span place, GError **error)
{
  const DotLexer *lexer = &surveyor->lexer;
  Span word = span_of (lexer->word->str);
  gboolean is_skipped = surveyor->skips_word || lexer->is_keyword,
           names_subgraph = surveyor->after_subgraph;
  surveyor->skips_word = FALSE;
  surveyor->after_subgraph = lexer->is_keyword && span_is (word, "subgraph");
  if (span_peek (lexer->rest) == '=')
    return note_attribute (surveyor, place, error);
  if (is_skipped || surveyor->depth == 0)
    return TRUE;
  if (surveyor->in_attributes)
    return !number_is (word)
           || fail_at (place, error,
                       "this number is not an attribute\nWrite decimals with a point.");
  if (!names_subgraph)
    return note_node (surveyor, place, error);
  surveyor->at_reopened = !g_hash_table_add (surveyor->subgraphs, span_dup (word));
  return TRUE;
}

static gboolean
check_not_reopened (const Surveyor *surveyor, Span place, GError **error)
{
  return !surveyor->after_arrow || !surveyor->at_reopened
         || fail_at (
             place, error,
             "an edge cannot join a subgraph whose name is used above\nName its nodes instead.");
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
  /* As dot does; cgraph alone gives a missing label and a blank one alike. */
  if (surveyor->depth == 0)
    g_string_append (surveyor->survey->text, "node[label=\"\\N\"];");
  guint32 outer = surveyor->groups[surveyor->depth].head_offset;
  surveyor->groups[++surveyor->depth] = (Group){ surveyor->after_arrow ? offset_of (place) : outer,
                                                 surveyor->mentions, surveyor->at_reopened };
  surveyor->entries += ENTRIES_A_SUBGRAPH;
  return check_not_reopened (surveyor, place, error) && check_size (surveyor, place, error);
}

static gboolean
close_group (Surveyor *surveyor, Span place, GError **error)
{
  if (surveyor->depth == 0)
    return fail_at (place, error, "this '}' closes nothing");
  Group group = surveyor->groups[surveyor->depth--];
  surveyor->tails = surveyor->mentions - group.mentions_before;
  surveyor->at_reopened = group.is_reopened;
  surveyor->after_arrow = FALSE;
  return TRUE;
}

static gboolean
take_token (Surveyor *surveyor, GError **error)
{
  Span place = surveyor->lexer.rest;
  char c = dot_lexer_take_mark (&surveyor->lexer);
  if (!c)
    return dot_lexer_take_word (&surveyor->lexer, error) && note_word (surveyor, place, error);
  if (c == DOT_ARROW) {
    surveyor->after_arrow = TRUE;
    return check_not_reopened (surveyor, place, error);
  }
  surveyor->skips_word = strchr ("=:+", c) != NULL;
  if (c == '[' || c == ']')
    surveyor->in_attributes = c == '[';
  surveyor->after_comma = c == ',' && !surveyor->in_attributes;
  surveyor->after_subgraph = FALSE;
  return c == '{' ? open_group (surveyor, place, error)
                  : c != '}' || close_group (surveyor, place, error);
}

gboolean
dot_survey (DotSurvey *survey, Span text, GError **error)
{
  g_autoptr (GString) word = g_string_new (NULL);
  g_autoptr (GHashTable) attributes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) subgraphs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  *survey = (DotSurvey){ g_string_new (NULL),
                         g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
  Surveyor surveyor
      = { survey, { text, survey->text, word, FALSE }, attributes, .subgraphs = subgraphs };
  do {
    dot_lexer_skip_blank (&surveyor.lexer);
    if (span_is_empty (surveyor.lexer.rest))
      return fail_at (
          surveyor.lexer.rest, error,
          surveyor.depth > 0
              ? "a '}' is missing at the end"
              : "there is no graph here\nOne looks like digraph { a -> b; b [label=3] }.");
    if (!take_token (&surveyor, error))
      return FALSE;
  } while (surveyor.depth > 0 || surveyor.entries == 0);
  dot_lexer_skip_blank (&surveyor.lexer);
  return !span_skip_separators (&surveyor.lexer.rest, ";")
         || fail_at (surveyor.lexer.rest, error, "there is more after the end of the graph");
}
