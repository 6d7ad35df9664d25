/* The engine's own tables as JSON, so that a new method, option or agent appears in the
 * page by itself. */
#include "methods/catalogue.h"

#include "api/page/outputs.h"

#include "play/agents/agent.h"

/* What a group's options are about, which decides where the page shows them. */
static const char *
role_of (const Method *method, const OptionGroup *group)
{
  for (const OptionGroup *const *own = method->conventions; *own; own++) {
    if (group == *own)
      return "convention";
  }
  return group == &tree_options       ? "input"
         : group == &position_options ? "position"
         : group == &steps_options    ? "steps"
         : group == &view_options     ? "view"
         : group == &look_options     ? "look"
         : group == &output_options   ? "output"
                                      : "method";
}

/* Each choice is a pair of its word and its label. LABELS is NULL if the words will do. */
static void
write_choices (Json *json, const char *const *words, const char *const *labels)
{
  json_open_array (json, "choices");
  for (gsize i = 0; words[i]; i++) {
    json_open_array (json, NULL);
    json_string (json, NULL, words[i]);
    json_string (json, NULL, labels ? labels[i] : words[i]);
    json_close_array (json);
  }
  json_close_array (json);
}

static void
write_option (Json *json, const Option *option, const char *role)
{
  json_open_object (json, NULL);
  json_string (json, "name", option->name);
  json_string (json, "label", option->label);
  json_string (json, "role", role);
  json_integer (json, "arity", option_arity (option));
  json_string (json, "usual",
               option->usual             ? option->usual
               : option_is_menu (option) ? option->choices[0]
                                         : NULL);
  json_string (json, "otherwise", option->otherwise);
  json_string (json, "form",
               option->labels && option->type == OPTION_CHOICE_SET ? "omissions"
               : option->form == FORM_INTERVAL                     ? "interval"
                                                                   : NULL);
  json_boolean (json, "isRepeatable", option_is_repeatable (option));
  if (option_is_menu (option) || option->labels)
    write_choices (json, option->choices, option->labels);
  json_close_object (json);
}

static void
write_options (Json *json, const Method *method)
{
  json_open_array (json, "options");
  for (const OptionGroup *const *group = method->usage.groups; *group; group++) {
    for (const Option *option = (*group)->options; option->name; option++) {
      if (usage_offers (&method->usage, option))
        write_option (json, option, role_of (method, *group));
    }
  }
  json_close_array (json);
}

static void
write_methods (Json *json)
{
  json_open_array (json, "methods");
  for (gsize i = 0; method_at (i); i++) {
    json_open_object (json, NULL);
    json_string (json, "name", method_at (i)->usage.name);
    json_string (json, "title", method_at (i)->title);
    json_boolean (json, "isMarked", method_at (i)->parts != 0);
    write_options (json, method_at (i));
    json_close_object (json);
  }
  json_close_array (json);
}

/* What the page calls an agent or one of its settings. */
static const char *
plain_name (const char *name)
{
  static const char *const names[][2] = { { "random", "Random moves" },
                                          { "greedy", "One move ahead" },
                                          { "minimax", "Minimax" },
                                          { "alphabeta", "Alpha-beta" },
                                          { "deepening", "Iterative deepening" },
                                          { "solver", "Perfect play" },
                                          { "mcts", "Monte Carlo tree search" },
                                          { "depth", "Moves ahead" },
                                          { "eval", "Evaluation" },
                                          { "ties", "Among equal moves, take" },
                                          { "time", "Seconds for a move" },
                                          { "nodes", "Positions for a move" },
                                          { "rollouts", "Playouts for a move" },
                                          { "explore", "Exploration constant" },
                                          { "expand", "Children added at a time" } };
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    if (g_str_equal (name, names[i][0]))
      return names[i][1];
  }
  return name;
}

static void
write_setting (Json *json, const Setting *setting, Strings *strings)
{
  json_open_object (json, NULL);
  json_string (json, "name", setting->name);
  json_integer (json, "arity", 1);
  if (setting->choices)
    write_choices (json, setting->choices, NULL);
  json_string (json, "label", plain_name (setting->name));
  json_string (json, "otherwise",
               setting->usual > 0              ? NULL
               : setting->kind == SETTING_TEXT ? "the game’s own"
                                               : "no limit");
  json_string (json, "usual",
               setting->choices     ? setting->choices[(guint) setting->usual]
               : setting->usual > 0 ? strings_printf (strings, "%g", setting->usual)
                                    : NULL);
  json_close_object (json);
}

/* Those that can play tic-tac-toe, and so any game but Go. */
static void
write_agents (Json *json, Strings *strings)
{
  g_autoptr (Problem) trial = problem_from_text ("game: tictactoe\ndepth: 1\n", NULL);
  json_open_array (json, "agents");
  for (gsize i = 0; agent_type_at (i); i++) {
    const AgentType *type = agent_type_at (i);
    g_autoptr (Agent) agent
        = type->decide ? agent_new ("agent", type->name, trial->game, NULL) : NULL;
    if (!agent)
      continue;
    json_open_object (json, NULL);
    json_string (json, "name", type->name);
    json_string (json, "title", plain_name (type->name));
    json_open_array (json, "settings");
    for (guint j = 0; j < agent->choices->len; j++)
      write_setting (json, g_array_index (agent->choices, SettingValue, j).setting, strings);
    json_close_array (json);
    json_close_object (json);
  }
  json_close_array (json);
}

gboolean
write_catalogue (Job *job G_GNUC_UNUSED, FILE *out, GError **error G_GNUC_UNUSED)
{
  g_autoptr (Strings) strings = strings_new ();
  Json json = { .stream = out };
  json_open_object (&json, NULL);
  write_methods (&json);
  json_gallery (&json);
  write_agents (&json, strings);
  json_close_object (&json);
  return TRUE;
}

gboolean
write_styles (Job *job G_GNUC_UNUSED, FILE *out, GError **error G_GNUC_UNUSED)
{
  page_write_styles (THEME_LIGHT, out);
  return TRUE;
}
