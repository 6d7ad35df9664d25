#include "formats/read/literal/names.h"

/* What the lists of a tree have in common. */
typedef struct {
  guint lists, led; /* all of them, and those that start with a name or could */
  guint pairs;      /* in round brackets, of such a name and a number */
  guint loose;      /* numbers that are no part of a pair */
  guint later;      /* numbers that are neither first in a list nor straight after its name */
  guint slots;      /* numbers straight after any name, with only lists after them */
  guint unslotted;  /* named inner nodes that have neither such a number nor a None */
  guint triples;    /* (name, number, list) */
  const Literal *square_pair; /* the name in some [name, number] */
  gboolean ends_empty;        /* a leaf is written (name, number, []) */
  guint tuples, width; /* lists of numbers alone in round brackets; and their length, if it is
                          always the same */
  guint odds; /* items of lists that are called chance, where a tuple holds a probability */
  gboolean has_unknowns; /* a word without quotes stands where no name could */
  guint square;          /* lists in square brackets */
  const Literal *bare;   /* the first that leads a list without quotes, and is no kind */
} Habits;

gboolean
naming_is_kind (Span word)
{
  return kind_word_is (word) || span_is (word, "avg");
}

/* Whether the NAME that starts a list is followed by a kind, as in ('A', 'max', [3, 5]). */
static gboolean
has_kind_after (const Source *source, const Literal *name, const Literal *end)
{
  return name + 1 < end && literal_is_scalar (name + 1)
         && naming_is_kind (literal_word (source, name + 1));
}

static gboolean
could_be_name (const Source *source, const Literal *item)
{
  if (!literal_is_scalar (item) || literal_is_number (source, item)
      || literal_is_null (source, item))
    return FALSE;
  Span word = literal_word (source, item);
  gunichar first = span_peek (word);
  /* A string such as "3,5" or "1.0, -1.0" is meant as a value, whether or not it is one. */
  gboolean is_numeric
      = strspn (word.start, "0123456789.,+-/() ") >= (gsize) (word.end - word.start);
  return item->kind == LITERAL_STRING ? !is_numeric && !span_is (word, "?")
                                      : g_unichar_isalpha (first) || first == '_';
}

/* Whether ITEM stands for a subtree, and not for a number. */
static gboolean
is_branch (const Source *source, const Literal *item)
{
  return !literal_is_scalar (item) && !literal_is_number (source, item);
}

static gboolean
has_only_branches (const Source *source, const Literal *first, const Literal *end)
{
  const Literal *item = first;
  while (item < end && is_branch (source, item))
    item = literal_next (item);
  return first < end && item == end;
}

/* Names may repeat too, but not these. */
static gboolean
are_same_unknown (const Source *source, const Literal *a, const Literal *b)
{
  Span word = literal_word (source, a), other = literal_word (source, b);
  return span_is_among (word, "x y z") && span_is_among (other, "x y z")
         && *word.start == *other.start;
}

static void
survey_list (const Source *source, const Literal *list, Habits *habits)
{
  const Literal *first = list + 1, *end = literal_next (list);
  gboolean is_led = could_be_name (source, first);
  const Literal *slot = is_led ? first + 1 + has_kind_after (source, first, end) : first;
  gboolean has_number = slot < end && literal_is_number (source, slot);
  gboolean is_pair = is_led && has_number && list->count == 2 && source->text[list->start] == '(';
  habits->lists++;
  habits->led += is_led;
  habits->pairs += is_pair;
  if (is_led && has_number && list->count == 2 && !is_pair)
    habits->square_pair = first;
  habits->square += source->text[list->start] == '[';
  if (source->text[list->start] == '(' && !is_led && list->size == list->count + 1U) {
    habits->width = habits->tuples == 0 || habits->width == list->count ? list->count : 0;
    habits->tuples++;
  }
  if (is_led && span_is (literal_word (source, slot - 1), "chance"))
    habits->odds += list->count - (slot - first);
  FOR_EACH_ITEM (item, list) {
    if (item->kind != LITERAL_WORD || !could_be_name (source, item)
        || naming_is_kind (literal_word (source, item)))
      continue;
    habits->has_unknowns
        |= item != first || (habits->bare && are_same_unknown (source, item, habits->bare));
    if (item == first && !habits->bare)
      habits->bare = item;
  }
  for (const Literal *item = slot; item < end && !is_pair; item = literal_next (item)) {
    habits->loose += !is_branch (source, item);
    habits->later += item != slot && !is_branch (source, item);
  }
  if (has_number && has_only_branches (source, literal_next (slot), end)) {
    habits->slots++;
    habits->triples
        += is_led && literal_next (literal_next (slot)) == end && source->text[list->start] == '(';
    habits->ends_empty |= literal_next (slot)->count == 0;
  } else if (is_led && slot < end && is_branch (source, slot)) {
    habits->unslotted++;
  }
}

/* A word without quotes that starts a list may be its name, or an unknown leaf: [x, 4, 6]. It is a
 * name if every list has one and no leaf is a word, if the root's is a capital, or if every leaf is
 * (name, number). */
