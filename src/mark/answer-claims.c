#include "mark/answer-claims.h"

#include "base/limits.h"
#include "mark/answer-scan.h"

/* A label, a relation and a number, any of which but the first may be missing. */
typedef struct {
  Span label;
  Part function; /* PART_PROBABILITIES for p(…), PART_SCORES for uct(…), else PART_VALUES */
  Relation relation;
  Span number;
  Span window; /* what stood in brackets after it: "3, inf" */
} Term;

typedef enum { NO_BOUND, ALPHA, BETA } WindowBound;

static Relation
take_relation (Span *rest)
{
  static const struct {
    const char *text;
    Relation relation;
  } signs[] = {
    { "<=", RELATION_AT_MOST }, { "=<", RELATION_AT_MOST },  { "≤", RELATION_AT_MOST },
    { "⩽", RELATION_AT_MOST },  { ">=", RELATION_AT_LEAST }, { "=>", RELATION_AT_LEAST },
    { "≥", RELATION_AT_LEAST }, { "⩾", RELATION_AT_LEAST },  { "<", RELATION_BELOW },
    { ">", RELATION_ABOVE },    { "=", RELATION_EQUAL },     { ":", RELATION_EQUAL },
    { "≈", RELATION_EQUAL },
  };
  *rest = span_trim (*rest);
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++) {
    if (!span_take (rest, signs[i].text))
      continue;
    Span next = span_trim (*rest);
    /* The pictures write a bound as "≤2", so a student may copy it as "C = ≤2". */
    gboolean is_doubled = signs[i].relation == RELATION_EQUAL && span_peek (next) != '='
                          && span_peek (next) != ':' && !span_take (&next, "≈");
    Relation second = is_doubled ? take_relation (rest) : RELATION_NONE;
    return second != RELATION_NONE ? second : signs[i].relation;
  }
  return RELATION_NONE;
}

static gboolean
starts_with_relation (Span rest)
{
  return take_relation (&rest) != RELATION_NONE;
}

static Span
take_token (Span *rest)
{
  Span token = *rest = span_trim (*rest);
  if (span_starts_quoted (*rest)) {
    g_free (span_take_quoted (rest, NULL));
    return (Span){ token.source, token.start, rest->start };
  }
  Span word = span_take_word (&(Span){ rest->source, rest->start, rest->end }, ",;()[]");
  span_take (&word, "≈");
  while (!span_is_empty (word) && !starts_with_relation (word))
    span_take_char (&word);
  token.end = rest->start = word.start;
  return token;
}

static Span
take_label (Span *rest, Part *function)
{
  *function = span_take (rest, "p(")     ? PART_PROBABILITIES
              : span_take (rest, "uct(") ? PART_SCORES
                                         : PART_VALUES;
  gboolean is_call
      = *function != PART_VALUES || span_take (rest, "v(") || span_take (rest, "value(");
  if (is_call)
    return span_trim (span_take_until (rest, ')'));
  return take_token (rest);
}

/* In "B = C = 3", from a template, B was left blank. A word that is followed by a relation is the
 * next label, so it is left in REST and the number is empty. */
static Span
take_number (Span *rest)
{
  Span after = *rest, number = take_token (&after), slash = span_trim (after);
  if (starts_with_relation (after) && !number_is (number))
    return (Span){ rest->source, rest->start, rest->start };
  if (span_peek (slash) == '/' || (!span_is_empty (number) && number.end[-1] == '/')) {
    span_take (&slash, "/");
    number.end = take_token (&slash).end;
    after = slash;
  }
  *rest = after;
  return number;
}

static gboolean
split_terms (Span rest, GArray *terms, GError **error)
{
  while (span_skip_separators (&rest, ",()[]")) {
    Term term = { 0 };
    Span place = rest;
    term.label = take_label (&rest, &term.function);
    if (span_is_empty (term.label) || rest.start == place.start)
      return fail_at (place, error, "a node's name is expected here");
    term.relation = take_relation (&rest);
    if (term.relation != RELATION_NONE)
      term.number = take_number (&rest);
    /* The pictures show an update as "20/27 → 21/28", and only the new counts are the answer. */
    for (Span next = span_trim (rest); !span_is_empty (term.number) && span_take_arrow (&next);
         next = span_trim (rest)) {
      term.number = take_number (&next);
      rest = next;
    }
    Span bracket = span_trim (rest);
    if ((span_take (&bracket, "[") || span_take (&bracket, "("))
        && number_is (
            span_take_word (&(Span){ bracket.source, bracket.start, bracket.end }, ","))) {
      rest.start = MIN (rest.end, bracket.start + strcspn (bracket.start, "])"));
      term.window = (Span){ rest.source, bracket.start, rest.start };
    }
    g_array_append_val (terms, term);
  }
  return TRUE;
}

