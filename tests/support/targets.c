#include "support/targets.h"

#include "base/csv.h"
#include "course/assignment/read.h"
#include "course/grade/gradebook.h"
#include "course/roster/roster.h"
#include "course/worksheet/worksheet.h"
#include "mark/answer-read.h"
#include "mark/answer-sections.h"
#include "methods/depth-first/marking/reference.h"
#include "methods/testing/testing.h"
#include "methods/uct/uct.h"
#include "play/go/gtp-server.h"
#include "support/agents.h"
#include "support/host.h"
#include "support/round-trip.h"
#include "support/trees.h"

/* A failure must come with a message that can be shown. */
static void
assert_explained (gboolean succeeded, GError **error)
{
  g_assert_cmpint (succeeded, ==, *error == NULL);
  g_assert_true (succeeded || g_utf8_validate ((*error)->message, -1, NULL));
  g_clear_error (error);
}

/* Games are not played out, and loops are followed only briefly: that would test patience. */
static void
read_problem (const Source *source, const char *depth, gboolean unfold)
{
  GError *error = NULL;
  Source limit = { "--depth", (char *) depth, .length = depth ? strlen (depth) : 0 };
  ReadOptions options = { .unfold = unfold, .use = POSITION_AS_ROOT, .remarks = messages_new () };
  if (depth)
    options.overrides[HEADER_DEPTH] = source_span (&limit);
  g_autoptr (Problem) problem = problem_read (source, &options, &error);
  g_array_unref (options.remarks);
  assert_explained (problem != NULL, &error);
  if (problem && !problem->game)
    assert_round_trips (problem);
}

static void
run_tree (const Source *source)
{
  g_autofree char *lower = g_ascii_strdown (source->text, -1);
  read_problem (source,
                strstr (lower, "game")         ? "1"
                : strstr (lower, "successors") ? "4"
                                               : NULL,
                FALSE);
  if (!strstr (lower, "game"))
    read_problem (source, "3", TRUE);
}

static void
run_number (const Source *source)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  g_autoptr (Strings) strings = strings_new ();
  GError *error = NULL;
  Value value, again;
  assert_explained (number_list_check_commas (source_span (source), &error), &error);
  gboolean is_number = number_parse (source_span (source), pool, &value, &error);
  assert_explained (is_number, &error);
  if (is_number
      && number_parse (span_of (number_exact (strings, value, NOTATION_DECIMAL)), pool, &again,
                       NULL))
    g_assert_true (value_equal (value, again) && *number_short (strings, value, NOTATION_FRACTION));
}

static const char answered_tree[]
    = "A\n left -> B\n  D\n   H = 5\n   I = 7\n  E = 6\n C\n  F = 2\n  \"a b\" = 9";
static const char answered_counts[] = "kind: mcts\nA = 1/3\n B = 1/2\n  D = 0/0\n C = 0/1";

static void
mark_answer (const Source *source, ReferenceSet *owned)
{
  g_autoptr (ReferenceSet) references = owned;
  g_autoptr (Answer) answer = reference_set_new_answer (references);
  GError *error = NULL;
  Span whole = source_span (source);
  Outline outline = { (const NameIndex *[]){ references->names, NULL }, .count = 2 };
  g_array_unref (answer_sections (whole, &outline));
  outline.labels = (char *[]){ "1(a)", "1(b)", NULL };
  g_array_unref (answer_sections (whole, &outline));
  gboolean is_read = answer_read (answer, whole, &error);
  assert_explained (is_read, &error);
  Rubric rubric = rubric_default ();
  g_autoptr (Verdict) verdict
      = is_read && answer->stated ? verdict_new (references, answer, &rubric, NULL) : NULL;
  for (guint i = 0; verdict && i < verdict->mistakes->len; i++)
    g_assert_nonnull (say_mistake (&verdict->words, verdict_mistake (verdict, i)));
}

static void
run_answer (const Source *source)
{
  g_autoptr (Problem) tree = problem_of (answered_tree);
  g_autoptr (Problem) counts = problem_of (answered_counts);
  mark_answer (source, search_references_new (tree, &(SearchSpec){ .method = &alphabeta_method },
                                              TRUE, NULL));
  mark_answer (source, search_references_new (
                           tree, &(SearchSpec){ &indifference_method, .fixed = "B", .random = "C" },
                           TRUE, NULL));
  UctResult *update
      = uct_by_hand (counts, &(Formula){ .explore = 1 }, 3, (Outcome){ .share = VALUE_ONE });
  mark_answer (source, reference_set_new (counts, uct_reference_new (update), uct_method.parts,
                                          uct_method.misconceptions));
}