static gboolean
settle_bare_names (Draft *draft, const Habits *habits, Span root_name)
{
  gboolean are_names = (habits->led == habits->lists && habits->lists > 1 && !habits->has_unknowns)
                       || g_unichar_isupper (span_peek (root_name))
                       || (habits->pairs > 0 && habits->loose == 0 && habits->lists > 1);
  Span word = habits->bare ? literal_word (draft->source, habits->bare) : (Span){ 0 };
  gboolean is_usual_unknown = span_is_among (word, "x y z");
  if (habits->bare && are_names
      && (is_usual_unknown || habits->lists == 1
          || (habits->square > 0 && word.end == word.start + 1 && g_ascii_islower (*word.start))))
    draft_remark (draft,
                  "'%s' is read as the name of its list; for an unknown leaf there, write the tree "
                  "as an outline, with '= %s'",
                  span_brief (word).text, span_brief (word).text);
  draft->has_told_of_unknowns = habits->bare && !are_names && !is_usual_unknown;
  if (draft->has_told_of_unknowns)
    draft_remark (
        draft, "'%s' is read as an unknown leaf; to make it the name of its list, put it in quotes",
        span_brief (word).text);
  return are_names;
}

static void
remark_on_tuples (Draft *draft, const Habits *habits)
{
  if (habits->square > 0 && habits->tuples > habits->odds + 1 && habits->width > 1
      && habits->loose == habits->tuples * habits->width
      && !span_is_given (draft->headers->values[HEADER_PAYOFFS]))
    draft_remark (draft,
                  "each tuple is read as one more level of the tree; if it holds a payoff for each "
                  "player, add " OPT ("payoffs %u"),
                  habits->width);
}

static gboolean
is_name (const Naming *naming, const Literal *item)
{
  const Source *source = naming->draft->source;
  return could_be_name (source, item)
         && (item->kind == LITERAL_STRING || naming->has_bare_names
             || naming_is_kind (literal_word (source, item)));
}

Naming
naming_survey (Draft *draft, const Literal *root)
{
  const Source *source = draft->source;
  Habits habits = { 0 };
  for (const Literal *list = root; list < literal_next (root); list++) {
    if (list->kind == LITERAL_LIST && list->count > 0)
      survey_list (source, list, &habits);
  }
  const Literal *first = root->kind == LITERAL_LIST && root->count > 0 ? root + 1 : NULL;
  Span word = first && could_be_name (source, first) ? literal_word (source, first) : (Span){ 0 };
  gboolean is_named = !span_is_empty (word) && !naming_is_kind (word);
  Naming naming
      = { draft, .has_bare_names = settle_bare_names (
                     draft, &habits,
                     first && first->kind == LITERAL_WORD && is_named ? word : (Span){ 0 }) };
  remark_on_tuples (draft, &habits);
  if (habits.square_pair && is_name (&naming, habits.square_pair) && habits.led == 1)
    draft_remark (draft, "'%s' is read as the name or kind of its list, and not as a leaf",
                  span_brief (literal_word (source, habits.square_pair)).text);
  naming.has_null_slots = first && literal_is_null (source, first);
  naming.has_evaluations
      = habits.slots > 0 && (habits.later == 0 || habits.triples == habits.led - habits.pairs)
        && habits.unslotted == 0
        && ((is_named && (first->kind == LITERAL_STRING || naming.has_bare_names))
            || (habits.ends_empty && habits.lists > 1));
  if (naming.has_evaluations && !habits.ends_empty)
    draft_remark (draft, "a number between a node's name and its children is read as its static "
                         "evaluation, and not as a leaf");
  return naming;
}

ListParts
naming_split (const Naming *naming, const Literal *list)
{
  const Source *source = naming->draft->source;
  ListParts parts = { .first = list + 1, .end = literal_next (list) };
  if (parts.first < parts.end && is_name (naming, parts.first))
    parts.name = parts.first++;
  if (parts.name && has_kind_after (source, parts.name, parts.end))
    parts.kind = parts.first++;
  if (parts.first == parts.end)
    return parts;
  if (literal_is_null (source, parts.first)
          ? parts.name || naming->has_null_slots || naming->has_evaluations
          : naming->has_evaluations && literal_is_number (source, parts.first)
                && has_only_branches (source, literal_next (parts.first), parts.end)) {
    parts.slot = parts.first;
    parts.first = literal_next (parts.first);
  }
  return parts;
}

gboolean
naming_apply (Draft *draft, NodeId id, const Literal *name, GError **error)
{
  Span word = literal_word (draft->source, name);
  if (naming_is_kind (word))
    return draft_set_kind (draft, id, kind_word_is (word) ? word : span_of ("chance"), error);
  if (span_is_among (word, "exp expect expectation average mean random"))
    draft_remark (draft, "'%s' is read as a name; for a chance node, write 'chance'",
                  span_brief (word).text);
  g_autofree char *text = literal_text (draft->source, name, error);
  return text && draft_offer_name (draft, id, text, word, error);
}
