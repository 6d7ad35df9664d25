#include "cli/help.h"

#include "api/example-files.h"

static void
offer (const char *word, const char *meaning, FILE *out)
{
  fprintf (out, "%s\t%s\n", word, meaning);
}

static void
offer_commands (const Usage *const *commands, FILE *out)
{
  fputs ("words\n", out);
  for (; *commands; commands++)
    offer ((*commands)->name, (*commands)->summary, out);
}

static void
offer_options (const Usage *usage, FILE *out)
{
  g_autoptr (GPtrArray) options = usage_options (usage);
  g_autoptr (Strings) strings = strings_new ();
  fputs ("words\n", out);
  for (guint i = 0; i < options->len; i++) {
    const Option *option = g_ptr_array_index (options, i);
    if (!usage_offers (usage, option))
      continue;
    fprintf (out, "--%s\t%s\n", option->name, option_help (option, strings));
    if (option->letter)
      fprintf (out, "-%c\t%s\n", option->letter, option->help);
  }
  offer ("--help", "examples and options", out);
}

/* Capitals stand for something to fill in, except for the players X and O. */
static gboolean
is_literal (const char *word)
{
  return !strpbrk (word, G_CSET_A_2_Z) || g_str_equal (word, "X") || g_str_equal (word, "O");
}

static void
offer_values (const Option *option, FILE *out)
{
  const char *argument = option->argument ? option->argument : "";
  fputs (strstr (argument, "FILE") || strstr (argument, "DIR") ? "files\n" : "words\n", out);
  g_auto (GStrv) alternatives = g_strsplit (argument, "|", -1);
  for (char **word = alternatives; *word; word++) {
    if (is_literal (*word))
      offer (*word, "", out);
  }
  for (gsize i = 0; !strchr (argument, '|') && option_choice (option, i); i++)
    offer (option_choice (option, i), "", out);
}

static void
offer_operands (const Usage *command, FILE *out)
{
  gboolean takes_path
      = strstr (command->operands, "INPUT") || strstr (command->operands, "POSITION");
  fputs (takes_path ? "files\n" : "words\n", out);
  for (gsize i = 0; command->operand_choice && command->operand_choice (i); i++)
    offer (command->operand_choice (i), "", out);
  for (const Example *example = example_files;
       example->path && strstr (command->operands, "EXAMPLE"); example++) {
    g_autofree char *description = example_describe (example);
    offer (example_name (example), description, out);
  }
}

/* The option that WORD names, as in "--depth" or "--depth=3"; or NULL. */
static const Option *
find_option (const Usage *command, const char *word)
{
  g_autofree char *flag = g_strndup (word, strcspn (word, "="));
  return *word == '-' ? usage_find_option (command, flag, NULL) : NULL;
}

/* WORDS follow the command's name. */
static void
complete_arguments (const Usage *command, char **words, FILE *out)
{

  const Option *open = NULL;
  guint owed = 0; /* arguments, to the open option */
  for (; words[1]; words++) {
    if (owed > 0)
      owed--;
    else if ((open = find_option (command, *words)) && open->type != OPTION_SWITCH)
      owed = option_arity (open) - (strchr (*words, '=') != NULL);
  }
  if (owed == 0)
    open = strchr (*words, '=') ? find_option (command, *words) : NULL;

  if (open && open->type != OPTION_SWITCH)
    offer_values (open, out);
  else if (**words == '-')
    offer_options (command, out);
  else
    offer_operands (command, out);
}

void
complete_write (const Usage *const *commands, char **words, FILE *out)
{
  guint count = g_strv_length (words);
  if (count < 2 || (count == 2 && g_str_equal (words[0], "help"))) {
    offer_commands (commands, out);
    if (count == 1 && words[0][0] == '-') {
      offer ("--help", "the commands", out);
      offer ("--version", "the version", out);
    }
    return;
  }
  while (*commands && !g_str_equal ((*commands)->name, words[0]))
    commands++;
  if (*commands)
    complete_arguments (*commands, words + 1, out);
  else
    fputs ("words\n", out);
}
