#include "base/options.h"

#include "base/error.h"
#include "base/scan.h"
#include "base/suggest.h"

static const OptionGroup printing_options
    = { NULL,
        OPTIONS ({ "to", FIELD (to), "FORMAT",
                   .help = "print what -o would write in this format, instead of the text" }) };

static gboolean
has_output (const OptionGroup *group)
{
  const Option *option = group->options;
  while (option && option->name && option->letter != 'o')
    option++;
  return option && option->name;
}

GPtrArray *
usage_groups (const Usage *usage)
{
  GPtrArray *groups = g_ptr_array_new ();
  for (const OptionGroup *const *group = usage->groups; *group; group++) {
    if ((*group)->expand)
      (*group)->expand (groups);
    else
      g_ptr_array_add (groups, (gpointer) *group);
    if (has_output (*group))
      g_ptr_array_add (groups, (gpointer) &printing_options);
  }
  return groups;
}

GPtrArray *
usage_options (const Usage *usage)
{
  g_autoptr (GPtrArray) groups = usage_groups (usage);
  GPtrArray *options = g_ptr_array_new ();
  for (guint i = 0; i < groups->len; i++) {
    for (const Option *option = ((const OptionGroup *) groups->pdata[i])->options; option->name;
         option++)
      g_ptr_array_add (options, (gpointer) option);
  }
  return options;
}

const Option *
usage_find_option (const Usage *usage, const char *name, GError **error)
{
  g_autoptr (GPtrArray) options = usage_options (usage);
  g_autofree const char **names = g_new0 (const char *, options->len + 2);
  const char *bare = name + strspn (name, "-");
  for (guint i = 0; i < options->len; i++) {
    const Option *option = options->pdata[i];
    if (bare == name + 1 ? bare[0] && bare[0] == option->letter && !bare[1]
                         : bare - name <= 2 && g_str_equal (bare, option->name))
      return option;
    names[i] = option->name;
  }
  names[options->len] = "help";
  const char *nearest = suggest_nearest (bare, names);
  if (bare == name) /* as a link spells it */
    return fail_null (error, "this has no setting '%s'%s%s%s", name,
                      nearest ? "\nDid you mean '" : "", nearest ? nearest : "",
                      nearest ? "'?" : "");
  if (nearest)
    return fail_null (error, "%s has no option %s\nDid you mean --%s?", usage->name, name, nearest);
  return fail_null (error, "%s has no option %s\nSee 'plytree %s --help'.", usage->name, name,
                    usage->name);
}

gboolean
usage_is_idle (const Usage *usage, const Option *option)
{
  return usage->idle && span_is_among (span_of (option->name), usage->idle);
}

gboolean
usage_offers (const Usage *usage, const Option *option)
{
  return option->help && !usage_is_idle (usage, option);
}

guint
option_arity (const Option *option)
{
  return option->type == OPTION_SWITCH ? 0 : option->type == OPTION_PAIR ? 2 : 1;
}

gboolean
option_is_repeatable (const Option *option)
{
  return option->type >= OPTION_TEXTS;
}

const char *
option_choice (const Option *option, gsize index)
{
  return option->choices ? option->choices[index] : option->choice ? option->choice (index) : NULL;
}

gboolean
option_is_menu (const Option *option)
{
  return option->type == OPTION_CHOICE || (option->type == OPTION_TEXT && option->choices);
}

static const char *
join_choices (const Option *option, const char *separator, Strings *strings)
{
  GString *text = g_string_new (NULL);
  for (gsize i = 0; option_choice (option, i); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? separator : "", option_choice (option, i));
  return strings_take (strings, g_string_free (text, FALSE));
}

const char *
option_argument (const Option *option, Strings *strings)
{
  return option->argument ? option->argument : join_choices (option, "|", strings);
}

const char *
option_help (const Option *option, Strings *strings)
{
  const char *usual = option->usual ? option->usual : option_choice (option, 0);
  GString *help = g_string_new (option->help);
  g_string_replace (help, "{}", join_choices (option, ", ", strings), 1);
  if (usual)
    g_string_replace (help, "()", strings_printf (strings, "(%s)", usual), 1);
  return strings_take (strings, g_string_free (help, FALSE));
}

const char **
choices_list (const char *(*choice) (gsize index))
{
  GPtrArray *words = g_ptr_array_new ();
  do
    g_ptr_array_add (words, (gpointer) choice (words->len));
  while (words->pdata[words->len - 1]);
  return (const char **) g_ptr_array_free (words, FALSE);
}
