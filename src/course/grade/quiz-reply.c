#include "course/grade/quiz-reply.h"

#include "base/number.h"
#include "mark/answer-numbers.h"
#include "mark/answer-scan.h"

#define SEPARATORS " ,;.:&()[]{}\"'"

/* TEXT as a keyboard would give it, with single spaces and no closing full stop. */
static const char *
as_typed (Span text, gboolean folds_case, Strings *strings)
{
  g_autofree char *normal = g_utf8_normalize (text.start, text.end - text.start, G_NORMALIZE_NFC);
  g_autofree char *cased = folds_case ? g_utf8_casefold (normal, -1) : g_strdup (normal);
  g_autoptr (GString) typed = g_string_new (NULL);
  for (Span rest = span_trim (span_of (cased)); !span_is_empty (rest);) {
    gunichar c = span_take_minus (&rest) ? '-' : span_take_char (&rest);
    if (g_unichar_isspace (c))
      span_skip_space (&rest);
    g_string_append_unichar (typed, g_unichar_isspace (c)         ? ' '
                                    : g_utf8_strchr ("‘’", -1, c) ? '\''
                                    : g_utf8_strchr ("“”", -1, c) ? '"'
                                                                  : c);
  }
  return g_string_chunk_insert_len (strings, typed->str,
                                    (gssize) typed->len
                                        - (typed->len > 1 && g_str_has_suffix (typed->str, ".")));
}

/* Sets NAMES to the choices as they are typed, and returns whether they all differ then. */
static gboolean
name_choices (const Quiz *quiz, gboolean folds_case, const char **names, Strings *strings)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < quiz->count; i++) {
    names[i] = as_typed (span_of (quiz->choices[i]), folds_case, strings);
    g_hash_table_add (seen, (gpointer) names[i]);
  }
  return g_hash_table_size (seen) == quiz->count;
}

/* A full stop before a digit is part of a number. */
static gboolean
is_between_words (const char *text)
{
  return strchr (SEPARATORS, *text) && !(*text == '.' && g_ascii_isdigit (text[1]));
}

/* A choice may have commas in it, and start with another, so the longest that fits is taken.
 * Returns a bit for it, or for each of several that fit as well. */
static guint
take_choice (const SchemeEntry *entry, const char *const *names, const char **rest)
{
  gsize longest = 0;
  guint found = 0;
  for (guint i = 0; i < entry->quiz.count; i++) {
    gsize length = strlen (names[i]);
    if (!g_str_has_prefix (*rest, names[i]) || !is_between_words (*rest + length))
      length = entry->has_letters && g_ascii_toupper (**rest) == (char) ('A' + i)
               && is_between_words (*rest + 1);
    if (length > 0 && length >= longest)
      found = (length == longest ? found : 0) | 1U << i;
    longest = MAX (longest, length);
  }
  *rest += longest;
  return found;
}

/* Returns 0 unless the whole of LINE is a list of choices. */
static guint
read_picks (const SchemeEntry *entry, Span line)
{
  g_autoptr (Strings) strings = strings_new ();
  const char *names[MOST_CHOICES];
  gboolean folds_case = name_choices (&entry->quiz, TRUE, names, strings);
  if (!folds_case)
    name_choices (&entry->quiz, FALSE, names, strings);
  guint picks = 0;
  for (const char *rest = as_typed (line, folds_case, strings); *rest;) {
    guint pick = take_choice (entry, names, &rest);
    if (__builtin_popcount (pick) == 1)
      picks |= pick;
    else if (!pick && picks && g_ascii_strncasecmp (rest, "and ", 4) == 0)
      rest += 4;
    else if (!pick && is_between_words (rest))
      rest++;
    else
      return 0;
  }
  return picks;
}

/* "T" for true, where there are two choices; and "AD" for A and D. Returns 0 for any other LINE. */
static guint
read_short_form (const SchemeEntry *entry, Span line)
{
  const Quiz *quiz = &entry->quiz;
  gboolean is_initial
      = quiz->count == 2 && line.end - line.start == 1 && g_ascii_isalpha (*line.start);
  guint picks = 0;
  for (guint i = 0; is_initial && i < quiz->count; i++)
    picks |= (g_ascii_tolower (*quiz->choices[i]) == g_ascii_tolower (*line.start)) << i;
  for (const char *at = line.start; !is_initial && at < line.end; at++) {
    if (!entry->has_letters || *at < 'A' || *at >= 'A' + (int) quiz->count)
      return 0;
    picks |= 1U << (*at - 'A');
  }
  return picks;
}

