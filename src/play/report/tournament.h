/* The results of a match, as text and as JSON. */
#pragma once

#include "base/report.h"
#include "play/match.h"
#include "play/report/agent-words.h"

typedef struct {
  Match match;
  const char *const *names; /* of the entrants */
  guint entrant_count;
  char *sweep_key; /* or NULL */
  char **sweep_values;
  guint swept; /* the entrant whose key it is */
  gboolean was_stopped;
} Tournament;

#define ALL_VARIANTS G_MAXUINT

static inline guint
tournament_variants (const Tournament *tournament)
{
  return tournament->sweep_key ? g_strv_length (tournament->sweep_values) : 1;
}

/* How ENTRANT has done against all others, under one value of the sweep or under all. */
AgentRecord tournament_record (const Tournament *tournament, guint entrant, guint variant);

/* The entrants, best first; two stay in their order. The caller frees the array. */
guint *tournament_standings (const Tournament *tournament);

/* Its name, with "…" for the value that is swept. */
const char *say_entrant (Strings *strings, const Tournament *tournament, guint entrant);

/* "Tic-tac-toe, 100 games, sides swapped, 7.6 moves a game (seed 1)". */
const char *say_conditions (Strings *strings, const Tournament *tournament);

/* TOTAL ÷ COUNT, or 0 for none. */
static inline double
mean_of (double total, guint64 count)
{
  return count ? total / (double) count : 0;
}

void tournament_report (gconstpointer subject, Report *report);
void tournament_write_json (gconstpointer subject, gboolean summary, FILE *out);

void tournament_write_csv (gconstpointer subject, FILE *out);
