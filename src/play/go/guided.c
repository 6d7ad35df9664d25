#include "play/go/guided.h"

#define WEIGHT(name, usual) REAL (name, usual, -50, 50)

/* A win rate from fewer than VISITS_TO_RESIGN visits is too noisy to resign on. */
enum { USUAL_ROLLOUTS = 500, VISITS_TO_RESIGN = 50 };

/* docs/go.md has the matches behind these defaults. */
const Setting guided_settings[] = {
  TIME_SETTING,
  EXPLORE_SETTING (0),
  WEIGHT ("capture", 4.5),
  WEIGHT ("closeness", -0.2),
  WEIGHT ("territory", -0.2),
  WEIGHT ("border", 0.6),
  WEIGHT ("network", 0.6),
  TEXT ("weights"),
  WEIGHT ("atari", 4),
  WEIGHT ("patterns", 3.5),
  REAL ("wild", 0.2, 0, 1),
  REAL ("slip", 0.3, 0, 1),
  WHOLE ("samples", 1, 1, GO_MOST_CELLS),
  REAL ("priors", 18, 0, 10000),
  SWITCH ("ladders", TRUE),
  SWITCH ("rave", TRUE),
  SWITCH ("reuse", TRUE),
  REAL ("reselect", 0, 0, 1),
  REAL ("resign", 0, 0, 1),

  NO_MORE_SETTINGS,
};

static const Setting own_settings[] = { ROLLOUTS_SETTING (USUAL_ROLLOUTS), NO_MORE_SETTINGS };

gboolean
agent_needs_go (const Agent *agent, GError **error)
{
  return go_of (agent->game)
         || fail (error, "%s plays only Go\nGive " OPT ("game go:9") ", or use mcts or deepening.",
                  agent->type->name);
}

GoGuide *
guided_new_guide (const Agent *agent, GError **error)
{
  if (!agent_needs_go (agent, error))
    return NULL;
  PolicyWeights weights
      = { agent_number (agent, "capture"),   agent_number (agent, "closeness"),
          agent_number (agent, "territory"), agent_number (agent, "border"),
          agent_number (agent, "network"),   agent_number (agent, "atari"),
          agent_number (agent, "patterns"),  agent_number (agent, "wild"),
          agent_number (agent, "slip"),      (guint) agent_number (agent, "samples") };
  gboolean needs_network = weights.network != 0 || agent_was_given (agent, "weights");
  g_autofree Network *network
      = needs_network
            ? network_open (agent_text (agent, "weights"), go_of (agent->game)->board.size, error)
            : NULL;
  if (needs_network && !network)
    return NULL;
  GoGuide guide = { go_guide_functions,
                    policy_new (&weights, network),
                    agent_number (agent, "priors"),
                    agent_number (agent, "rave") != 0,
                    agent_number (agent, "ladders") != 0,
                    agent_number (agent, "reselect") };
  return g_memdup2 (&guide, sizeof guide);
}

void
guided_free_guide (gpointer guide)
{
  g_free (((GoGuide *) guide)->policy);
  g_free (guide);
}

/* Moves the root of MCTS down to NOW, if that is a later position of the same game. */
static gboolean
catch_up (Mcts *mcts, const Go *now)
{
  const Go *then = go_of (mcts->start);
  guint ply = then->ply_count;
  if (ply >= now->ply_count || then->komi != now->komi
      || now->plies[ply].hash_before != then->board.hash)
    return FALSE;
  for (guint i = 0; i < ply; i++) {
    if (then->plies[i].hash_before != now->plies[i].hash_before)
      return FALSE;
  }
  for (; ply < now->ply_count && now->plies[ply].colour == go_colour (mcts->start->to_move); ply++)
    mcts_advance (mcts, go_cell (&now->board, now->plies[ply].vertex));
  return ply == now->ply_count && mcts->start->to_move == now->game.to_move;
}

static gboolean
pass_wins (const Go *go)
{
  return go_passes (go) == 1 && side_sign (go->game.to_move) * go_final_points (go, &go->board) > 0;
}

void
guided_decide (Player *player, const GoGuide *guide, const Turn *turn, SamplingBudget budget,
               Decision *decision)
{
  const Agent *agent = player->agent;
  const Go *go = go_of (turn->game);
  if (pass_wins (go) && turn->detail == DETAIL_MOVE) {
    decision->best.move = go_pass (go);
    return;
  }
  if (!player->state || agent_number (agent, "reuse") == 0 || !catch_up (player->state, go)) {
    MctsRules rules = sampling_rules (agent);
    rules.guide = &guide->guide;
    rules.keeps_playout = TRUE;
    player_clear (player);
    player->state = mcts_new (turn->game, &rules, turn->random);
  }
  ((Mcts *) player->state)->random = turn->random;
  sampling_decide (player->state, turn, budget, decision);
  const Appraisal *best = &decision->best;
  if (best->visits >= VISITS_TO_RESIGN
      && best->level_sum < agent_number (agent, "resign") * OUTCOME_WIN * best->visits)
    decision->concession = CONCEDES_RESIGNING;
}

static gboolean
prepare (Agent *agent, GError **error)
{
  return (agent->shared = guided_new_guide (agent, error)) != NULL;
}

static void
decide (Player *player, const Turn *turn, Decision *decision)
{
  guided_decide (player, player->agent->shared, turn, sampling_budget (player->agent, turn, 1),
                 decision);
}

const AgentType guided_agent
    = { "guided",          { own_settings, guided_settings },       decide, prepare,
        guided_free_guide, .free_state = (GDestroyNotify) mcts_free };