/* "1/2" for the choice 0.5. Returns 0 unless all choices are numbers, and LINE equals just one. */
static guint
read_equal_number (const Quiz *quiz, Span line)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value typed, choice;
  guint picks = 0;
  if (!number_parse (line, pool, &typed, NULL))
    return 0;
  for (guint i = 0; i < quiz->count; i++) {
    if (!number_parse (span_of (quiz->choices[i]), pool, &choice, NULL))
      return 0;
    picks |= (guint) value_equal (choice, typed) << i;
  }
  return __builtin_popcount (picks) == 1 ? picks : 0;
}

/* A wrong pick cancels a right one. */
static double
score_picks (guint picks, guint right)
{
  int net = __builtin_popcount (picks & right) - __builtin_popcount (picks & ~right);
  return right ? (double) MAX (net, 0) / __builtin_popcount (right) : picks == 0;
}

static gboolean
read_choices (QuizReply *reply, Span line, Strings *strings, GError **error)
{
  const Quiz *quiz = &reply->entry->quiz;
  guint picks = read_picks (reply->entry, line);
  if (!picks)
    picks = read_short_form (reply->entry, line);
  if (!picks)
    picks = read_equal_number (quiz, line);
  const char *typed = as_typed (line, TRUE, strings);
  gboolean is_none
      = !picks && (is_none_of_them (typed) || (quiz->takes_several && says_none (span_of (typed))));
  if (is_none)
    picks = quiz_own_none (quiz);
  if (!picks && !(is_none && quiz->takes_several))
    return fail_at (line, error, "'%s' does not name a choice\nGive %s.", span_brief (line).text,
                    reply->entry->has_letters ? "its letter" : "it as it is printed");
  if (reply->given && !picks != !reply->picks)
    return fail_at (line, error, "this gives both 'none' and a choice");
  reply->picks |= picks;
  if (!quiz->takes_several && __builtin_popcount (reply->picks) > 1)
    return fail_at (line, error, "this gives several choices\nGive one answer.");
  reply->given = say_choices (quiz, reply->picks, strings);
  reply->score = score_picks (reply->picks, quiz->right);
  return TRUE;
}

static gboolean
is_right_number (const SchemeEntry *entry, Stated stated, ValuePool *pool)
{
  Value key, tolerance;
  number_parse (span_of (entry->quiz.number), pool, &key, NULL);
  number_parse (span_of (entry->tolerance ? entry->tolerance : "0"), pool, &tolerance, NULL);
  return !value_less (stated.value, value_subtract (pool, key, tolerance))
         && !value_less (value_add (pool, key, tolerance), stated.value);
}

static gboolean
read_number (QuizReply *reply, Span line, Strings *strings, GError **error)
{
  if (reply->given)
    return fail_at (line, error, "this is a second answer\nGive one number.");
  g_autoptr (ValuePool) pool = value_pool_new ();
  Stated stated;
  line.end -= line.end[-1] == '.';
  if (!answer_parse_number (&(Answer){ .pool = pool, .strings = strings }, line, &stated, error))
    return FALSE;
  reply->given = stated.text;
  reply->score = is_right_number (reply->entry, stated, pool);
  return TRUE;
}

/* The answer page starts each line with "Answer:", so that no choice can pass for a heading. */
static gboolean
read_lines (QuizReply *reply, Span text, Strings *strings, GError **error)
{
  while (!span_is_empty (text)) {
    Span line = span_trim (span_take_until (&text, '\n'));
    if (span_take (&line, "# "))
      continue;
    span_take (&line, "answer:");
    line = span_trim (line);
    if (!span_is_empty (line)
        && !(reply->entry->quiz.choices ? read_choices : read_number) (reply, line, strings, error))
      return FALSE;
  }
  return TRUE;
}

void
quiz_reply_read (QuizReply *reply, Span text, const GError *fault, Strings *strings)
{
  Unread *unread = &reply->unread;
  const char *typed = strings_take (strings, span_dup (span_trim (text)));
  unread->part = PART_COUNT;
  unread->typed = unread->typed ? strings_printf (strings, "%s\n%s", unread->typed, typed) : typed;
  g_autoptr (GError) failure = NULL;
  if (unread->reason || (!fault && read_lines (reply, text, strings, &failure)))
    return;
  unread->reason = error_say_with_place (strings, fault ? fault : failure);
  unread->cause = error_say_cause (strings, fault ? fault : failure);
  reply->given = NULL;
  reply->score = 0;
}