static WindowBound
bound_called (const Term *term, gboolean short_forms)
{
  Span label = term->label;
  if (term->function != PART_VALUES)
    return NO_BOUND;
  if (span_is (label, "alpha") || span_is (label, "α") || span_is (label, "Α")
      || (short_forms && span_is (label, "a")))
    return ALPHA;
  return span_is (label, "beta") || span_is (label, "β") || span_is (label, "Β")
                 || (short_forms && span_is (label, "b"))
             ? BETA
             : NO_BOUND;
}

static gboolean
is_lower_case (const Term *term)
{
  return g_ascii_islower (*term->label.start);
}

static gboolean
is_infinite (const Term *term)
{
  Span number = term->number;
  return !span_is_empty (number) && number_is (number) && !g_ascii_isdigit (number.end[-1])
         && number.end[-1] != '.';
}

/* In "D = 2 a=3 b=inf" the letters are bounds, and in "C = 2, A = 3, B = 3" they are nodes. They
 * count as bounds only if something sets them apart from nodes: their case, an infinite value or a
 * missing comma. */
static gboolean
has_short_forms (const Answer *answer, const Term *terms, guint count)
{
  for (guint i = 1; i < count && (answer->allowed & PART_BIT (PART_WINDOWS)); i++) {
    WindowBound bound = bound_called (&terms[i], TRUE);
    if (bound == bound_called (&terms[i], FALSE))
      continue;
    gboolean is_pair
        = bound == ALPHA && i + 1 < count && bound_called (&terms[i + 1], TRUE) == BETA;
    gboolean after_comma
        = memchr (terms[i - 1].label.end, ',', terms[i].label.start - terms[i - 1].label.end)
          != NULL;
    if (is_lower_case (&terms[i]) && (!is_lower_case (&terms[0]) || (is_pair && !after_comma)))
      return TRUE;
    if (is_pair
        && (is_infinite (&terms[i]) || is_infinite (&terms[i + 1])
            || bound_called (&terms[0], TRUE) != NO_BOUND))
      return TRUE;
  }
  return FALSE;
}

static gboolean
store_number (Answer *answer, Part part, Span text, Stated *stated, GError **error)
{
  if (span_is_empty (text))
    return TRUE;
  if (value_is_set (stated->value))
    return fail_at (text, error, "this is stated twice");
  /* The spaces in "2 / 3" are dropped, since a number cannot hold any. */
  Span bottom = text, top = span_trim (span_take_until (&bottom, '/'));
  if (top.end == text.end || (*top.end == '/' && span_trim (bottom).start == bottom.start))
    return answer_note_part (answer, part, text, error)
           && answer_parse_number (answer, text, stated, error);
  Stated divisor;
  if (!answer_note_part (answer, part, text, error)
      || !answer_parse_number (answer, top, stated, error)
      || !answer_parse_number (answer, bottom, &divisor, error))
    return FALSE;
  if (value_sign (divisor.value) == 0 || !value_is_finite (divisor.value))
    return fail_at (bottom, error, "one cannot divide by this");
  *stated = (Stated){ value_divide (answer->pool, stated->value, divisor.value), 0,
                      strings_take (answer->strings, span_dup (text)) };
  return TRUE;
}

static gboolean
store_counts (Answer *answer, Span text, Claim *claim, GError **error)
{
  const char *slash = g_strrstr_len (text.start, text.end - text.start, "/");
  if (!slash)
    return fail_at (text, error, "'%s' is not wins/visits", span_brief (text).text);
  if (!store_number (answer, PART_VALUES, span_trim ((Span){ text.source, text.start, slash }),
                     &claim->value, error))
    return FALSE;
  claim->value.text = strings_take (answer->strings, span_dup (text));
  if (!value_is_set (claim->value.value))
    return fail_at (text, error, "the wins are missing");
  return span_to_count ((Span){ text.source, slash + 1, text.end }, "the visits", 0, LIMIT_VISITS,
                        &claim->visits, error);
}

static gboolean
store_value (Answer *answer, const Term *term, Claim *claim, GError **error)
{
  if (span_is_empty (term->number))
    return TRUE;
  if (claim->relation != RELATION_NONE)
    return fail_at (term->label, error, "this node's value is stated twice");
  gboolean is_mcts = answer->problem->tree->is_mcts;
  gboolean is_pruned = !is_mcts
                       && (span_is (term->number, "pruned") || span_is (term->number, "x")
                           || says_none (term->number));
  claim->relation = is_pruned ? RELATION_PRUNED : term->relation;
  if (is_pruned)
    return answer_note_part (answer, PART_VALUES, term->number, error);
  return is_mcts ? store_counts (answer, term->number, claim, error)
                 : store_number (answer, PART_VALUES, term->number, &claim->value, error);
}

