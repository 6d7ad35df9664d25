#include "course/grade/likeness.h"

#include "mark/answer-read.h"
#include "methods/question.h"

/* A wrong entry is taken to agree with a classmate's key once in so many times by chance. A fit is
 * reported if luck would give it, with any classmate, to fewer than one in so many wrong answers.
 */
enum { ODDS_OF_AN_ENTRY = 6, ODDS_OF_A_REPORT = 10 };

struct Likeness {
  const Homework *homework;
  GHashTable *holders; /* an entry → GArray of the indices of the students whose key has it */
};

/* Lists what an answer states as texts, such as "2 values C 7.00", which are equal if they agree.
 */
typedef struct {
  GPtrArray *entries;
  guint question;
  const Tree *tree;
} Lister;

/* Students round to two places or more. */
static void
add_number (const Lister *lister, const char *kind, NodeId node, Value value)
{
  if (value_is_set (value))
    g_ptr_array_add (lister->entries,
                     g_strdup_printf ("%u %s %s %.0f", lister->question, kind,
                                      tree_name (lister->tree, node),
                                      round (100 * value_to_double (value)) + 0.0));
}

static void
add_nodes (const Lister *lister, const char *kind, const GArray *nodes)
{
  if (nodes->len == 0)
    return;
  GString *entry = g_string_new (NULL);
  g_string_printf (entry, "%u %s", lister->question, kind);
  for (guint i = 0; i < nodes->len; i++)
    g_string_append_printf (entry, " %s",
                            tree_name (lister->tree, g_array_index (nodes, NodeId, i)));
  g_ptr_array_add (lister->entries, g_string_free (entry, FALSE));
}

/* A best move is one of too few to say anything. */
static void
list_entries (const Answer *answer, guint question, GPtrArray *entries)
{
  Lister lister = { entries, question, answer->problem->tree };
  g_autoptr (GArray) pruned = g_array_new (FALSE, FALSE, sizeof (NodeId));
  for (NodeId node = 0; node < lister.tree->count; node++) {
    const Claim *claim = &answer->claims[node];
    add_number (&lister, "value", node, claim->value.value);
    add_number (&lister, "probability", node, claim->probability.value);
    add_number (&lister, "score", node, claim->score.value);
    if (claim->in_pruned)
      g_array_append_val (pruned, node);
  }
  if (!value_is_set (answer->claims[ROOT].value.value))
    add_number (&lister, "value", ROOT, answer->value.value);
  if (answer->switches->len > 0)
    add_number (&lister, "switch", ROOT,
                g_array_index (answer->switches, StatedSwitch, 0).explore.value);
  add_nodes (&lister, "pruned", pruned);
  add_nodes (&lister, "order", answer->order);
  add_nodes (&lister, "selected", answer->selected);
}

static void
add_key (Likeness *likeness, const Question *question, guint index, guint student)
{
  g_autoptr (Source) key = question->references ? question_type_key (question) : NULL;
  if (!key)
    return;
  g_autoptr (Answer) answer = reference_set_new_answer (question->references);
  answer_make_lenient (answer);
  answer_read (answer, source_span (key), NULL);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_free);
  list_entries (answer, index, entries);
  for (guint i = 0; i < entries->len; i++) {
    GArray *holders = g_hash_table_lookup (likeness->holders, entries->pdata[i]);
    if (!holders)
      g_hash_table_insert (likeness->holders, g_strdup (entries->pdata[i]),
                           holders = g_array_new (FALSE, FALSE, sizeof (guint)));
    g_array_append_val (holders, student);
  }
}

Likeness *
likeness_new (const Homework *homework)
{
  Likeness *likeness = g_new (Likeness, 1);
  *likeness = (Likeness){ homework, g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                           (GDestroyNotify) g_array_unref) };
  const GPtrArray *ids = homework_ids (homework);
  for (guint student = 0; student < ids->len; student++) {
    const GArray *paper = homework_paper (homework, ids->pdata[student]);
    for (guint i = 0; i < paper->len; i++)
      add_key (likeness, &g_array_index (paper, Question, i), i, student);
  }
  return likeness;
}

void
likeness_free (Likeness *likeness)
{
  g_hash_table_unref (likeness->holders);
  g_free (likeness);
}

/* The fit of the answers about PROBLEM, or of all if it is NULL. A classmate's key has to explain
 * at least half of what the student's own does not. */
static Fit
fit_answers (const Likeness *likeness, const ReplySet *set, const Problem *problem, guint own)
{
  const GPtrArray *ids = homework_ids (likeness->homework);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < set->count; i++) {
    const Answer *answer = set->replies[i].answer;
    if (answer && (!problem || answer->problem == problem))
      list_entries (answer, i, entries);
  }
  g_autofree guint *fits = g_new0 (guint, ids->len);
  for (guint i = 0; i < entries->len; i++) {
    const GArray *holders = g_hash_table_lookup (likeness->holders, entries->pdata[i]);
    for (guint j = 0; holders && j < holders->len; j++)
      fits[g_array_index (holders, guint, j)]++;
  }
  guint best = own;
  for (guint student = 0; student < ids->len; student++)
    best = fits[student] > fits[best] ? student : best;
  guint gain = fits[best] - fits[own];
  gboolean is_telling = gain > 0 && 2 * gain >= entries->len - fits[own]
                        && pow (ODDS_OF_AN_ENTRY, gain) >= ODDS_OF_A_REPORT * (ids->len - 1.0);
  return (Fit){ is_telling ? ids->pdata[best] : NULL, entries->len, fits[own], fits[best] };
}

Fit
likeness_find (Likeness *likeness, const Submission *submission, const Scheme *scheme)
{
  guint own = 0;
  g_ptr_array_find_with_equal_func ((GPtrArray *) homework_ids (likeness->homework),
                                    submission_sheet (submission), g_str_equal, &own);
  const GArray *paper = homework_paper (likeness->homework, submission_sheet (submission));
  g_autoptr (ReplySet) set
      = reply_set_read (submission, (const Question *) paper->data, paper->len, scheme, 0);
  Fit fit = fit_answers (likeness, set, NULL, own);
  const Problem *tried = NULL;
  for (guint i = 0; !fit.classmate && i < set->count; i++) {
    const Answer *answer = set->replies[i].answer;
    if (answer && answer->problem != tried)
      fit = fit_answers (likeness, set, tried = answer->problem, own);
  }
  return fit;
}
