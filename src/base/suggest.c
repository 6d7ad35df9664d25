#include "base/suggest.h"

#include "base/strings.h"

enum { LONGEST_WORD = 40 };

static gboolean
same_letter (char a, char b)
{
  return g_ascii_tolower (a) == g_ascii_tolower (b);
}

guint
suggest_distance (const char *a, const char *b)
{
  gsize rows = strlen (a), columns = strlen (b);
  if (rows > LONGEST_WORD || columns > LONGEST_WORD)
    return LONGEST_WORD;

  guint edits[LONGEST_WORD + 1][LONGEST_WORD + 1];
  for (gsize i = 0; i <= rows; i++) {
    for (gsize j = 0; j <= columns; j++) {
      if (i == 0 || j == 0) {
        edits[i][j] = i + j;
        continue;
      }
      guint least = edits[i - 1][j - 1] + !same_letter (a[i - 1], b[j - 1]);
      least = MIN (least, edits[i - 1][j] + 1);
      least = MIN (least, edits[i][j - 1] + 1);
      if (i > 1 && j > 1 && same_letter (a[i - 1], b[j - 2]) && same_letter (a[i - 2], b[j - 1]))
        least = MIN (least, edits[i - 2][j - 2] + 1);
      edits[i][j] = least;
    }
  }
  return edits[rows][columns];
}

const char *
suggest_nearest (const char *word, const char *const *candidates)
{
  const char *nearest = NULL;
  gsize too_far = strlen (word) <= 4 ? 2 : 3;
  for (; *candidates; candidates++) {
    guint distance = suggest_distance (word, *candidates);
    if (strlen (word) >= 3 && g_str_has_prefix (*candidates, word))
      distance = MIN (distance, 1);
    if (distance < too_far) {
      too_far = distance;
      nearest = *candidates;
    }
  }
  return nearest;
}

char *
suggest_fix (const char *word, const char *const *candidates)
{
  const char *nearest = suggest_nearest (word, candidates);
  if (nearest)
    return g_strdup_printf ("Did you mean '%s'?", nearest);
  g_autoptr (Strings) strings = strings_new ();
  return g_strdup_printf (
      "Use %s.", strings_list (strings, candidates, g_strv_length ((char **) candidates), "or"));
}
