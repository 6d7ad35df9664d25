/* The agents that do not search: a human, whom the caller asks, and chance. */
#include "play/agents/agent.h"

static void
decide_at_random (Player *player G_GNUC_UNUSED, const Turn *turn, Decision *decision)
{
  decision->moves = appraisals_new (turn->game);
  decision->best
      = *appraisal_at (decision->moves, random_below (turn->random, decision->moves->len));
}

const AgentType human_agent = { .name = "human" };
const AgentType random_agent = { "random", .decide = decide_at_random };
