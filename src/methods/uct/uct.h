/* What the files of the UCT method give to one another. */
#pragma once

#include "figure/figure.h"
#include "figure/view.h"
#include "mark/answer.h"
#include "mark/marking.h"
#include "methods/method.h"
#include "methods/uct/steps.h"
#include "render/scene.h"

/* animation.c: plays the four phases of UCT on a figure of the finished tree. Nodes appear as they
 * are added. */
void uct_animate (Figure *figure, const UctResult *uct, const View *view);

/* figure.c: the pictures of a UCT result: its tree, and its scores against c. */

/* UCT must outlive the figure. */
Figure *uct_figure (gconstpointer subject, const View *view, GError **error);

Scene *uct_plot (gconstpointer subject, const View *view, Typesetter *typesetter, GError **error);

/* marking.c: marks a UCT update: the counts, then the scores, the selection and the switch points.
 * Each is also held against what the student's own counts and scores would give. */

/* Takes UCT over. */
Reference *uct_reference_new (UctResult *uct);

/* explain.c: what a page shows beside a STEP, and beside the finished tree. FIGURE keeps it. */
const Explanation *uct_explain_step (Figure *figure, const UctResult *uct, const UctStep *step);
const Explanation *uct_explain_next (Figure *figure, const UctResult *uct);

/* options.c: the options of UCT by hand, which checking an answer takes too. */
extern const OptionGroup uct_options;

gboolean uct_read_formula (const Conventions *conventions, Formula *formula, GError **error);

/* Backs up the playout that --winner and --leaf describe, if any. Warns of doubtful counts. */
UctResult *uct_read_by_hand (const MethodCall *call, GError **error);

/* text.c and json.c: a UCT result as text and as JSON. A summary leaves out the tree. */
void uct_report (gconstpointer subject, Report *report);
void uct_write_listing (gconstpointer subject, gboolean summary, FILE *out);
void uct_write_json (gconstpointer subject, gboolean summary, FILE *out);

/* rounding.c: a student works with a calculator, and writes each term down to two or more decimals.
 * Whatever follows from such terms is right. */

/* Whether STATED is the UCT value of CHILD. */
gboolean stated_is_score (Stated stated, const UctResult *uct, NodeId child);

/* How far from that value a number can be and still be right, to three places. */
double uct_score_leeway (const UctResult *uct, NodeId child);

/* Whether STATED is the c at which RIVAL, a child of the root, ties with the leader. */
gboolean stated_is_crossing (Stated stated, const UctResult *uct, NodeId rival);

/* sheet.c: UCT on a worksheet: these go into its Method. */
gboolean uct_pose (const QuestionType *type, const MethodCall *sheet, QuestionSpec *spec,
                   GError **error);
const char *uct_say_prompt (const Words *words, const Question *question);
const char *uct_say_premise (const Words *words, const Question *question);
const char *uct_say_sheet_rules (const Words *words, const Question *question);
void uct_add_blanks (GArray *blanks, const Words *words, const Question *question);
void uct_add_working (Report *report, const Words *words, const Question *question);