static void
run_csv (const Source *source)
{
  GError *error = NULL;
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (Messages) remarks = messages_new ();
  g_autoptr (GArray) students = roster_read (source, strings, remarks, &error);
  assert_explained (students != NULL, &error);

  g_autoptr (Problem) tree = problem_of (answered_tree);
  g_autoptr (ReferenceSet) references
      = search_references_new (tree, &(SearchSpec){ .method = &alphabeta_method }, TRUE, NULL);
  g_autoptr (Class) class = class_new ();
  g_autoptr (Gradebook) gradebook = gradebook_new ();
  Question question = { &alphabeta_method.method, references, .rubric = rubric_default () };
  assert_explained (
      class_add_csv (class, source, &(ColumnRules){ .asked = { &question, .count = 1 } }, &error),
      &error);
  for (guint i = 0; i < class->submissions->len; i++)
    gradebook_mark (gradebook, &g_array_index (class->submissions, Submission, i), &question, 1);
}

/* Generating trees and playing games out would take up all the time. */
static void
run_assignment (const Source *source)
{
  if (strstr (source->text, "generate") || strstr (source->text, "vary")
      || strstr (source->text, "game"))
    return;
  g_autoptr (MemoryHost) host = test_host_new ();
  memory_host_add (host, source->name, source->text, source->length);
  g_autoptr (Request) request = request_new (&worksheet_usage, &host->host);
  GError *error = NULL;
  g_autoptr (Assignment) assignment = assignment_from_file (request, source->name, &error);
  assert_explained (assignment != NULL, &error);
}

static void
run_record (const Source *source)
{
  read_problem (source, NULL, FALSE);
}

static void
run_network (const Source *source)
{
  GError *error = NULL;
  g_autofree Network *network = network_read (source, &error);
  assert_explained (network != NULL, &error);
}

/* Agents that open a file or start a program are left out. */
static void
run_agent (const Source *source)
{
  g_autofree char *lower = g_ascii_strdown (source->text, -1);
  if (strstr (lower, "gtp") || strstr (lower, "exec") || strstr (lower, "weights")
      || strstr (lower, "network"))
    return;
  g_autoptr (Game) game = game_of (source->length % 4 ? "game: mnk:4,4,3" : "game: go:3");
  GError *error = NULL;
  g_autoptr (Agent) agent = agent_new ("agent", source->text, game, &error);
  assert_explained (agent != NULL, &error);
  g_free (agent_text_with (source->text, "depth", "1"));
}

static void
run_gtp (const Source *source)
{
  g_autoptr (Game) game = game_of ("game: go:3");
  g_autoptr (GtpServer) server = gtp_server_new (&(GtpSetup){ "random", .terms.game = game }, NULL);
  FILE *in = fmemopen (source->text, source->length + 1, "r"), *out = fopen ("/dev/null", "w");
  /* The referee's playouts on a large board would test patience. */
  if (!strstr (source->text, "final") || !strstr (source->text, "boardsize"))
    gtp_serve (server, in, out);
  fclose (in);
  fclose (out);
}

static void
run_replies (const Source *source)
{
  g_autoptr (Testing) testing = testing_new (source->length % 3, &(Options){ 0 });
  if (!testing_read_replies (testing, source, NULL))
    return;
  testing_judge (testing);
  FILE *out = fopen ("/dev/null", "w");
  result_write_text (&testing_type, testing, FALSE, out);
  testing_type.write_json (testing, FALSE, out);
  fclose (out);
  figure_free (testing_figure (testing, &(View){ .has_steps = TRUE }, NULL));
}

const FuzzTarget fuzz_targets[] = {
  { "number", "number", "", run_number },
  { "tree", "x.tree", "trees/*.tree", run_tree },
  { "position", "x.tree", "trees/misere.tree trees/nim.tree trees/tictactoe-*.tree", run_tree },
  { "json", "x.json", "trees/*.json", run_tree },
  { "literal", "x.py", "trees/*.py", run_tree },
  { "lines", "x.txt", "trees/edges.txt", run_tree },
  { "mermaid", "x.mmd", "trees/*.mmd", run_tree },
  { "dot", "x.dot", "trees/*.dot", run_tree },
  { "efg", "x.efg", "trees/*.efg", run_tree },
  { "forest", "x.tex", "trees/*.tex", run_tree },
  { "pacman", "x.test", "trees/*.test", run_tree },
  { "answer", "x.txt", "trees/answers/*.txt", run_answer },
  { "csv", "x.csv", "trees/*.csv trees/answers/*.csv", run_csv },
  { "assignment", "x.yaml", "trees/*.yaml", run_assignment },
  { "sgf", "x.sgf", "trees/*.sgf", run_record },
  { "network", "x.network", "networks/*", run_network },
  { "agent", "agent", "", run_agent },
  { "gtp", "gtp", "", run_gtp },
  { "reply", "replies", "", run_replies },
  { 0 },
};

void
fuzz_target_run (const FuzzTarget *target, const char *bytes, gsize length)
{
  GError *error = NULL;
  g_autoptr (Source) source = problem_source_from_bytes (target->file_name, bytes, length, &error);
  assert_explained (source != NULL, &error);
  if (source)
    target->run (source);
}
