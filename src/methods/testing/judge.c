#include "methods/testing/testing.h"

#include "methods/catalogue.h"
#include "methods/depth-first/marking/bugs.h"
#include "methods/depth-first/marking/reference.h"

enum { USUAL_SEED = 1 };

const char *const tested_search_names[] = { "minimax", "alphabeta", "expectimax", NULL };

#define LOOP_BUGS                                                                                  \
  (MISCONCEPTION_BIT (STARTS_AT_ZERO) | MISCONCEPTION_BIT (TURN_NOT_PASSED)                        \
   | MISCONCEPTION_BIT (RETURNS_EARLY) | MISCONCEPTION_BIT (ROOT_IGNORED)                          \
   | MISCONCEPTION_BIT (RIGHT_TO_LEFT))
#define MINIMAX_BUGS                                                                               \
  (LOOP_BUGS | MISCONCEPTION_BIT (PLAYERS_SWAPPED) | MISCONCEPTION_BIT (LEAF_NOT_NEGATED)          \
   | MISCONCEPTION_BIT (VALUE_NOT_NEGATED))
#define WINDOW_BUGS                                                                                \
  (MISCONCEPTION_BIT (CUTOFF_RULE) | MISCONCEPTION_BIT (MISSED_DEEP_CUTOFF)                        \
   | MISCONCEPTION_BIT (ROOT_WINDOW) | MISCONCEPTION_BIT (NO_PRUNING)                              \
   | MISCONCEPTION_BIT (WINDOW_NOT_SWAPPED) | MISCONCEPTION_BIT (WINDOW_UNCHANGED)                 \
   | MISCONCEPTION_BIT (WINDOW_OVERWRITTEN) | MISCONCEPTION_BIT (WRONG_BOUND_UPDATED)              \
   | MISCONCEPTION_BIT (WINDOW_SHARED) | MISCONCEPTION_BIT (BOUND_AS_TIE))
#define CHANCE_BUGS (MISCONCEPTION_BIT (SUM_NOT_DIVIDED) | MISCONCEPTION_BIT (CHANCE_MINIMISED))

Testing *
testing_new (guint search, const Options *options)
{
  Testing testing = {
    (const DepthFirst *) method_called (tested_search_names[search]),
    options->conventions.cutoff,
    trials_new (IS_GIVEN (options->seed) ? options->seed.value : USUAL_SEED,
                IS_GIVEN (options->trial_root) ? (int) options->trial_root.index : -1),
    g_array_new (FALSE, FALSE, sizeof (TrialReply)),
    .strings = strings_new (),
    .checked = options->required_parts.bits & ((1U << REPLY_PARTS) - 1),
  };
  if (!(testing.checked & 1U << REPLY_MOVE))
    testing.checked |= 1U << REPLY_VALUE;
  g_array_set_clear_func (testing.replies, (GDestroyNotify) reply_clear);
  return g_memdup2 (&testing, sizeof testing);
}

void
testing_free (Testing *testing)
{
  g_clear_pointer (&testing->expected, search_result_free);
  g_ptr_array_unref (testing->trials);
  g_array_unref (testing->replies);
  stop_clear (&testing->stop);
  g_string_chunk_free (testing->strings);
  g_free (testing);
}

const Trial *
testing_next (const Testing *testing)
{
  guint next = testing->replies->len;
  return next < testing->trials->len ? testing->trials->pdata[next] : NULL;
}

void
testing_add_reply (Testing *testing, const JsonLine *line)
{
  TrialReply reply = reply_read (line, testing->strings);
  g_array_append_val (testing->replies, reply);
  for (ReplyPart part = 0; part < REPLY_PARTS; part++)
    testing->checked |= (guint) (reply.texts[part] != NULL) << part;
  if (!testing->stray_key)
    testing->stray_key = reply_find_stray_key (line, testing->strings);
}

gboolean
testing_read_replies (Testing *testing, const Source *source, GError **error)
{
  for (Span rest = source_span (source); !span_is_empty (rest);) {
    Span text = span_take_until (&rest, '\n');
    g_autoptr (JsonLine) line = json_line_read (text.start, text.end - text.start);
    if (line && !testing_next (testing))
      return fail_at (text, error,
                      "this is one reply more than the %u trials\nGive the " OPT (
                          "seed") " and " OPT ("root") " that they were made with.",
                      testing->trials->len);
    if (line)
      testing_add_reply (testing, line);
  }
  if (testing_next (testing))
    testing->stop = (Stop){ "ended", .message = g_strdup ("ended without a reply") };
  return TRUE;
}

/* The likeliest come first. Only where a player chooses at every node can it be negamax. */
static GArray *
right_ways (const Testing *testing)
{
  const DepthFirst *method = testing->method;
  GArray *ways = g_array_new (FALSE, FALSE, sizeof (Way));
  for (gboolean from_mover = FALSE; from_mover <= (method != &expectimax_method); from_mover++) {
    for (FailRule fail = FAIL_SOFT; fail <= (method->has_windows ? FAIL_AT_CUT : FAIL_SOFT);
         fail++) {
      for (Cutoff cutoff = CUTOFF_EQUAL; cutoff <= (Cutoff) method->has_windows; cutoff++) {
        Way way = { { .method = method }, from_mover };
        way.spec.rules = (Rules){ cutoff, fail, .never_cut = !method->has_windows };
        if (!method->has_windows || !IS_GIVEN (testing->cutoff) || cutoff == testing->cutoff.index)
          g_array_append_val (ways, way);
      }
    }
  }
  return ways;
}

