#include "mark/answer-parts.h"

#include "mark/answer-numbers.h"
#include "mark/answer-scan.h"

/* A label, a relation and a number, any of which but the first may be missing. */
typedef struct {
  Span text; /* all of it */
  Span label;
  Part function; /* PART_PROBABILITIES for p(…), PART_SCORES for uct(…), else PART_VALUES */
  Relation relation;
  Span number;
  Span window; /* what stood in brackets after it: "3, inf" */
} Term;

typedef enum { NO_BOUND, ALPHA, BETA } WindowBound;

static Span
take_label (Span *rest, Part *function)
{
  Span after = *rest;
  if (span_take (&after, "node ") && !starts_with_relation (after))
    *rest = after;
  *function = span_take (rest, "p(")     ? PART_PROBABILITIES
              : span_take (rest, "uct(") ? PART_SCORES
                                         : PART_VALUES;
  gboolean is_call
      = *function != PART_VALUES || span_take (rest, "v(") || span_take (rest, "value(");
  if (is_call)
    return span_trim (span_take_until (rest, ')'));
  return answer_take_token (rest);
}

/* In "B = C = 3", from a template, B was left blank. A word that is followed by a relation is the
 * next label, so it is left in REST and the number is empty. */
static Span
take_number (Span *rest)
{
  Span after = *rest, first = answer_take_token (&after);
  if (starts_with_relation (after) && !number_is (first)
      && !answer_take_working (&(Span){ NULL, rest->start, rest->end }))
    return (Span){ rest->source, rest->start, rest->start };
  Span number = span_trim (*rest);
  after = *rest;
  do {
    if (!answer_take_working (&after))
      answer_take_number (&after);
    *rest = after;
  } while (answer_take_relation (&after) == RELATION_EQUAL);
  number.end = MAX (number.start, rest->start);
  return number;
}

/* Takes a window such as "[3, inf]" and returns what is inside it, or takes a remark such as "(from
 * E)". Brackets around further terms, as in "(alpha=3, beta=inf)", are left. */
static Span
take_window (Span *rest)
{
  Span inside = span_trim (*rest);
  gboolean is_round = span_take (&inside, "(");
  if (!is_round && !span_take (&inside, "["))
    return (Span){ 0 };
  Span after = inside, first = answer_take_token (&after);
  if (number_is (first)) {
    rest->start = inside.end = MIN (rest->end, inside.start + strcspn (inside.start, "])"));
    return inside;
  }
  if (is_round && !starts_with_relation (after) && span_peek (after) != '('
      && !starts_with_doubt (inside)) {
    *rest = span_trim (*rest);
    answer_take_brackets (rest);
  }
  return (Span){ 0 };
}

/* Takes "and", or a reason up to a comma that the next entry follows. */
static gboolean
take_aside (Span *rest)
{
  Span after = *rest;
  if (span_take (&after, "and ") && !starts_with_relation (after)) {
    *rest = after;
    return TRUE;
  }
  if (!starts_with_reason (*rest))
    return FALSE;
  Span label;
  do {
    span_take_until (rest, ',');
    after = *rest;
    label = answer_take_token (&after);
  } while (!span_is_empty (*rest) && (number_is (label) || !starts_with_relation (after)));
  return TRUE;
}

