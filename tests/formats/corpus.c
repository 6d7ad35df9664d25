/* Replays tests/fuzz/corpus: inputs that reach far into each parser, and all that once broke one.
 */
#include "support/targets.h"

static void
test_target (gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autofree char *folder = g_build_filename (g_getenv ("SOURCE") ? g_getenv ("SOURCE") : ".",
                                              "tests/fuzz/corpus", target->name, NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  g_assert_nonnull (files);
  guint replayed = 0;
  for (const char *name; (name = g_dir_read_name (files)); replayed++) {
    g_autofree char *path = g_build_filename (folder, name, NULL), *bytes = NULL;
    gsize length;
    g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
    g_test_message ("%s", name);
    for (gsize cut = 0; cut <= length; cut++)
      fuzz_target_run (target, bytes, cut);
  }
  g_assert_cmpuint (replayed, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
    g_autofree char *path = g_strconcat ("/corpus/replays-cleanly/", target->name, NULL);
    g_test_add_data_func (path, target, test_target);
  }
  return g_test_run ();
}
