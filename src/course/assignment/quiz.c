#include "course/assignment/quiz.h"

const char *
quiz_letter (const Quiz *quiz, guint index, Strings *strings)
{
  for (guint i = 0; i < quiz->count; i++) {
    if (g_regex_match_simple ("^\\p{Cc}*[a-z]\\p{Cc}*$", quiz->choices[i], G_REGEX_CASELESS, 0))
      return NULL;
  }
  return strings_printf (strings, "%c", 'A' + index);
}
