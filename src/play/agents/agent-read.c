/* The list of agents, and reading "name:key=value,…". */
#include "play/agents/agent.h"

#include "base/options.h"
#include "base/suggest.h"

static const AgentType *const agents[]
    = { &human_agent,     &random_agent,    &greedy_agent, &minimax_agent,
        &alphabeta_agent, &deepening_agent, &solver_agent, &mcts_agent,
        &guided_agent,    &hybrid_agent,    &gtp_agent,    &exec_agent };

const char *const switch_names[] = { "off", "on", NULL };

const AgentType *
agent_type_at (gsize index)
{
  return index < G_N_ELEMENTS (agents) ? agents[index] : NULL;
}

const char *
agent_type_name (gsize index)
{
  return index < G_N_ELEMENTS (agents) ? agents[index]->name : NULL;
}

static const AgentType *
find_type (Span name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (agents); i++) {
    if (span_is (name, agents[i]->name))
      return agents[i];
  }
  return span_is (name, "alpha-beta") ? &alphabeta_agent : NULL;
}

static gpointer
fail_unknown (Span name, GError **error)
{
  g_autofree const char **names = choices_list (agent_type_name);
  g_autofree char *fix = suggest_fix (span_brief (name).text, names);
  return fail_null_at (name, error, "unknown agent '%s'\n%s", span_brief (name).text, fix);
}

static GArray *
usual_choices (const AgentType *type)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (SettingValue));
  for (int table = 0; table < MOST_SETTING_TABLES && type->settings[table]; table++) {
    for (const Setting *setting = type->settings[table]; setting->name; setting++)
      g_array_append_vals (choices, &(SettingValue){ setting, .number = setting->usual }, 1);
  }
  return choices;
}

/* Some courses call the exploration constant alpha. */
static Span
usual_key (Span key)
{
  return span_is (key, "alpha") ? span_of ("explore") : key;
}

static SettingValue *
find_choice (const GArray *choices, Span key)
{
  for (guint i = 0; i < choices->len; i++) {
    if (span_is (usual_key (key), g_array_index (choices, SettingValue, i).setting->name))
      return &g_array_index (choices, SettingValue, i);
  }
  return NULL;
}

double
agent_number (const Agent *agent, const char *name)
{
  const SettingValue *choice = find_choice (agent->choices, span_of (name));
  return choice ? choice->number : 0;
}

Span
agent_text (const Agent *agent, const char *name)
{
  const SettingValue *choice = find_choice (agent->choices, span_of (name));
  return choice ? choice->text : (Span){ 0 };
}

/* Takes "key=value". A value runs on over commas up to the next key, as in eval=lines:1,3. */
static Span
take_setting (Span *rest)
{
  Span setting = span_take_until (rest, ',');
  for (Span after = *rest; !span_is_empty (after); *rest = after) {
    Span more = span_take_until (&after, ',');
    if (g_ascii_isalpha (*span_trim (more).start))
      break;
    setting.end = more.end;
  }
  return setting;
}

static gboolean
fail_unknown_key (const Agent *agent, Span key, GError **error)
{
  if (agent->choices->len == 0)
    return fail_at (key, error, "%s takes no options", agent->type->name);
  g_autofree const char **names = g_new0 (const char *, agent->choices->len + 1);
  for (guint i = 0; i < agent->choices->len; i++)
    names[i] = g_array_index (agent->choices, SettingValue, i).setting->name;
  g_autofree char *fix = suggest_fix (span_brief (key).text, names);
  return fail_at (key, error, "%s has no option '%s'\n%s", agent->type->name, span_brief (key).text,
                  fix);
}

static gboolean
read_number (SettingValue *choice, GError **error)
{
  const Setting *setting = choice->setting;
  guint whole = 0;
  if (setting->kind == SETTING_TEXT)
    return TRUE;
  if (setting->kind == SETTING_REAL)
    return number_parse_real (choice->text, setting->name, setting->least, setting->most,
                              &choice->number, error);
  if (setting->choices == switch_names
      && (span_is (choice->text, "0") || span_is (choice->text, "1")))
    whole = span_is (choice->text, "1");
  else if (!(setting->kind == SETTING_CHOICE
                 ? span_to_choice (choice->text, "choice", setting->choices, &whole, error)
                 : span_to_count (choice->text, setting->name, (guint) setting->least,
                                  (guint) setting->most, &whole, error)))
    return FALSE;
  choice->number = whole;
  return TRUE;
}

static gboolean
read_settings (Agent *agent, GError **error)
{
  for (Span rest = agent->arguments; !span_is_empty (rest);) {
    Span value = take_setting (&rest), key = span_trim (span_take_until (&value, '='));
    SettingValue *choice = find_choice (agent->choices, key);
    if (!choice)
      return fail_unknown_key (agent, key, error);
    if (span_is_given (choice->text))
      return fail_at (key, error, "%s is given twice", choice->setting->name);
    choice->text = span_trim (value);
    if (span_is_empty (choice->text))
      return fail_at (key, error, "%s needs a value\nWrite %s=VALUE.", choice->setting->name,
                      choice->setting->name);
    if (!read_number (choice, error))
      return FALSE;
  }
  return TRUE;
}

Agent *
agent_new (const char *label, const char *text, const Game *game, GError **error)
{
  g_autoptr (Agent) agent = g_new0 (Agent, 1);
  agent->source = source_from_bytes (label, text, strlen (text), error);
  if (!agent->source)
    return NULL;
  agent->arguments = source_span (agent->source);
  Span name = span_trim (span_take_until (&agent->arguments, ':'));
  const AgentType *type = agent->type = find_type (name);
  if (!type)
    return fail_unknown (name, error);
  agent->choices = usual_choices (type);
  agent->game = game_copy (game);
  return (type->takes_command || read_settings (agent, error))
                 && (!type->prepare || type->prepare (agent, error))
             ? g_steal_pointer (&agent)
             : NULL;
}

void
agent_free (Agent *agent)
{
  if (agent->shared)
    agent->type->free_shared (agent->shared);
  g_clear_pointer (&agent->game, game_free);
  g_clear_pointer (&agent->choices, g_array_unref);
  g_clear_pointer (&agent->source, source_free);
  g_free (agent->nickname);
  g_free (agent);
}

static const AgentType *
type_of (const char *text)
{
  Span rest = span_of (text);
  return find_type (span_trim (span_take_until (&rest, ':')));
}

gboolean
agent_text_is_known (const char *text)
{
  return type_of (text) != NULL;
}

gboolean
agent_text_takes (const char *text, const char *name)
{
  const AgentType *type = type_of (text);
  g_autoptr (GArray) choices = type ? usual_choices (type) : NULL;
  return choices && find_choice (choices, span_of (name));
}

char *
agent_text_with (const char *text, const char *name, const char *value)
{
  Span rest = span_of (text), type = span_take_until (&rest, ':');
  GString *changed = g_string_append_c (g_string_new_len (type.start, type.end - type.start), ':');
  while (!span_is_empty (rest)) {
    Span setting = take_setting (&rest), after = setting;
    if (!span_is (usual_key (span_trim (span_take_until (&after, '='))),
                  usual_key (span_of (name)).start))
      g_string_append_c (g_string_append_len (changed, setting.start, setting.end - setting.start),
                         ',');
  }
  g_string_append_printf (changed, "%s=%s", name, value);
  return g_string_free (changed, FALSE);
}
