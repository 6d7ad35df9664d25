#include "course/worksheet/guess.h"

#include "base/table.h"
#include "mark/answer-read.h"
#include "mark/verdict.h"
#include "methods/question.h"

/* Every key is marked on every tree, so large trees get a smaller sample, and are not made for it.
 */
enum { USUAL_SAMPLE = 30, LEAST_SAMPLE = 8, LARGE_TREE = 150 };

/* Among 30 variants, a guess that is right half the time often earns some points more by luck. */
enum { MOST_PERCENT = 60 };

/* Adds to EARNED, by part, the share of the question that TEXT earns. Returns their sum. */
static double
earn (const Question *question, const Source *text, double *earned)
{
  g_autoptr (Answer) answer = reference_set_new_answer (question->references);
  answer_make_lenient (answer);
  answer_read (answer, source_span (text), NULL);
  g_autoptr (Verdict) verdict = verdict_new (question->references, answer, &question->rubric, NULL);
  for (Part part = 0; verdict && verdict->points > 0 && part < PART_COUNT; part++)
    earned[part] += verdict->part_scores[part] * verdict->part_points[part] / verdict->points;
  return verdict ? verdict->score : 0;
}

/* NAN if the question has no easier method. */
static double
measure_easier (const GPtrArray *sample, guint index)
{
  double earned[PART_COUNT] = { 0 }, total = 0;
  for (guint i = 0; i < sample->len; i++) {
    const Question *question = paper_question (sample->pdata[i], index);
    g_autoptr (Source) text = question_type_easier (question);
    total += text ? earn (question, text, earned) : NAN;
  }
  return total / sample->len;
}

static Guess
measure_copies (const GPtrArray *sample, guint index)
{
  guint count = sample->len;
  double best[PART_COUNT] = { 0 };
  Guess guess = { 0 };
  for (guint from = 0; from < count; from++) {
    g_autoptr (Source) key = question_type_key (paper_question (sample->pdata[from], index));
    double earned[PART_COUNT] = { 0 };
    for (guint to = 0; key && to < count; to++) {
      double share = earn (paper_question (sample->pdata[to], index), key, earned);
      guess.classmate += to == from ? 0 : share / (count * (count - 1));
    }
    for (Part part = 0; part < PART_COUNT; part++)
      best[part] = MAX (best[part], earned[part] / count);
  }
  for (Part part = 0; part < PART_COUNT; part++)
    guess.best += best[part];
  return guess;
}

static gboolean
is_varied (const Assignment *assignment, guint question)
{
  return assignment_problem (assignment, assignment_question (assignment, question)->problem)
             ->generator
         != NULL;
}

/* Sets SPARES to COUNT further variants, or to fewer if one cannot be made. */
static void
make_spares (const Assignment *assignment, guint count, GPtrArray *spares)
{
  g_autofree Student *students = g_new0 (Student, count);
  for (guint i = 0; i < count; i++)
    students[i].id = strings_printf (assignment->strings, "spare %u", i + 1);
  guint before = spares->len;
  if (!papers_set (assignment, students, count, spares, NULL) && spares->len > before)
    g_ptr_array_set_size (spares, (int) spares->len - 1);
}

GuessReport
guess_report_new (const GPtrArray *papers)
{
  const Assignment *assignment = ((const Paper *) papers->pdata[0])->assignment;
  guint size = USUAL_SAMPLE;
  for (guint i = 0; i < assignment->problems->len; i++) {
    const AssignedProblem *problem = assignment_problem (assignment, i);
    if (problem->generator && problem->model->tree->count > LARGE_TREE)
      size = LEAST_SAMPLE;
  }
  g_autoptr (GPtrArray) spares = paper_list_new ();
  g_autoptr (GPtrArray) sample = g_ptr_array_new ();
  if (size == USUAL_SAMPLE && papers->len < size)
    make_spares (assignment, size - papers->len, spares);
  g_ptr_array_extend (sample, (GPtrArray *) papers, NULL, NULL);
  g_ptr_array_extend (sample, spares, NULL, NULL);
  g_ptr_array_set_size (sample, (int) MIN (sample->len, size));

  GuessReport report = { sample->len < LEAST_SAMPLE ? 0 : sample->len,
                         g_new0 (Guess, assignment->questions->len) };
  for (guint i = 0; report.sample > 0 && i < assignment->questions->len; i++) {
    if (!assignment_question (assignment, i)->method)
      continue;
    report.guesses[i] = is_varied (assignment, i) ? measure_copies (sample, i)
                                                  : (Guess){ .classmate = 1, .best = 1 };
    report.guesses[i].easier = measure_easier (sample, i);
  }
  return report;
}

void
guess_report_clear (GuessReport *report)
{
  g_free (report->guesses);
}

static void
add_row (Table *table, Strings *strings, const char *name, Guess guess)
{
  const double shares[] = { guess.best, guess.classmate, guess.easier };
  table_add (table, name);
  for (gsize i = 0; i < G_N_ELEMENTS (shares); i++)
    table_add (table, isnan (shares[i])
                          ? "   –"
                          : strings_printf (strings, "%3ld%%", lround (100 * shares[i])));
  table_end_row (table);
}

void
guess_report_write (const GuessReport *report, const Assignment *assignment, FILE *out)
{
  if (report->sample == 0)
    return;
  g_autoptr (Table) table = table_new ();
  g_autoptr (Strings) strings = strings_new ();
  Guess total = { 0 };
  double points = 0;
  table_indent (table);
  table_add_row (table, "", "the best fixed guess", "a classmate's answers", "the easier method");
  for (guint i = 0; i < assignment->questions->len; i++) {
    const AssignedQuestion *question = assignment_question (assignment, i);
    if (!question->method)
      continue;
    add_row (table, strings,
             strings_printf (strings, "%s %s", assignment_label (assignment, i, strings),
                             question->type->name),
             report->guesses[i]);
    total.best += question->points * report->guesses[i].best;
    total.classmate += question->points * report->guesses[i].classmate;
    if (!isnan (report->guesses[i].easier))
      total.easier += question->points * report->guesses[i].easier;
    points += question->points;
  }
  if (points == 0)
    return;
  add_row (table, strings, "all",
           (Guess){ total.classmate / points, total.best / points, total.easier / points });
  fprintf (out, "\nWhat could be earned without doing the work, over %u variants:\n",
           report->sample);
  table_write (table, out);
}

static void
warn_of (const GuessReport *report, const Assignment *assignment, gboolean of_varied)
{
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  for (guint i = 0; i < assignment->questions->len; i++) {
    long percent = lround (100 * report->guesses[i].best);
    if (percent > MOST_PERCENT && is_varied (assignment, i) == of_varied)
      lines_add (names, strings_printf (strings, "%s (%ld%%)",
                                        assignment_label (assignment, i, strings), percent));
  }
  if (names->len > 0)
    host_warn (assignment->host, "one fixed guess earns most of %s\n%s",
               strings_list (strings, (const char **) names->pdata, names->len, "and"),
               of_varied ? "Ask for more parts, or allow a larger tree or a wider range of counts."
                         : "Everyone has the same tree there. For variants, add 'vary: true'.");
}

void
guess_report_warn (const GuessReport *report, const Assignment *assignment)
{
  warn_of (report, assignment, TRUE);
  warn_of (report, assignment, FALSE);
}