/* The parts in which the reply at INDEX differs from that of a program that is written in that WAY,
 * and has the BUG, if any. */
static guint
replay (const Testing *testing, guint index, const Way *way, Misconception bug)
{
  const Trial *trial = testing->trials->pdata[index];
  g_autoptr (SearchReference) right = search_reference_new (&trial->problem, &way->spec, NULL);
  g_autoptr (SearchReference) wrong = bug ? search_reference_mistaken (right, bug) : NULL;
  const TrialReply *reply = &g_array_index (testing->replies, TrialReply, index);
  return testing->checked & reply_compare (reply, (wrong ? wrong : right)->search, way->from_mover);
}

/* Most bugs are ruled out by the counterexample, so that is tried FIRST. */
static gboolean
reproduces (const Testing *testing, guint first, const Way *way, Misconception bug)
{
  guint count = testing->replies->len, tried = 0;
  while (tried < count && !replay (testing, (first + tried) % count, way, bug))
    tried++;
  return tried == count;
}

/* If it does, it notes where in the code the bug lies. A rule for ties may differ between the
 * players too. */
static gboolean
reproduces_in_any_coding (Testing *testing, guint first, Way way, Misconception bug)
{
  if (NEGAMAX_MISCONCEPTIONS >> bug & 1)
    way.spec.method = &negamax_method;
  gboolean is_in_code = bug >= FIRST_BUG || bug == MISCONCEPTION_CUTOFF_RULE;
  for (guint i = 0; i < (is_in_code ? CODING_COUNT : 1); i++) {
    way.spec.coding = coding_at (i);
    testing->places[bug] = way.spec.coding.place;
    if (reproduces (testing, first, &way, bug))
      return TRUE;
  }
  return FALSE;
}

/* The program is then held to the way in which it seems to be written. */
static void
find_bugs (Testing *testing, const GArray *ways, guint first)
{
  MisconceptionSet possible = testing->method == &expectimax_method ? LOOP_BUGS | CHANCE_BUGS
                              : testing->method->has_windows        ? MINIMAX_BUGS | WINDOW_BUGS
                                                                    : MINIMAX_BUGS;
  for (guint i = 0; i < ways->len; i++) {
    const Way *way = &g_array_index (ways, Way, i);
    for (Misconception bug = 0; bug < MISCONCEPTION_COUNT; bug++) {
      if (!((possible & ~testing->bugs) >> bug & 1)
          || !reproduces_in_any_coding (testing, first, *way, bug))
        continue;
      if (!testing->bugs)
        testing->way = *way;
      testing->bugs |= misconception_bit (bug);
    }
  }
}

/* Takes the way that fails the fewest trials, and returns how many that is. IS_EXCUSED marks the
 * replies that are right in any way at all. */
static guint
choose_nearest_way (Testing *testing, const GArray *ways, guint8 *is_excused)
{
  guint fewest = G_MAXUINT;
  for (guint i = 0; i < ways->len && fewest > 0; i++) {
    const Way *way = &g_array_index (ways, Way, i);
    guint failed = 0;
    for (guint trial = 0; trial < testing->replies->len; trial++) {
      gboolean is_right = !replay (testing, trial, way, MISCONCEPTION_NONE);
      is_excused[trial] |= is_right;
      failed += !is_right;
    }
    if (failed < fewest)
      testing->way = *way;
    fewest = MIN (fewest, failed);
  }
  return fewest;
}

/* Returns the first. A reply that is right in another way is held against the program only if it
 * has no plainer fault, since it then mixes two ways. */
static guint
count_failures (Testing *testing, const guint8 *is_excused)
{
  guint count = testing->replies->len, first = count;
  gboolean only_mixes
      = testing->bugs & MISCONCEPTION_BIT (CUTOFF_RULE) || !memchr (is_excused, FALSE, count);
  for (guint trial = count; trial-- > 0;) {
    guint differences = replay (testing, trial, &testing->way, MISCONCEPTION_NONE);
    if (!differences || (is_excused[trial] && !only_mixes))
      continue;
    testing->failed++;
    testing->wrong_parts |= differences;
    first = trial;
  }
  testing->failed += testing->stop.cause != NULL;
  return first;
}

static void
show_trial (Testing *testing, guint index)
{
  SearchSpec spec = testing->way.spec;
  spec.with_steps = TRUE;
  testing->shown = testing->trials->pdata[index];
  testing->expected = search_run (&testing->shown->problem, &spec, NULL);
  if (index == testing->replies->len)
    return;
  testing->got = &g_array_index (testing->replies, TrialReply, index);
  testing->differences = replay (testing, index, &testing->way, MISCONCEPTION_NONE);
}

void
testing_judge (Testing *testing)
{
  g_autoptr (GArray) ways = right_ways (testing);
  g_autofree guint8 *is_excused = g_new0 (guint8, testing->trials->len);
  if (choose_nearest_way (testing, ways, is_excused) > 0 && !testing->stop.cause) {
    const guint8 *plain = memchr (is_excused, FALSE, testing->trials->len);
    find_bugs (testing, ways, plain ? plain - is_excused : 0);
  }
  guint first = count_failures (testing, is_excused);
  show_trial (testing, testing->failed > 0 ? first : testing->trials->len / 2);
}
