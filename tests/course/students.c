/* How a student is told from the others: by a path, by the roster, and in the name of a file. */
#include "course/grade/identity.h"
#include "course/roster/roster.h"

enum { IDS = 3000, LONGEST_ID = 4 };

static void
test_paths (void)
{
  static const struct {
    const char *file;
    Site site;
    const char *account, *feedback_path;
    guint attempt;
  } paths[] = {
    { "s1.txt", SITE_NONE, NULL, NULL, 0 },
    { "ann_2026_10_05.txt", SITE_NONE, NULL, NULL, 0 },
    { "a.b/s1 (3)", SITE_NONE, NULL, NULL, 3 },
    { "zip/leeann_LATE_501_9001_my.answer-2.txt", SITE_CANVAS, "501",
      "leeann_LATE_501_9001_my.answer-2.pdf", 9001 },
    { "leeann_501_text.html", SITE_CANVAS, "501", NULL, 0 },
    { "Ann Lee_17_assignsubmission_file/bo_502_1_a.txt", SITE_MOODLE, "Participant 17",
      "Ann Lee_17_assignsubmission_file/feedback.pdf", 0 },
    { "zip/Ann Lee_17_assignsubmission_file_/work/a (2).txt", SITE_MOODLE, "Participant 17",
      "Ann Lee_17_assignsubmission_file_/feedback.pdf", 2 },
  };
  g_autoptr (Strings) strings = strings_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++) {
    Upload upload = upload_read (strings, paths[i].file);
    g_assert_cmpint (upload.site, ==, paths[i].site);
    g_assert_cmpstr (upload.account, ==, paths[i].account);
    g_assert_cmpstr (upload.feedback_path, ==, paths[i].feedback_path);
    g_assert_cmpuint (upload.attempt, ==, paths[i].attempt);
  }
}

static void
test_roster (void)
{
  static const char roster[] = "student,First name,Last name,Email,Section,Seat\n"
                               "007,Mary Ann,van O'Dyke,m@x.edu,Friday,3\n"
                               "s2,Bo,Ng,b1@x.edu,Monday,4\n"
                               "s3,Bo,Ng,b2@x.edu,Monday,5\n";
  static const char *const owners[][2] = { { "7", "007" },
                                           { "M@X.EDU", "007" },
                                           { "van O'Dyke, Mary Ann", "007" },
                                           { "S2", "s2" },
                                           { "vanodykemaryann", "007" },
                                           { "Mary Ann van ODyke", "007" },
                                           { "3", NULL },
                                           { "Friday", NULL },
                                           { "Bo Ng", NULL },
                                           { "s-2", NULL },
                                           { "0.07", NULL },
                                           { "", NULL } };
  g_autoptr (StudentIndex) index = student_index_new ();
  student_index_add (index, "007");
  student_index_add (index, "s2");
  student_index_add (index, "s3");
  g_autoptr (Source) source = source_from_bytes ("students.csv", roster, strlen (roster), NULL);
  g_assert_true (student_index_read_roster (index, source, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (owners); i++)
    g_assert_cmpstr (student_index_find (index, owners[i][0]), ==, owners[i][1]);
  g_assert_true (student_index_is_shared (index, "ngbo"));
}

/* Many file systems ignore letter case, so the names are compared without it. */
static void
test_stems (void)
{
  static const char *const pieces[]
      = { "a", "A", "_", "+", " ", ".", "/", "%", "2F", "स", "ी", "ु", "é", "?", "~", "\\" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GHashTable) owners = g_hash_table_new (g_str_hash, g_str_equal);
  for (int i = 0; i < IDS; i++) {
    const char *id = "";
    for (int length = g_rand_int_range (rand, 1, LONGEST_ID + 1); length > 0; length--)
      id = strings_printf (strings, "%s%s", id,
                           pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
    const char *stem = student_stem (strings, id), *key = strings_take (strings, student_key (id));
    const char *name = strings_take (strings, student_key (stem));
    g_assert_true (stem[0] != '.' && !strpbrk (stem, "/\\?"));
    if (g_hash_table_contains (owners, name))
      g_assert_cmpstr (g_hash_table_lookup (owners, name), ==, key);
    g_hash_table_insert (owners, (gpointer) name, (gpointer) key);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/students/a-path-tells-the-site-and-the-uploader", test_paths);
  g_test_add_func ("/students/the-roster-finds-one-or-nobody", test_roster);
  g_test_add_func ("/students/two-ids-never-share-a-file", test_stems);
  return g_test_run ();
}
