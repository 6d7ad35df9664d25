#include "base/request-line.h"

static gboolean
looks_like_option (const char *word)
{
  return g_str_equal (word, "-o") || (g_str_has_prefix (word, "--") && g_ascii_isalpha (word[2]));
}

/* Takes the option at *WORDS, and leaves *WORDS at the last of its values. */
static gboolean
take_option (Request *request, char ***words, GError **error)
{
  const char *attached = g_str_has_prefix (**words, "--") ? strchr (**words, '=') : NULL;
  g_autofree char *flag = attached ? g_strndup (**words, attached - **words) : g_strdup (**words);
  const Option *option = usage_find_option (request->usage, flag, error);
  if (!option
      || ((attached || option->type == OPTION_SWITCH)
          && !request_set (request, flag, attached ? attached + 1 : NULL, error)))
    return FALSE;
  for (guint i = attached != NULL; i < option_arity (option); i++) {
    const char *value = *++*words;
    if (!request_set (request, flag, value && !looks_like_option (value) ? value : NULL, error))
      return FALSE;
  }
  return TRUE;
}

gboolean
request_read_words (Request *request, char **words, GError **error)
{
  request->operands
      = g_renew (char *, request->operands, request->operand_count + g_strv_length (words) + 1);
  for (gboolean options_ended = FALSE; *words; words++) {
    if (options_ended || (*words)[0] != '-' || !(*words)[1]) {
      request->operands[request->operand_count++] = g_strdup (*words);
      request->operands[request->operand_count] = NULL;
    } else if (g_str_equal (*words, "--")) {
      options_ended = TRUE;
    } else if (!take_option (request, &words, error)) {
      return FALSE;
    }
  }
  return TRUE;
}

gboolean
request_read_line (Request *request, const char *line, GError **error)
{
  /* GLib refuses a line without words, so the command's name goes first. */
  g_autofree char *command = g_strconcat (request->usage->name, " ", line, NULL);
  g_auto (GStrv) words = NULL;
  if (!g_shell_parse_argv (command, NULL, &words, NULL))
    return fail (error, "the options '%s' have a quote that is never closed", line);
  return request_read_words (request, words + 1, error);
}

/* Files keep a request on one line, so a line end in WORD becomes a space. */
static char *
quote_if_needed (const char *word)
{
  gboolean is_plain = *word != '\0';
  for (const char *p = word; *p; p++)
    is_plain &= g_ascii_isalnum (*p) || strchr ("-_.,:/=@", *p);
  return is_plain ? g_strdup (word) : g_strdelimit (g_shell_quote (word), "\n\r", ' ');
}

char *
request_to_line (const Request *request)
{
  GString *line = g_string_new (NULL);
  for (guint i = 0, owed = 0; i < request->values->len; i++) {
    const OptionValue *value = &g_array_index (request->values, OptionValue, i);
    g_autofree char *word = quote_if_needed (value->text);
    if (owed == 0) {
      g_string_append_printf (line, "%s--%s", i ? " " : "", value->option->name);
      owed = option_arity (value->option);
    }
    if (owed > 0) {
      g_string_append_printf (line, " %s", word);
      owed--;
    }
  }
  return g_string_free (line, FALSE);
}
