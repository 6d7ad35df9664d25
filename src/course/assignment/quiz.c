#include "course/assignment/quiz.h"

#include <string.h>

const char *
quiz_letter (const Quiz *quiz, guint index, Strings *strings)
{
  for (guint i = 0; i < quiz->count; i++) {
    if (g_regex_match_simple ("^\\p{Cc}*[a-z]\\p{Cc}*$", quiz->choices[i], G_REGEX_CASELESS, 0))
      return NULL;
  }
  return strings_printf (strings, "%c", 'A' + index);
}

const char *
say_tolerance (Strings *strings, double tolerance)
{
  char *text = g_strdup_printf ("%.12f", tolerance), *end = text + strlen (text);
  while (end[-1] == '0')
    end--;
  end[-(end[-1] == '.')] = '\0';
  return strings_take (strings, text);
}

gboolean
is_none_of_them (const char *text)
{
  return g_regex_match_simple ("^\\W*none( of (these|them|the above))?\\W*$", text,
                               G_REGEX_CASELESS, 0);
}

guint
quiz_own_none (const Quiz *quiz)
{
  for (guint i = 0; i < quiz->count; i++) {
    if (is_none_of_them (quiz->choices[i]))
      return 1U << i;
  }
  return 0;
}
