#include "formats/read/literal/parse.h"

#include "base/limits.h"
#include "formats/read/draft.h"

/* A node of a tree can take a name, a value and a list, and two levels of brackets. */
enum { MOST_LITERALS = 3 * LIMIT_NODES, MOST_NESTING = 2 * LIMIT_DEPTH + 8 };

/* A bracket that is still open. These are kept in an array, since recursion would take more than
 * the usual stack for the deepest tree. */
typedef struct {
  guint index;
  const char *bracket;
  gboolean is_in_map;    /* then commas are required, as JSON says */
  gboolean is_lisp_call; /* (list …), in which a quote marks a symbol */
} Opening;

typedef struct {
  Span rest;
  GArray *literals;
  GArray *open; /* Opening */
} Parser;

static Opening *
innermost (const Parser *parser)
{
  return parser->open->len > 0 ? &g_array_index (parser->open, Opening, parser->open->len - 1)
                               : NULL;
}

static Literal *
literal_of (const Parser *parser, const Opening *opening)
{
  return &g_array_index (parser->literals, Literal, opening->index);
}

static char
closer_of (const Opening *opening)
{
  return *opening->bracket == '[' ? ']' : *opening->bracket == '(' ? ')' : '}';
}

/* A ';' starts a Lisp comment only in round brackets. In square ones it is more likely meant to
 * separate rows. */
static void
skip_blank (Parser *parser)
{
  const Opening *outermost = (const Opening *) (void *) parser->open->data;
  if (parser->open->len > 0 && *outermost->bracket == '(')
    literal_skip_lisp_blank (&parser->rest);
  else
    literal_skip_blank (&parser->rest);
}

/* A fraction's slash is part of the word, but that of a comment is not. */
static Span
take_bare_word (Span *rest)
{
  Span word = *rest;
  for (;; rest->start++) {
    span_take_word (rest, "[](){},;:/\"");
    Span after = *rest;
    if (!span_take (&after, "/") || span_take (&after, "/") || span_take (&after, "*"))
      break;
  }
  word.end = rest->start;
  return word;
}

/* Whether REST, which follows WORD, opens its arguments; REST then starts at their bracket. A
 * formula may also be written max {3, 5}. */
static gboolean
starts_arguments (Span word, Span *rest)
{
  if (!span_is_among (word, "max min"))
    return span_peek (*rest) == '(' && !span_is_empty (word) && !number_is (word);
  Span after = *rest;
  while (span_take (&after, " "))
    continue;
  if (span_is_empty (after) || !strchr ("([{", *after.start))
    return FALSE;
  *rest = after;
  return TRUE;
}

/* The first word of a Lisp list is no call, however closely a bracket follows it. */
static gboolean
may_be_call (const Parser *parser, Span word)
{
  const Opening *list = innermost (parser);
  return !list || literal_of (parser, list)->kind != LITERAL_LIST
         || literal_of (parser, list)->count > 0
         || span_is_among (word, "float -float Decimal Fraction")
         || (*list->bracket == '[' && span_peek (parser->rest) == '(');
}

/* Refuses ambiguous commas, as in [3,5 2,5], between an opening bracket, which REST follows, and
 * the next bracket or comment. */
static gboolean
check_commas (Span rest, GError **error)
{
  const char *end = rest.start;
  while (end += strcspn (end, "[](){}#/"), *end == '/' && end[1] != '/' && end[1] != '*')
    end++;
  rest.end = MIN (rest.end, end);
  return number_list_check_commas (rest, error);
}

/* Adds the literal that runs from PLACE to what is left. */
static gboolean
add_literal (Parser *parser, LiteralKind kind, Span place, GError **error)
{
  if (parser->literals->len == MOST_LITERALS)
    return fail_too_many_nodes (place, error);
  Literal *container = innermost (parser) ? literal_of (parser, innermost (parser)) : NULL;
  if (container && container->kind == LITERAL_MAP && container->count % 2 == 0
      && kind > LITERAL_STRING)
    return fail_at (place, error, "a key must be a name or a number");
  if (container)
    container->count++;
  const char *text = place.source->text;
  Literal literal = { place.start - text, parser->rest.start - text, 1, 0, kind };
  g_array_append_val (parser->literals, literal);
  return TRUE;
}

static gboolean
open_bracket (Parser *parser, LiteralKind kind, Span place, GError **error)
{
  if (parser->open->len == MOST_NESTING)
    return fail_too_deep (place, error);
  Opening opening = { parser->literals->len, parser->rest.start++,
                      .is_in_map = kind == LITERAL_MAP
                                   || (innermost (parser) && innermost (parser)->is_in_map) };
  opening.is_lisp_call
      = kind == LITERAL_LIST && *opening.bracket == '(' && span_take (&parser->rest, "list ");
  if (!add_literal (parser, kind, place, error))
    return FALSE;
  g_array_append_val (parser->open, opening);
  return opening.is_in_map || check_commas (parser->rest, error);
}

static gboolean
close_bracket (Parser *parser, GError **error)
{
  const Opening *opening = innermost (parser);
  Span *rest = &parser->rest;
  if (span_is_empty (*rest))
    return fail_at ((Span){ rest->source, opening->bracket, rest->end }, error,
                    "this '%c' is never closed", *opening->bracket);
  if (*rest->start != closer_of (opening))
    return fail_at (*rest, error, "'%c' closes a list that was opened with '%c'\nWrite '%c'.",
                    *rest->start, *opening->bracket, closer_of (opening));
  Literal *literal = literal_of (parser, opening);
  if (literal->kind == LITERAL_MAP && literal->count % 2 == 1)
    return fail_at (*rest, error, "the last key has no value");
  literal->end = ++rest->start - rest->source->text;
  literal->size = parser->literals->len - opening->index;
  g_array_set_size (parser->open, parser->open->len - 1);
  return TRUE;
}

