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
static void
add_word (GString *line, const char *word)
{
  gboolean is_plain = *word != '\0';
  for (const char *p = word; *p; p++)
    is_plain &= g_ascii_isalnum (*p) || strchr ("-_.,:/=@", *p);
  g_autofree char *quoted = is_plain ? NULL : g_strdelimit (g_shell_quote (word), "\n\r", ' ');
  g_string_append_printf (line, " %s", is_plain ? word : quoted);
}

void
line_add (GString *line, const char *name, const char *value)
{
  g_string_append_printf (line, "%s--%s", line->len > 0 ? " " : "", name);
  if (value)
    add_word (line, value);
}

/* TEXT is the one at INDEX among the values of OPTION. */
static void
add_value (GString *line, const Option *option, const char *text, guint index)
{
  if (option->type == OPTION_PAIR && index % 2 == 1)
    add_word (line, text);
  else
    line_add (line, option->name, option->type == OPTION_SWITCH ? NULL : text);
}

void
line_add_group (GString *line, const Options *options, const OptionGroup *group)
{
  for (const Option *option = group->options; option->name; option++) {
    for (guint i = 0; option_text (option, options, i); i++)
      add_value (line, option, option_text (option, options, i), i);
  }
}

char *
request_to_line (const Request *request)
{
  GString *line = g_string_new (NULL);
  for (guint i = 0, paired = 0; i < request->values->len; i++) {
    const OptionValue *value = &g_array_index (request->values, OptionValue, i);
    add_value (line, value->option, value->text, paired);
    paired += value->option->type == OPTION_PAIR;
  }
  return g_string_free (line, FALSE);
}
