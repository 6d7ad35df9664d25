#include "cli/help.h"

enum { OPTION_COLUMN = 26 };

static void
write_examples (const char *examples, FILE *out)
{
  g_auto (GStrv) lines = g_strsplit (examples, "\n", -1);
  fputs ("\nExamples:\n", out);
  for (char **line = lines; *line; line++)
    fprintf (out, "  %s\n", *line);
}

void
help_write_overview (const Usage *const *commands, FILE *out)
{
  fputs ("plytree traces game-tree searches and draws them.\n", out);
  write_examples (
      "plytree alphabeta --tree '[[3, 12, 8], [2, 4, 6], [14, 5, 2]]' --steps -o key.png\n"
      "plytree minimax --game tictactoe --board 'XO./.X./O.X' -o tree.pdf",
      out);
  fputs ("\nUsage: plytree COMMAND [INPUT] [OPTIONS]\n\nCommands:\n", out);
  for (; *commands; commands++)
    fprintf (out, "  %-14s%s\n", (*commands)->name, (*commands)->summary);
  fputs ("\n'plytree COMMAND --help' lists a command's options, and 'man plytree' those of all.\n"
         "'plytree --version' gives the version.\n",
         out);
}

static void
write_option (const Option *option, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GString) form = g_string_new (NULL);
  if (option->letter)
    g_string_printf (form, "-%c, ", option->letter);
  g_string_append_printf (form, "--%s %s", option->name, option_argument (option, strings));
  if (form->len >= OPTION_COLUMN)
    fprintf (out, "  %s\n  %*s%s\n", form->str, OPTION_COLUMN, "", option_help (option, strings));
  else
    fprintf (out, "  %-*s%s\n", OPTION_COLUMN, form->str, option_help (option, strings));
}

void
help_write_command (const Usage *command, FILE *out)
{
  fprintf (out, "plytree %s: %s\n", command->name, command->summary);
  write_examples (command->examples, out);
  fprintf (out, "\nUsage: plytree %s %s%s[OPTIONS]\n", command->name, command->operands,
           *command->operands ? " " : "");
  g_autoptr (GPtrArray) groups = usage_groups (command);
  for (guint i = 0; i < groups->len; i++) {
    const OptionGroup *group = groups->pdata[i];
    if (group->title)
      fprintf (out, "\n%s:\n", group->title);
    for (const Option *option = group->options; option->name; option++) {
      if (usage_offers (command, option))
        write_option (option, out);
    }
  }
  if (command->details)
    fprintf (out, "\n%s\n", command->details);
}
