/* Agents: the ways to choose a move, each behind one table. */
#pragma once

#include "play/agents/turn.h"
#include "play/go/referee.h"

typedef enum { SETTING_WHOLE, SETTING_REAL, SETTING_CHOICE, SETTING_TEXT } SettingKind;

/* One key of "name:key=value,…". */
typedef struct {
  const char *name;
  SettingKind kind;
  double usual, least, most;
  const char *const *choices;
} Setting;

extern const char *const switch_names[];

// clang-format off
#define SWITCH(name, usual) { name, SETTING_CHOICE, usual, .choices = switch_names }
#define WHOLE(name, usual, least, most) { name, SETTING_WHOLE, usual, least, most, NULL }
#define REAL(name, usual, least, most) { name, SETTING_REAL, usual, least, most, NULL }
#define TEXT(name) { name, .kind = SETTING_TEXT }
#define NO_MORE_SETTINGS { .name = NULL }
// clang-format on
#define TIME_SETTING REAL ("time", 0, 0.0001, 1e6)

typedef struct Agent Agent;

/* An agent in one game. */
typedef struct {
  const Agent *agent;
  gpointer state; /* the agent's own; NULL at first */
} Player;

enum { MOST_SETTING_TABLES = 4 };

typedef struct {
  const char *name;
  const Setting *settings[MOST_SETTING_TABLES];

  /* NULL for a human. DECISION starts out with no move, which is how it stays if TURN is called
   * off. */
  void (*decide) (Player *player, const Turn *turn, Decision *decision);

  /* The rest may be NULL. Prepare checks that the agent can play its game, and sets up what all its
   * players share. */
  gboolean (*prepare) (Agent *agent, GError **error);
  GDestroyNotify free_shared, free_state;

  gboolean takes_command; /* all after the colon, instead of settings */
  gboolean remembers;     /* from one game to the next */

  /* Fails if the agent could never finish a move from the start of its game. */
  gboolean (*check_hope) (const Agent *agent, GError **error);

  /* For a Go player that may pass with dead stones on the board: lists them when the game ends. */
  void (*claim) (Player *player, const Turn *turn, DeadList *claim);
} AgentType;

typedef struct {
  const Setting *setting;
  double number;
  Span text; /* not given if the number is the usual one */
} SettingValue;

struct Agent {
  const AgentType *type;
  Source *source; /* its text, which is also its name */
  char *nickname; /* a shorter name, or NULL */
  Span arguments;
  GArray *choices; /* SettingValue, one for each setting */
  Game *game;      /* at the start, with the agent's own evaluation */
  gpointer shared;
};

extern const AgentType human_agent, random_agent, greedy_agent, minimax_agent, alphabeta_agent,
    deepening_agent, solver_agent, mcts_agent, guided_agent, hybrid_agent, gtp_agent, exec_agent;

/* The agent written as TEXT, ready to play on from GAME. Errors in TEXT start with LABEL. */
Agent *agent_new (const char *label, const char *text, const Game *game, GError **error);
void agent_free (Agent *agent);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Agent, agent_free)

/* Whether TEXT starts with an agent's name, and whether that agent takes the key NAME. */
gboolean agent_text_is_known (const char *text);
gboolean agent_text_takes (const char *text, const char *name);

/* TEXT with the key NAME set to VALUE. */
char *agent_text_with (const char *text, const char *name, const char *value);

static inline const char *
agent_name (const Agent *agent)
{
  return agent->nickname ? agent->nickname : agent->source->text;
}

/* A setting's number, or the index of its choice; and its text. Both are empty if the agent has no
 * such key. */
double agent_number (const Agent *agent, const char *name);
Span agent_text (const Agent *agent, const char *name);

static inline gboolean
agent_was_given (const Agent *agent, const char *name)
{
  return span_is_given (agent_text (agent, name));
}

/* Its own depth, or else the position's; G_MAXUINT for none. */
guint agent_depth (const Agent *agent);

/* For AgentType.prepare: sets the evaluation from the agent's eval setting, or else keeps the one
 * given with the position, or else uses the game's default. */
gboolean agent_choose_evaluation (Agent *agent, gboolean has_depth, GError **error);

/* A copy of POSITION that the agent's evaluation scores. */
Game *agent_copy_position (const Agent *agent, const Game *position);

/* Has PLAYER, which is no human, decide, and times it. Free the result with decision_clear(). */
Decision player_decide (Player *player, Turn turn);
void player_clear (Player *player);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Player, player_clear)

/* The exact score that AGENT's appraisal of a move of MOVER stands for, from X's side; or no value.
 */
Value agent_value (const Agent *agent, const Appraisal *appraisal, Side mover, ValuePool *pool);

/* The agent at INDEX in the list, and its name; NULL past the last. */
const AgentType *agent_type_at (gsize index);
const char *agent_type_name (gsize index);
