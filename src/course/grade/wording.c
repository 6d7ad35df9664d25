#include "course/grade/wording.h"

/* These are spelled without "the". A part's own names and its label on a sheet are known too. */
static const struct {
  const char *phrase;
  Part part;
} phrases[] = {
  { "root's value", PART_VALUE },
  { "value of root", PART_VALUE },
  { "minimax value of root", PART_VALUE },
  { "best move at root", PART_BEST },
  { "best move for max", PART_BEST },
  { "pruned leaves", PART_PRUNED },
  { "which nodes are pruned", PART_PRUNED },
  { "which leaves are pruned", PART_PRUNED },
  { "how many leaves are evaluated", PART_EVALUATED },
  { "in what order are nodes visited", PART_ORDER },
  { "values of inner nodes", PART_VALUES },
};

static const char *const openings[] = { "what is ", "what's ", "what are ", "give ", "list " };

static Span
take_word (Span *rest)
{
  static const char gaps[] = "?:.,*()[]";
  while (g_unichar_isspace (span_peek (*rest))
         || (!span_is_empty (*rest) && strchr (gaps, *rest->start)))
    span_take_char (rest);
  return span_take_token (rest, gaps);
}

static gboolean
names_root (Span word, const NameIndex *names)
{
  g_autofree char *name = span_dup (word);
  return span_is (word, "root")
         || (names && g_ascii_isupper (*name) && name_index_find (names, name) == ROOT);
}

/* The words of QUESTION, with "root" for any way to name it, and without "the". */
static GString *
plain_words (Span question, const NameIndex *names)
{
  GString *words = g_string_new (NULL);
  gboolean is_at_root = FALSE;
  for (Span word; !span_is_empty (word = take_word (&question));) {
    gboolean was_at_root = is_at_root;
    is_at_root = names_root (word, names)
                 || (span_is (word, "node")
                     && (was_at_root
                         || names_root (take_word (&(Span){ NULL, question.start, question.end }),
                                        names)));
    if (is_at_root && !was_at_root)
      g_string_append (words, " root");
    else if (!is_at_root && !span_is (word, "the"))
      g_string_append_len (g_string_append_c (words, ' '), word.start, word.end - word.start);
  }
  g_string_replace (words, "’", "'", 0);
  return words;
}

/* TEXT without an ending such as "2 pts" or "- 1 5 points", which was "1.5". */
static Span
without_points (Span text)
{
  const char *space = g_strrstr_len (text.start, text.end - text.start, " ");
  if (!space || !g_ascii_isdigit (space[-1])
      || !span_is_among ((Span){ NULL, space + 1, text.end }, "pt pts point points mark marks"))
    return text;
  for (text.end = space; !span_is_empty (text) && strchr ("0123456789 -", text.end[-1]);)
    text.end--;
  return text;
}

Part
wording_read (Span question, const NameIndex *names)
{
  g_autoptr (GString) words = plain_words (question, names);
  Span text = without_points (span_trim (span_of (words->str)));
  for (gsize i = 0; i < G_N_ELEMENTS (openings) && !span_take (&text, openings[i]);)
    i++;
  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++) {
    if (span_is (text, phrases[i].phrase))
      return phrases[i].part;
  }
  return part_called (text);
}

/* The words of the last parts, such as "never", are too common to name them in a sentence. */
Part
wording_mentions (Span question)
{
  for (Span word; !span_is_empty (word = take_word (&question));) {
    Part part = span_is_among (word, "prune prunes") ? PART_PRUNED : part_called (word);
    if (part < PART_PASSES)
      return part;
  }
  return PART_COUNT;
}
