/* Grades a class over and over while files come in, in a real folder and with random options. Each
 * essay says who truly uploaded it, which is what the grades are held against. */
#include "base/request-line.h"
#include "cli/console.h"
#include "course/grade/grade.h"
#include "course/worksheet/worksheet.h"

#include <glib/gstdio.h>

enum { SEEDS = 12, RUNS = 10, FILES_BETWEEN_RUNS = 3, ON_ROSTER = 4, FIRST_ID = 501 };

/* The last two are not on the roster, and two who are have one name. */
static const char *const given_names[] = { "Ann", "Bo", "Cy", "Cy", "Ed", "Flo" };
static const char *const surnames[] = { "Lee", "Ng", "Oz", "Oz", "Ray", "Su" };

static const char assignment[] = "problems:\n"
                                 "  - tree: '[[3, 12], [2, 4]]'\n"
                                 "    questions:\n"
                                 "      - {ask: minimax, parts: [value], points: 6}\n"
                                 "      - {text: 'Why?', points: 4}\n";

typedef struct {
  GRand *rand;
  Strings *strings;
  GHashTable *inputs; /* the path of each file that must never change → its checksum */
  guint uploads;
  guint scores, refusals;
} Term;

#define PICK(term, choices) (choices)[g_rand_int_range ((term)->rand, 0, G_N_ELEMENTS (choices))]

static const char *
checksum_of (Term *term, const char *path)
{
  g_autofree char *bytes = NULL;
  gsize size;
  if (!g_file_get_contents (path, &bytes, &size, NULL))
    return "no file";
  return strings_take (term->strings,
                       g_compute_checksum_for_data (G_CHECKSUM_MD5, (guchar *) bytes, size));
}

static void
keep_track (Term *term, const char *path)
{
  g_hash_table_insert (term->inputs, (gpointer) path, (gpointer) checksum_of (term, path));
}

static void
put_file (Term *term, const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  keep_track (term, path);
}

static void
visit_files (Term *term, const char *path, void (*visit) (Term *term, const char *path))
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name (folder));)
    visit_files (term, strings_printf (term->strings, "%s/%s", path, name), visit);
  visit (term, path);
}

static void
remove_file (Term *term G_GNUC_UNUSED, const char *path)
{
  g_remove (path);
}

static void
set_homework (Term *term)
{
  const char *roster = "id,name\n";
  for (int i = 0; i < ON_ROSTER; i++)
    roster = strings_printf (term->strings, "%s%d,%s %s\n", roster, FIRST_ID + i, given_names[i],
                             surnames[i]);
  put_file (term, "class.csv", roster);
  put_file (term, "hw.yaml", assignment);
  g_auto (Console) console = console_new ();
  g_autoptr (Request) request = request_new (&worksheet_usage, &console.host);
  FILE *out = fopen ("said.txt", "w");
  g_assert_nonnull (out);
  g_assert_true (request_read_line (request, "hw.yaml --roster class.csv -o hw", NULL));
  g_autoptr (OptionUses) uses = option_uses_new ();
  g_assert_true (worksheet_run (request, out, uses, NULL));
  fclose (out);
  visit_files (term, "hw", keep_track);
}

/* A student names their file and signs it as they please. Moodle cannot tell namesakes apart, so
 * they use Canvas. */
static const char *
upload_path (Term *term, int who, int claimed, const char *extension)
{
  static const char *const folders[] = { "in", "late" };
  const char *folder = PICK (term, folders), *given = given_names[who], *surname = surnames[who];
  int way = g_rand_int_range (term->rand, 0, 3);
  if (way == 0)
    return strings_printf (term->strings, "%s/%d.%s", folder, FIRST_ID + who, extension);
  if (way == 1 && !g_str_equal (given, "Cy"))
    return strings_printf (term->strings, "%s/%s %s_%d_assignsubmission_file/%d.%s", folder, given,
                           surname, who, claimed, extension);
  return strings_printf (term->strings, "%s/%s%s%s_%d_%u_%d.%s", folder, surname, given,
                         folder == folders[1] ? "_LATE" : "", FIRST_ID + who, ++term->uploads,
                         claimed, extension);
}

