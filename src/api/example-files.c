#include "api/example-files.h"

#include "example-texts.h"

const Example example_files[] = { EXAMPLE_FILES{ 0 } };

const char *
example_name (const Example *example)
{
  return example->path + strlen (EXAMPLES_FOLDER "/");
}

const Example *
example_find (const char *name)
{
  const Example *by_stem = NULL;
  g_autofree char *stem = g_strconcat (name, ".", NULL);
  for (const Example *example = example_files; example->path; example++) {
    if (g_str_equal (name, example->path) || g_str_equal (name, example_name (example)))
      return example;
    gboolean has_stem = g_str_has_prefix (strrchr (example->path, '/') + 1, stem);
    if (has_stem && (!by_stem || g_str_has_suffix (example->path, ".tree")))
      by_stem = example;
  }
  return by_stem;
}

static const char *
kind_of_file (const char *path)
{
  static const char *const kinds[][2] = { { ".csv", "A table, for worksheet or grade." },
                                          { ".dot", "A tree in Graphviz's DOT." },
                                          { ".efg", "A game in Gambit's format." },
                                          { ".json", "A tree in JSON." },
                                          { ".sgf", "The record of a game of Go." } };
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    if (g_str_has_suffix (path, kinds[i][0]))
      return kinds[i][1];
  }
  return "An example.";
}

char *
example_describe (const Example *example)
{
  g_auto (GStrv) lines = g_strsplit (example->text, "\n", -1);
  g_autoptr (GString) comment = g_string_new (NULL);
  for (char **line = lines; *line && strspn (*line, "#/%;") > 0; line++)
    g_string_append_printf (comment, "%s ", g_strstrip (*line + strspn (*line, "#/%;")));
  const char *stop = strstr (comment->str, ". ");
  return stop ? g_strndup (comment->str, stop + 1 - comment->str)
              : g_strdup (kind_of_file (example->path));
}