static gboolean
store_term (Answer *answer, const Term *term, WindowBound bound, Claim *claim, GError **error)
{
  gboolean is_value = bound == NO_BOUND && term->function == PART_VALUES;
  if (term->relation > RELATION_EQUAL && (!is_value || answer->problem->tree->is_mcts))
    return fail_at (term->label, error, "this takes '=', and no bound");
  if (bound != NO_BOUND)
    return store_number (answer, PART_WINDOWS, term->number,
                         bound == ALPHA ? &claim->alpha : &claim->beta, error);
  if (!is_value)
    return store_number (answer, term->function, term->number,
                         term->function == PART_SCORES ? &claim->score : &claim->probability,
                         error);
  Span beta = term->window, alpha = span_take_word (&beta, ",");
  span_skip_separators (&beta, ",");
  return store_value (answer, term, claim, error)
         && store_number (answer, PART_WINDOWS, alpha, &claim->alpha, error)
         && store_number (answer, PART_WINDOWS, beta, &claim->beta, error);
}

static gboolean
find_subject (const Answer *answer, const Term *term, NodeId *node, GError **error)
{
  g_autofree char *label = span_dup (term->label);
  const Tree *tree = answer->problem->tree;
  NodeId parent = term->function == PART_PROBABILITIES ? answer->random
                  : term->function == PART_SCORES      ? ROOT
                                                       : NO_NODE;
  Span rest = term->label;
  if (parent != NO_NODE && name_index_find (answer->names, label) == NO_NODE
      && (*node = problem_find_move (answer->problem, parent, label)) != NO_NODE)
    return TRUE;
  if (!answer_take_node (answer, &rest, "", node, error))
    return FALSE;
  if (!span_is_empty (rest))
    return tree_fail_unknown (tree, label, term->label, error);
  if (term->function == PART_SCORES && *node == ROOT)
    return fail_at (term->label, error, "the root has no UCT value");
  if (term->function == PART_PROBABILITIES && parent != NO_NODE
      && tree->nodes[*node].parent != parent)
    return fail_at (term->label, error, "%s is not a reply to %s", tree_name (tree, *node),
                    tree_name (tree, parent));
  return TRUE;
}

static gboolean
read_statement (Answer *answer, Part part, Span text, GError **error)
{
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (Term));
  if (!split_terms (text, list, error))
    return FALSE;
  Term *terms = (Term *) list->data;
  for (guint i = 0; i < list->len && part != PART_WINDOWS; i++)
    terms[i].function = terms[i].function == PART_VALUES ? part : terms[i].function;
  gboolean short_forms = has_short_forms (answer, terms, list->len);
  NodeId node = NO_NODE;
  for (guint i = 0; i < list->len; i++) {
    WindowBound bound = i > 0 ? bound_called (&terms[i], short_forms) : NO_BOUND;
    if (bound == NO_BOUND && !find_subject (answer, &terms[i], &node, error))
      return FALSE;
    gboolean has_window = span_is_given (terms[i].window)
                          || (bound == NO_BOUND && i + 1 < list->len
                              && bound_called (&terms[i + 1], short_forms) != NO_BOUND);
    if (terms[i].relation == RELATION_NONE && !has_window)
      return fail_at (terms[i].label, error,
                      "this says nothing yet\nWrite it as in 'B = 3', or start the line with a "
                      "part, as in 'pruned:'.");
    if (!store_term (answer, &terms[i], bound, &answer->claims[node], error))
      return FALSE;
  }
  return TRUE;
}

gboolean
answer_read_claims (Answer *answer, Part part, Span text, GError **error)
{
  while (span_skip_separators (&text, ";")) {
    Span statement = text;
    while (!span_is_empty (text) && !strchr (";\n#", *text.start)) {
      if (span_starts_quoted (text))
        g_free (span_take_quoted (&text, NULL));
      else
        span_take_char (&text);
    }
    statement.end = text.start;
    if (!read_statement (answer, part, statement, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
answer_read_first_probability (Answer *answer, Span text, GError **error)
{
  const Node *random = &answer->problem->tree->nodes[answer->random];
  if (random->child_count == 0)
    return fail_at (text, error, "%s has no replies", random->name);
  return store_number (answer, PART_PROBABILITIES, text,
                       &answer->claims[random->first_child].probability, error);
}