static gboolean
fail_no_item (Span place, GError **error)
{
  if (span_peek (place) == ';')
    return fail_at (place, error,
                    "a ';' cannot part the items of a list\nUse commas, and put brackets around "
                    "each node's children.");
  if (span_peek (place) == ',' || span_is_empty (place))
    return fail_at (place, error, "a number is missing here");
  return fail_at (place, error, "unexpected '%s' in a list", span_brief (place).text);
}

/* Takes Lisp's quote before a list, as in '(3 5), or before a symbol, as in (list 'a 7). Any other
 * starts a string. */
static void
skip_lisp_quote (Parser *parser)
{
  const Opening *opening = innermost (parser);
  Span quoted = parser->rest;
  if (!opening || opening->is_in_map || !span_take (&quoted, "'"))
    return;
  Span after = quoted;
  gboolean is_list = span_take (&after, "(");
  span_take_token (&after, "()'");
  span_take (&after, ")");
  if ((is_list || opening->is_lisp_call) && span_peek (after) != '\'')
    parser->rest = quoted;
}

/* C and Java write an array in braces too. It starts with another, or with a number that is no key.
 */
static gboolean
opens_map (Span rest)
{
  if (!span_take (&rest, "{"))
    return FALSE;
  literal_skip_blank (&rest);
  if (span_peek (rest) == '{')
    return FALSE;
  return !number_is (take_bare_word (&rest)) || rest.start[strcspn (rest.start, "{}:")] == ':';
}

/* Takes a word or a string, or opens a bracket. */
static gboolean
take_item (Parser *parser, GError **error)
{
  skip_lisp_quote (parser);
  Span *rest = &parser->rest, place = *rest;
  if (!span_is_empty (place) && strchr ("[({", *place.start))
    return open_bracket (parser, opens_map (place) ? LITERAL_MAP : LITERAL_LIST, place, error);
  if (literal_starts_string (place)) {
    g_autofree char *text = literal_take_string (rest, error);
    return text && add_literal (parser, LITERAL_STRING, place, error);
  }
  Span word = take_bare_word (rest);
  if (span_is_empty (word))
    return fail_no_item (place, error);
  if (!g_ascii_isdigit (*word.start) && may_be_call (parser, word) && starts_arguments (word, rest))
    return open_bracket (parser, LITERAL_CALL, place, error);
  if (span_peek (*rest) == ':' && innermost (parser) && !innermost (parser)->is_in_map)
    return header_refuse_late (span_take_until (&place, '\n'), error)
           && fail_no_item (*rest, error);
  return add_literal (parser, LITERAL_WORD, place, error);
}

static gboolean
is_at_closer (const Parser *parser)
{
  return span_is_empty (parser->rest) || strchr ("])}", *parser->rest.start);
}

/* Takes what follows an item. A comma may follow any item, the last too. */
static gboolean
take_separator (Parser *parser, GError **error)
{
  const Opening *opening = innermost (parser);
  const Literal *container = literal_of (parser, opening);
  Span *rest = &parser->rest;
  if (container->count == 0)
    return TRUE;
  skip_blank (parser);
  if (container->kind == LITERAL_MAP && container->count % 2 == 1) {
    Span key = literal_word (rest->source,
                             &g_array_index (parser->literals, Literal, parser->literals->len - 1));
    return span_take (rest, ":")
           || fail_at (*rest, error, "expected ':' after the key '%s'%s", span_brief (key).text,
                       number_is (key) ? "\nWrite decimals with a point." : "");
  }
  /* The dot is that of a Lisp pair, (a . 7). */
  return span_take (rest, ",") || (*opening->bracket == '(' && span_take (rest, ". "))
         || (!opening->is_in_map && container->kind != LITERAL_CALL) || is_at_closer (parser)
         || fail_at (*rest, error, "expected ',' or '%c' here", closer_of (opening));
}

gboolean
literal_parse (Span *rest, GArray *literals, GError **error)
{
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Opening));
  Parser parser = { *rest, literals, open };
  do {
    skip_blank (&parser);
    if (!(open->len > 0 && is_at_closer (&parser) ? close_bracket : take_item) (&parser, error)
        || (open->len > 0 && !take_separator (&parser, error)))
      return FALSE;
  } while (open->len > 0);
  *rest = parser.rest;
  return TRUE;
}

gboolean
literal_starts (Span text)
{
  if (!span_is_empty (text) && strchr ("[({", *text.start))
    return TRUE;
  Span word = take_bare_word (&text);
  return span_is_among (word, "max min chance avg array np.array numpy.array")
         && starts_arguments (word, &text);
}

Span
literal_word (const Source *source, const Literal *literal)
{
  Span word = literal_span (source, literal);
  if (literal->kind == LITERAL_STRING) {
    span_take_char (&word);
    word.end = g_utf8_prev_char (word.end);
  }
  return literal_is_scalar (literal) ? word : take_bare_word (&word);
}

char *
literal_text (const Source *source, const Literal *literal, GError **error)
{
  Span text = literal_span (source, literal);
  if (!literal_is_scalar (literal))
    return fail_null_at (text, error, "expected a text or a number here");
  return literal->kind == LITERAL_STRING ? literal_take_string (&text, error) : span_dup (text);
}

gboolean
literal_is_null (const Source *source, const Literal *literal)
{
  return literal->kind == LITERAL_WORD
         && span_is_among (literal_span (source, literal), "null None nil undefined");
}

const Literal *
literal_find (const Source *source, const Literal *map, const char *keys)
{
  FOR_EACH_KEY (key, map) {
    if (span_is_among (literal_word (source, key), keys) && !literal_is_null (source, key + 1))
      return key + 1;
  }
  return NULL;
}
