#include "play/agents/sampling.h"

enum { MOVES_BETWEEN_CHECKS = 1500, USUAL_ROLLOUTS = 500 };

static const Setting settings[]
    = { ROLLOUTS_SETTING (USUAL_ROLLOUTS),
        EXPLORE_SETTING (1),
        { "expand", SETTING_CHOICE, EXPAND_ONE, .choices = expand_names },
        TIME_SETTING,
        NO_MORE_SETTINGS };

SamplingBudget
sampling_budget (const Agent *agent, const Turn *turn, double share)
{
  double seconds = turn_allowance (turn, agent_number (agent, "time"), share);
  gboolean counts = agent_was_given (agent, "rollouts") || seconds == 0;
  return (SamplingBudget){ counts ? (guint) MAX (1, share * agent_number (agent, "rollouts")) : 0,
                           seconds };
}

MctsRules
sampling_rules (const Agent *agent)
{
  double top = agent->game->outcomes.top;
  return (MctsRules){ { agent_number (agent, "explore"), .base = LOG_E },
                      (Expand) agent_number (agent, "expand"),
                      .credit = CREDIT_MOVER,
                      .unit = top,
                      .win = top,
                      .draw = top / 2,
                      .most_slots = LIMIT_AGENT_SLOTS };
}

static gboolean
is_better (const Appraisal *a, const Appraisal *b)
{
  return a->visits != b->visits ? a->visits > b->visits : a->level_sum > b->level_sum;
}

static void
read_root (const Mcts *mcts, Decision *decision)
{
  decision->moves = appraisals_new (mcts->start);
  decision->best = *appraisal_at (decision->moves, 0);
  for (guint i = 0; i < mcts->nodes->child_count; i++) {
    const MctsNode *child = &mcts_children (mcts, mcts->nodes)[i];
    Appraisal *appraisal = appraisal_at (decision->moves, i);
    *appraisal = (Appraisal){ child->move, child->visits ? KNOWN_BY_SAMPLING : KNOWN_NOTHING,
                              .visits = child->visits, .level_sum = child->wins };
    if (is_better (appraisal, &decision->best))
      decision->best = *appraisal;
  }
}

void
sampling_decide (Mcts *mcts, const Turn *turn, SamplingBudget budget, Decision *decision)
{
  guint done = 0, most = budget.rollouts ? budget.rollouts : LIMIT_VISITS;
  guint stride = MOVES_BETWEEN_CHECKS / mcts->start->most_moves / (mcts->rules.guide ? 2 : 1) + 1;
  while (done < most) {
    mcts_iterate (mcts);
    if (done++ % stride != 0)
      continue;
    if (turn_is_called_off (turn))
      return;
    if (budget.seconds > 0 && turn_seconds (turn) >= budget.seconds)
      break;
  }
  decision->counts.rollouts = done;
  read_root (mcts, decision);
}

static void
decide (Player *player, const Turn *turn, Decision *decision)
{
  MctsRules rules = sampling_rules (player->agent);
  g_autoptr (Mcts) mcts = mcts_new (turn->game, &rules, turn->random);
  sampling_decide (mcts, turn, sampling_budget (player->agent, turn, 1), decision);
}

const AgentType mcts_agent = { "mcts", { settings }, .decide = decide };