static gboolean
split_terms (Span rest, gboolean has_payoffs, GArray *terms, GError **error)
{
  while (span_skip_separators (&rest, ",()[]")) {
    if (terms->len > 0 && take_aside (&rest))
      continue;
    Term term = { 0 };
    Span place = rest;
    term.label = take_label (&rest, &term.function);
    if (span_is_empty (term.label) || rest.start == place.start)
      return fail_at (place, error, "a node's name is expected here");
    term.relation = answer_take_relation (&rest);
    if (term.relation != RELATION_NONE)
      term.number = has_payoffs ? answer_take_payoffs (&rest) : take_number (&rest);
    /* The pictures show an update as "20/27 → 21/28", and only the new counts are the answer. */
    for (Span next = span_trim (rest); !span_is_empty (term.number) && span_take_arrow (&next);
         next = span_trim (rest)) {
      term.number = take_number (&next);
      rest = next;
    }
    term.window = take_window (&rest);
    term.text = (Span){ rest.source, place.start, rest.start };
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
  return answer_parse_value (answer, text, stated, error)
         && answer_note_part (answer, part, text, error);
}

static gboolean
store_value (Answer *answer, const Term *term, Claim *claim, GError **error)
{
  if (span_is_empty (term->number))
    return TRUE;
  if (claim->relation != RELATION_NONE)
    return fail_at (term->label, error, "this node's value is stated twice");
  gboolean is_mcts = answer->problem->tree->is_mcts;
  Span word = without_quotes (term->number);
  gboolean is_pruned = !is_mcts && (span_is_among (word, "pruned x") || says_none (word));
  claim->relation = is_pruned ? RELATION_PRUNED : term->relation;
  if (!is_pruned && !is_mcts)
    return store_number (answer, PART_VALUES, term->number, &claim->value, error);
  return (is_pruned
          || answer_parse_counts (answer, term->number, &claim->value, &claim->visits, error))
         && answer_note_part (answer, PART_VALUES, term->number, error);
}

static gboolean
store_term (Answer *answer, const Term *term, WindowBound bound, Claim *claim, GError **error)
{
  gboolean is_value = bound == NO_BOUND && term->function == PART_VALUES;
  if (term->relation > RELATION_EQUAL
      && (!is_value || answer->problem->tree->is_mcts || answer->problem->tree->player_count > 0))
    return fail_at (term->label, error, "this takes '=', and no bound");
  if (bound != NO_BOUND)
    return store_number (answer, PART_WINDOWS, term->number,
                         bound == ALPHA ? &claim->alpha : &claim->beta, error);
  if (term->function == PART_PROBABILITIES && says_none (term->number))
    return answer->says_impossible
           = answer_note_part (answer, PART_PROBABILITIES, term->number, error);
  if (!is_value)
    return store_number (answer, term->function, term->number,
                         term->function == PART_SCORES ? &claim->score : &claim->probability,
                         error);
  Span beta = term->window, alpha = span_take_word (&beta, ",");
  span_skip_separators (&beta, ",");
  if (!span_is_empty (beta) && memchr (beta.start, ',', beta.end - beta.start))
    return fail_at (term->window, error, "a window is two numbers, as in [3, inf]");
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
  if (parent != NO_NODE && (*node = problem_find_child (answer->problem, parent, label)) != NO_NODE)
    return *node != SEVERAL_NODES || answer_fail_ambiguous (term->label, error);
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

/* In "T: v = 4, α = 6" the v is T's value. In "U = V = 4", from a template, U was left blank. */
static gboolean
is_own_value (const Term *head, const Term *term)
{
  return term->function == PART_VALUES && span_is_among (term->label, "v value")
         && span_is_empty (head->number)
         && !memchr (head->text.start, '=', head->text.end - head->text.start);
}

/* Reads the COUNT TERMS about one node: the one that names it, and then its value and its bounds.
 */
static gboolean
read_entry (Answer *answer, const Term *terms, guint count, gboolean short_forms, GError **error)
{
  NodeId node;
  if (!find_subject (answer, terms, &node, error))
    return FALSE;
  /* An entry is stored whole or not at all. */
  Claim claim = answer->claims[node];
  PartSet stated = answer->stated;
  for (guint i = 0; i < count; i++) {
    gboolean has_window = span_is_given (terms[i].window) || (i == 0 && count > 1);
    if (terms[i].relation == RELATION_NONE && !has_window)
      fail_at (terms[i].label, error,
               "this says nothing yet\nWrite it as in 'B = 3', or start the line with a "
               "part, as in 'pruned:'.");
    else if (store_term (answer, &terms[i],
                         i > 0 ? bound_called (&terms[i], short_forms) : NO_BOUND, &claim, error))
      continue;
    answer->stated = stated;
    return FALSE;
  }
  answer->claims[node] = claim;
  return TRUE;
}

static gboolean
read_statement (Answer *answer, Part part, Span text, GError **error)
{
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (Term));
  if (!split_terms (text, answer->problem->tree->player_count > 0, list, error))
    return FALSE;
  Term *terms = (Term *) list->data;
  for (guint i = 0; i < list->len && (part == PART_PROBABILITIES || part == PART_SCORES); i++)
    terms[i].function = terms[i].function == PART_VALUES ? part : terms[i].function;
  gboolean short_forms = has_short_forms (answer, terms, list->len);
  for (guint first = 0, end = 1; first < list->len; first = end++) {
    while (end < list->len
           && (bound_called (&terms[end], short_forms) != NO_BOUND
               || is_own_value (&terms[first], &terms[end])))
      end++;
    GError *failure = NULL;
    if (read_entry (answer, &terms[first], end - first, short_forms,
                    part == PART_COUNT ? &failure : error))
      continue;
    /* Words that are no entry at all are prose, which is listed once and not word by word. */
    gboolean is_prose = terms[first].relation == RELATION_NONE;
    Span typed
        = { text.source, terms[first].text.start, is_prose ? text.end : terms[end - 1].text.end };
    if (!failure
        || !answer_excuse (answer, is_prose ? PART_COUNT : terms[first].function, typed, failure,
                           error))
      return FALSE;
    if (is_prose)
      break;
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

/* Takes "p =", or "1 - p =" before the second probability. */
static gboolean
take_probability_label (Span *rest)
{
  Span after = span_trim (*rest);
  if (span_take (&after, "1")) {
    after = span_trim (after);
    if (!span_take_minus (&after))
      return FALSE;
    after = span_trim (after);
  }
  if (!span_take (&after, "p") || answer_take_relation (&after) != RELATION_EQUAL)
    return FALSE;
  *rest = after;
  return TRUE;
}

gboolean
lists_probabilities (const Answer *answer, Span text)
{
  span_skip_separators (&text, "([");
  return !span_starts_quoted (text)
         && (!g_unichar_isalpha (span_peek (text))
             || ((*text.start == 'p' || name_index_find (answer->names, "P") == NO_NODE)
                 && take_probability_label (&text)));
}

gboolean
answer_read_probabilities (Answer *answer, Span text, GError **error)
{
  const Node *random = &answer->problem->tree->nodes[answer->random];
  Span rest = answer_without_remark (text);
  if (span_is (rest, "0,1"))
    return fail_at (rest, error, "this could be 0.1, or 0 and then 1\nWrite '0.1' or '0, 1'.");
  for (guint i = 0; span_skip_separators (&rest, ",;()[]") && !starts_with_reason (rest); i++) {
    span_take (&rest, "and ");
    gboolean is_complement = span_peek (rest) == '1' && take_probability_label (&rest);
    take_probability_label (&rest);
    if (is_complement && (i != 1 || random->child_count != 2))
      return fail_at (text, error, "'1 - p' can only follow p, where there are two replies");
    if (i >= random->child_count)
      return fail_at (rest, error, "%s has %s", random->name,
                      strings_quantity (answer->strings, random->child_count, "reply", "replies"));
    Span place = rest, number = take_number (&rest);
    if (span_is_empty (number) && !span_is_empty (rest))
      return fail_at (place, error, "a probability is expected here");
    if (!store_number (answer, PART_PROBABILITIES, number,
                       &answer->claims[random->first_child + i].probability, error))
      return FALSE;
  }
  return TRUE;
}