static void
hand_in (Term *term)
{
  static const char *const extensions[] = { "txt", "txt", "txt", "txt", "pdf", "csv" };
  int who = g_rand_int_range (term->rand, 0, G_N_ELEMENTS (surnames));
  int claimed = FIRST_ID + g_rand_int_range (term->rand, 0, ON_ROSTER);
  const char *path = upload_path (term, who, claimed, PICK (term, extensions));
  /* Only a course site vouches for someone who is not on the roster. */
  if (who >= ON_ROSTER && !strchr (path, '_'))
    return;
  int value = g_rand_int_range (term->rand, 2, 4);
  const char *answer = strings_printf (term->strings, "[1]\nvalue: %d\n[2]\n%d says %d", value,
                                       FIRST_ID + who, value);
  const char *texts[]
      = { "", answer, strings_printf (term->strings, "student: %d\n%s", claimed, answer) };
  put_file (term, path, PICK (term, texts));
}

static void
check_grades (Term *term, const Gradebook *gradebook)
{
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (gradebook, i);
    if (!grade->has_score || grade->is_blank)
      continue;
    const char *essay = grade_question (grade, 1)->written;
    g_assert_true (g_str_has_prefix (essay, grade->student));
    g_assert_cmpfloat (grade->points, ==, g_str_has_suffix (essay, "says 3") ? 6 : 0);
    term->scores++;
  }
}

static const char *
feedback_of (Term *term, int who)
{
  return checksum_of (term, strings_printf (term->strings, "back/%d.pdf", FIRST_ID + who));
}

static void
check_missing_keep_feedback (Term *term, const Gradebook *gradebook, const char **before)
{
  for (guint i = 0; i < gradebook->grades->len; i++) {
    const Grade *grade = gradebook_at (gradebook, i);
    int who = (int) g_ascii_strtoll (grade->student, NULL, 10) - FIRST_ID;
    if (grade->standing == STANDING_MISSING)
      g_assert_cmpstr (feedback_of (term, who), ==, before[who]);
  }
}

static void
grade_once (Term *term)
{
  static const char *const folders[] = { "in", "late" };
  static const char *const attempts[]
      = { "", "--attempt first", "--attempt last", "--attempt best" };
  static const char *const outputs[]
      = { "--marks marks.csv", "--feedback back", "--feedback back",     "--feedback back.zip",
          "--feedback in",     "--feedback late", "--feedback hw/sheets" };
  const char *before[ON_ROSTER];
  for (int who = 0; who < ON_ROSTER; who++)
    before[who] = feedback_of (term, who);
  const char *folder = PICK (term, folders), *attempt = PICK (term, attempts);
  const char *line
      = strings_printf (term->strings, "hw %s %s %s", folder, attempt, PICK (term, outputs));
  g_auto (Console) console = console_new ();
  g_autoptr (Request) request = request_new (&grade_usage, &console.host);
  g_assert_true (request_read_line (request, line, NULL));
  g_autoptr (GError) error = NULL;
  g_autoptr (Gradebook) gradebook = grade_class (request, &error);
  if (gradebook && console.host.commit (&console.host, &error)) {
    check_grades (term, gradebook);
    check_missing_keep_feedback (term, gradebook, before);
  } else {
    term->refusals += g_str_has_prefix (error->message, "will not write");
  }
}

static void
check_inputs_unchanged (Term *term)
{
  GHashTableIter iterator;
  g_hash_table_iter_init (&iterator, term->inputs);
  for (gpointer path, checksum; g_hash_table_iter_next (&iterator, &path, &checksum);)
    g_assert_cmpstr (checksum_of (term, path), ==, checksum);
}

static void
test_any_order_of_runs (void)
{
  g_autoptr (Strings) strings = strings_new ();
  Term term = { .strings = strings };
  for (guint seed = 0; seed < SEEDS; seed++) {
    g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
    term.rand = g_rand_new_with_seed (seed);
    term.inputs = g_hash_table_new (g_str_hash, g_str_equal);
    g_assert_cmpint (g_chdir (folder), ==, 0);
    set_homework (&term);
    for (int run = 0; run < RUNS; run++) {
      for (int i = 0; i < FILES_BETWEEN_RUNS; i++)
        hand_in (&term);
      grade_once (&term);
      check_inputs_unchanged (&term);
    }
    g_assert_cmpint (g_chdir ("/"), ==, 0);
    visit_files (&term, folder, remove_file);
    g_hash_table_unref (term.inputs);
    g_rand_free (term.rand);
  }
  g_assert_cmpuint (term.scores, >, SEEDS);
  g_assert_cmpuint (term.refusals, >, SEEDS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runs/points-are-the-uploaders-and-no-input-changes", test_any_order_of_runs);
  return g_test_run ();
}
