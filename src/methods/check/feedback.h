/* A verdict for the student: as text, as JSON, and as the tree with its entries marked. */
#pragma once

#include "base/report.h"
#include "figure/figure.h"
#include "figure/view.h"
#include "mark/verdict.h"

/* What is said of a verdict that lacks method. */
#define LACKS_METHOD                                                                               \
  "Some mistakes only follow from earlier ones. They still cost points, because too few of the "   \
  "first steps, which need only the printed numbers, are right."

typedef struct {
  const char *method_name;
  Verdict *verdict;
  gboolean only_hint; /* point to the first mistake, and give nothing away */
} Feedback;

void feedback_report (gconstpointer subject, Report *report);
void feedback_write_json (gconstpointer subject, gboolean summary, FILE *out);
Figure *feedback_figure (gconstpointer subject, const View *view, GError **error);

/* "Right. Score 100%." or "Not right: 2 mistakes. Score 75%." */
const char *say_verdict (const Verdict *verdict);
