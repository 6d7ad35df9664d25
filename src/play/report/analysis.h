/* One agent's view of one position, as text and as JSON. */
#pragma once

#include "base/report.h"
#include "play/report/agent-words.h"

typedef struct {
  const Agent *agent; /* at the position */
  Decision decision;  /* with its moves */
  guint64 seed;
  gboolean used_seed;
} Analysis;

/* Has PLAYER, which plays for the agent, decide with the seed. Free the decision with
 * decision_clear(). */
void analysis_decide (Analysis *analysis, Player *player, Turn turn);

static inline gboolean
analysis_is_sampled (const Analysis *analysis)
{
  return analysis->decision.counts.rollouts > 0;
}

/* "plays 4 (b2)". */
const char *say_choice (Strings *strings, const Analysis *analysis);

void analysis_report (gconstpointer subject, Report *report);
void analysis_write_json (gconstpointer subject, gboolean summary, FILE *out);
