#include "cli/complete.h"

#include "cli/example-files.h"
#include "figure/view.h"
#include "games/catalogue.h"
#include "methods/depth-first/marking/reference.h"
#include "play/agents/agent.h"

/* Options with too many values for their line of --help to spell out as "this|that". */
static const struct {
  const char *option;
  const char *const *values;
} long_lists[] = { { "show", annotation_names },
                   { "hide", annotation_names },
                   { "exposes", misconception_names + 1 } };

static void
offer (const char *word, const char *meaning, FILE *out)
{
  fprintf (out, "%s\t%s\n", word, meaning);
}

static void
offer_commands (const Command *const *commands, FILE *out)
{
  fputs ("words\n", out);
  for (; *commands; commands++)
    offer ((*commands)->name, (*commands)->summary, out);
}

static void
offer_options (const GPtrArray *options, FILE *out)
{
  fputs ("words\n", out);
  for (guint i = 0; i < options->len; i++) {
    const Option *option = g_ptr_array_index (options, i);
    if (option->help)
      fprintf (out, "--%s\t%s\n", option->name, option->help);
    if (option->help && option->letter)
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
  gboolean takes_path = strstr (option->argument, "FILE") || strstr (option->argument, "DIR");
  fputs (takes_path ? "files\n" : "words\n", out);
  g_auto (GStrv) alternatives = g_strsplit (option->argument, "|", -1);
  for (char **word = alternatives; *word; word++) {
    if (is_literal (*word))
      offer (*word, "", out);
  }
  for (gsize i = 0; g_str_equal (option->argument, "GAME") && game_example (i); i++)
    offer (game_example (i), "", out);
  for (gsize i = 0; i < G_N_ELEMENTS (long_lists); i++) {
    for (const char *const *value = long_lists[i].values;
         *value && g_str_equal (long_lists[i].option, option->name); value++)
      offer (*value, "", out);
  }
}

static void
offer_operands (const Command *command, FILE *out)
{
  gboolean takes_path
      = strstr (command->operands, "INPUT") || strstr (command->operands, "POSITION");
  gboolean takes_agent = strstr (command->operands, "AGENT") || strstr (command->operands, "FIRST");
  fputs (takes_path ? "files\n" : "words\n", out);
  for (gsize i = 0; takes_agent && agent_type_name (i); i++)
    offer (agent_type_name (i), "", out);
  for (const Example *example = example_files; example->path && command == &examples_command;
       example++) {
    g_autofree char *description = example_describe (example);
    offer (example_name (example), description, out);
  }
}

/* WORDS follow the command's name. */
static void
complete_arguments (const Command *command, char **words, FILE *out)
{
  g_autoptr (GPtrArray) options = options_gather (command->groups);
  const Option *open = NULL;
  guint owed = 0; /* arguments, to the open option */
  for (; words[1]; words++) {
    if (owed > 0)
      owed--;
    else if ((open = options_find (options, *words)) && open->argument)
      owed = option_arity (open) - (strchr (*words, '=') != NULL);
  }
  if (owed == 0)
    open = strchr (*words, '=') ? options_find (options, *words) : NULL;

  if (open && open->argument)
    offer_values (open, out);
  else if (**words == '-')
    offer_options (options, out);
  else
    offer_operands (command, out);
}

void
complete_write (const Command *const *commands, char **words, FILE *out)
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
