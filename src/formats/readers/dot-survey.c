#include "formats/readers/dot-survey.h"

#include "base/limits.h"
#include "formats/literal.h"

typedef struct {
  guint32 head_offset; /* where it opens, if it follows an arrow or is inside one that does */
  guint mentions_before;
  gboolean is_reopened; /* its name was used before, so it has more nodes than it shows */
} Group;

typedef struct {
  DotSurvey *survey;
  Span rest;
  GString *word;                      /* the last identifier, without its quotes */
  GHashTable *attributes, *subgraphs; /* sets of names */
  Group groups[LIMIT_DOT_NESTING + 1];
  guint depth, mentions, heads;
  guint entries; /* of nodes in cgraph's lists, or their like in memory */
  guint tails;   /* the nodes that an arrow here would start from */
  gboolean in_attributes, after_arrow, after_comma, after_subgraph;
  gboolean skips_word;  /* the next is a value or a port */
  gboolean at_reopened; /* just before or after such a subgraph */
} Surveyor;

static const char keywords[] = "strict graph digraph subgraph node edge";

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

static void
skip_blank (Surveyor *surveyor)
{
  const char *start = surveyor->rest.start;
  literal_skip_blank (&surveyor->rest);
  for (; start < surveyor->rest.start; start++) {
    if (*start == '\n' || start + 1 == surveyor->rest.start)
      g_string_append_c (surveyor->survey->text, *start == '\n' ? '\n' : ' ');
  }
}

static gboolean
take_quoted (Surveyor *surveyor, GError **error)
{
  Span opening = surveyor->rest, *rest = &surveyor->rest;
  GString *text = g_string_append_c (surveyor->survey->text, '"');
  for (span_take_char (rest);
       *opening.start == '"' ? span_peek (*rest) != '"' : !span_starts_quoted (*rest);) {
    const char *start = rest->start;
    gboolean is_escaped = span_take (rest, "\\\"") || span_take (rest, "\\\\");
    if (!is_escaped && !span_take_char (rest))
      return fail_at (opening, error, "this quote is never closed");
    g_string_append_len (text, start, rest->start - start);
    start += is_escaped && start[1] == '"';
    g_string_append_len (surveyor->word, start, rest->start - start);
  }
  span_take_char (rest);
  g_string_append_c (text, '"');
  return TRUE;
}

static gboolean
take_html (Surveyor *surveyor, GError **error)
{
  Span opening = surveyor->rest;
  gsize depth = 0;
  do {
    gunichar c = span_take_char (&surveyor->rest);
    if (!c)
      return fail_at (opening, error, "this '<' is never closed");
    depth += (c == '<') - (c == '>');
  } while (depth > 0);
  g_string_append_len (surveyor->survey->text, opening.start, surveyor->rest.start - opening.start);
  return TRUE;
}

/* It gets quotes, or cgraph would split 1e3 or 2a into two words with only a warning. */
static gboolean
take_bare (Surveyor *surveyor, GError **error)
{
  Span place = surveyor->rest;
  if (span_take_minus (&surveyor->rest))
    g_string_append_c (surveyor->word, '-');
  Span word = span_take_word (&surveyor->rest, "{}[]<>=;,:\"-+/");
  g_string_append_len (surveyor->word, word.start, word.end - word.start);
  if (span_is_empty (word))
    return fail_at (place, error,
                    "unexpected '%s'\nPut double quotes around a name or a value that holds it.",
                    span_brief (span_take_token (&place, ";]")).text);
  const char *text = surveyor->word->str;
  gboolean is_keyword = span_is_among (span_of (text), keywords);
  g_string_append_printf (surveyor->survey->text, is_keyword ? "%s" : "\"%s\"", text);
  return !strchr (text, '\\')
         || fail_at (place, error, "a backslash needs double quotes around it");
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
  const char *name = surveyor->word->str;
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

/* COPY is the attribute's name in the text for cgraph, which knows "label" but not "Label". */
static gboolean
note_attribute (Surveyor *surveyor, char *copy, Span place, GError **error)
{
  for (; *copy; copy++)
    *copy = g_ascii_tolower (*copy);
  g_hash_table_add (surveyor->attributes, g_strdup (surveyor->word->str));
  return g_hash_table_size (surveyor->attributes) <= LIMIT_DOT_ATTRIBUTES
         || fail_at (place, error,
                     "the graph has more than the limit of %d different attributes\nRemove some: "
                     "only labels and shapes matter.",
                     LIMIT_DOT_ATTRIBUTES);
}

static gboolean
take_identifier (Surveyor *surveyor, GError **error)
{
  Span place = surveyor->rest;
  gboolean is_skipped = surveyor->skips_word, names_subgraph = surveyor->after_subgraph,
           is_bare = !span_starts_quoted (place) && *place.start != '<';
  gsize start = surveyor->survey->text->len;
  g_string_truncate (surveyor->word, 0);
  if (!(is_bare ? take_bare : *place.start == '<' ? take_html : take_quoted) (surveyor, error))
    return FALSE;
  if (surveyor->rest.start - place.start > LIMIT_DOT_WORD_BYTES)
    return fail_at (place, error, "this text is longer than the limit of %d characters",
                    LIMIT_DOT_WORD_BYTES);
  skip_blank (surveyor);
  Span word = span_of (surveyor->word->str);
  surveyor->skips_word = FALSE;
  surveyor->after_subgraph = is_bare && span_is (word, "subgraph");
  if (names_subgraph)
    surveyor->at_reopened = !g_hash_table_add (surveyor->subgraphs, span_dup (word));
  if (span_peek (surveyor->rest) == '=')
    return note_attribute (surveyor, surveyor->survey->text->str + start, place, error);
  if (surveyor->in_attributes && !is_skipped && number_is (word))
    return fail_at (place, error, "this number is not an attribute\nWrite decimals with a point.");
  return is_skipped || names_subgraph || surveyor->in_attributes || surveyor->depth == 0
         || (is_bare && span_is_among (word, keywords)) || note_node (surveyor, place, error);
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
  Span place = surveyor->rest;
  GString *text = surveyor->survey->text;
  if (span_take (&surveyor->rest, "--") || span_take_arrow (&surveyor->rest)) {
    g_string_append (text, g_str_has_prefix (place.start, "--") ? "--" : "->");
    surveyor->after_arrow = TRUE;
    return check_not_reopened (surveyor, place, error);
  }
  char c = *place.start;
  if (!strchr ("{}[]=;,:+", c))
    return take_identifier (surveyor, error);
  g_string_append_c (text, *surveyor->rest.start++);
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
  Surveyor surveyor = { survey, text, word, attributes, .subgraphs = subgraphs };
  do {
    skip_blank (&surveyor);
    if (span_is_empty (surveyor.rest))
      return fail_at (
          surveyor.rest, error,
          surveyor.depth > 0
              ? "a '}' is missing at the end"
              : "there is no graph here\nOne looks like digraph { a -> b; b [label=3] }.");
    if (!take_token (&surveyor, error))
      return FALSE;
  } while (surveyor.depth > 0 || surveyor.entries == 0);
  literal_skip_blank (&surveyor.rest);
  return !span_skip_separators (&surveyor.rest, ";")
         || fail_at (surveyor.rest, error, "there is more after the end of the graph");
}
