#include "cli/help.h"

#include "base/strings.h"

/* Escapes TEXT for roff, in ASCII. Hyphens and quotes stay plain ones, so that they can be pasted
 * into a shell. */
static const char *
escape (Strings *strings, const char *text)
{
  static const char *const specials[128]
      = { ['\\'] = "\\e",  ['-'] = "\\-",   ['\''] = "\\(aq", ['"'] = "\\(dq",
          ['`'] = "\\(ga", ['~'] = "\\(ti", ['^'] = "\\(ha" };
  GString *escaped = g_string_new (NULL);
  for (const char *at = text; *at; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);
    if (c == '.' && (at == text || at[-1] == '\n'))
      g_string_append (escaped, "\\&");
    if (c >= G_N_ELEMENTS (specials))
      g_string_append_printf (escaped, "\\[u%04X]", c);
    else if (specials[c])
      g_string_append (escaped, specials[c]);
    else
      g_string_append_c (escaped, (char) c);
  }
  return strings_take (strings, g_string_free (escaped, FALSE));
}

/* The names of the commands that take GROUP. */
static GPtrArray *
takers_of (const OptionGroup *group, const Usage *const *commands)
{
  GPtrArray *names = g_ptr_array_new ();
  for (; *commands; commands++) {
    g_autoptr (GPtrArray) groups = usage_groups (*commands);
    if (g_ptr_array_find (groups, group, NULL))
      g_ptr_array_add (names, (gpointer) (*commands)->name);
  }
  return names;
}

static void
write_options (const OptionGroup *group, Strings *strings, FILE *out)
{
  for (const Option *option = group->options; option->name; option++) {
    if (!option->help)
      continue;
    fputs (".TP\n", out);
    if (option->letter)
      fprintf (out, "\\fB\\-%c\\fR, ", option->letter);
    fprintf (out, "\\fB\\-\\-%s\\fR", escape (strings, option->name));
    if (option->type != OPTION_SWITCH)
      fprintf (out, " \\fI%s\\fR", escape (strings, option_argument (option, strings)));
    fprintf (out, "\n%s\n", escape (strings, option_help (option, strings)));
  }
}

static void
add_flags (const Usage *usage, const OptionGroup *group, Strings *strings, GPtrArray *flags)
{
  for (const Option *option = group->options; option->name; option++) {
    if (usage_offers (usage, option))
      g_ptr_array_add (flags, (gpointer) strings_printf (strings, "--%s", option->name));
  }
}

static const char *
escape_list (Strings *strings, const GPtrArray *words)
{
  return escape (strings,
                 strings_list (strings, (const char *const *) words->pdata, words->len, "and"));
}

/* Options that other commands take too are only named here, and their groups added to SHARED. */
static void
write_command (const Usage *command, const Usage *const *commands, GPtrArray *shared, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  fprintf (out, ".SS \"plytree %s%s%s\"\n", escape (strings, command->name),
           *command->operands ? " " : "", escape (strings, command->operands));
  fprintf (out, "%c%s.\n", g_ascii_toupper (command->summary[0]),
           escape (strings, command->summary + 1));
  fprintf (out, ".PP\n.RS 4\n.EX\n%s\n.EE\n.RE\n", escape (strings, command->examples));

  g_autoptr (GPtrArray) flags = g_ptr_array_new ();
  g_autoptr (GPtrArray) groups = usage_groups (command);
  for (guint i = 0; i < groups->len; i++) {
    const OptionGroup *group = groups->pdata[i];
    g_autoptr (GPtrArray) takers = takers_of (group, commands);
    guint named = flags->len;
    if (takers->len == 1)
      write_options (group, strings, out);
    else
      add_flags (command, group, strings, flags);
    if (flags->len > named && !g_ptr_array_find (shared, group, NULL))
      g_ptr_array_add (shared, (gpointer) group);
  }
  if (flags->len > 0)
    fprintf (out, ".PP\nShared options: %s.\n", escape_list (strings, flags));
  if (command->details)
    fprintf (out, ".PP\n.EX\n%s\n.EE\n", escape (strings, command->details));
}

void
roff_write_commands (const Usage *const *commands, FILE *out)
{
  g_autoptr (GPtrArray) shared = g_ptr_array_new ();
  fputs (".SH COMMANDS\n", out);
  for (const Usage *const *command = commands; *command; command++)
    write_command (*command, commands, shared, out);

  g_autoptr (Strings) strings = strings_new ();
  fputs (".SH SHARED OPTIONS\n", out);
  for (guint i = 0; i < shared->len; i++) {
    const OptionGroup *group = g_ptr_array_index (shared, i);
    g_autoptr (GPtrArray) takers = takers_of (group, commands);
    fprintf (out, ".SS \"%s\"\nFor %s.\n",
             escape (strings, group->title ? group->title : "More options"),
             escape_list (strings, takers));
    write_options (group, strings, out);
  }
}
