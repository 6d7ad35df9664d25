/* A student's program put to the trials: what it has replied, and the verdict. */
#pragma once

#include "base/stop.h"
#include "methods/testing/reply.h"
#include "methods/testing/trials.h"

/* The searches that can be tested, and then NULL. */
extern const char *const tested_search_names[];

/* One right way to write the search. */
typedef struct {
  SearchSpec spec;
  gboolean from_mover; /* it gives the value from the side of the player at the root */
} Way;

typedef struct {
  const DepthFirst *method;
  Choice cutoff; /* that is demanded, if any */
  GPtrArray *trials;
  GArray *replies; /* TrialReply, for the first so many trials */
  Stop stop;       /* why there are no more */
  Strings *strings;
  guint checked;         /* a bit for each ReplyPart that is required, or has been given */
  const char *stray_key; /* the first in a reply that is no part; or NULL */

  /* The verdict. */
  Way way;                              /* that the replies are held to */
  guint failed;                         /* trials */
  guint wrong_parts;                    /* a bit for each ReplyPart that is wrong in any of those */
  MisconceptionSet bugs;                /* a bit for each Misconception */
  BugPlace places[MISCONCEPTION_COUNT]; /* of those */

  /* The smallest trial that failed or, if none did, one to show. */
  Trial *shown;
  const TrialReply *got; /* NULL if the program stopped there */
  SearchResult *expected;
  guint differences; /* a bit for each ReplyPart */
} Testing;

/* judge.c */

/* SEARCH is an index of tested_search_names. */
Testing *testing_new (guint search, const Options *options);
void testing_free (Testing *testing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Testing, testing_free)

/* The trial that is to be replied to next; NULL if there is none. */
const Trial *testing_next (const Testing *testing);
void testing_add_reply (Testing *testing, const JsonLine *line);

/* Adds the replies in SOURCE, and passes its other lines over. */
gboolean testing_read_replies (Testing *testing, const Source *source, GError **error);

/* Fills in the verdict, once all are replied to or the program has stopped. */
void testing_judge (Testing *testing);

/* report.c */

extern const ResultType testing_type, trials_type;

/* The verdict in one sentence. */
const char *say_testing_outcome (const Words *words, const Testing *testing);

/* What would explain all the replies, a line for each bug; NULL if no known bug does. */
const char *say_bugs (const Words *words, const Testing *testing);

/* The text of PART in the reply that is shown. */
const char *say_got (const Words *words, const Testing *testing, ReplyPart part);

/* figure.c */

Figure *testing_figure (gconstpointer subject, const View *given, GError **error);
