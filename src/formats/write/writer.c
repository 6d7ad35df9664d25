#include "formats/write/writer.h"

#include "base/limits.h"

enum {
  ESSENTIAL_TRAITS = TRAIT_KINDS | TRAIT_INFINITIES | TRAIT_COUNTS | TRAIT_UNKNOWNS | TRAIT_PAYOFFS
};

static const TreeWriter *const writers[]
    = { &tree_file_writer, &json_writer,    &dot_writer, &efg_writer,
        &forest_writer,    &mermaid_writer, &list_writer };

const TreeWriter *
tree_writer_called (Span name, GError **error)
{
  const char *names[G_N_ELEMENTS (writers) + 1] = { NULL };
  for (gsize i = 0; i < G_N_ELEMENTS (writers); i++) {
    if (span_is_among (name, writers[i]->extensions))
      return writers[i];
    names[i] = writers[i]->name;
  }
  guint index;
  return span_to_choice (name, "format", names, &index, error) ? writers[index] : NULL;
}

const TreeWriter *
tree_writer_for (const char *path, GError **error)
{
  g_autoptr (Strings) strings = strings_new ();
  const char *extensions[G_N_ELEMENTS (writers)];
  for (gsize i = 0; i < G_N_ELEMENTS (writers); i++) {
    const char *all = writers[i]->extensions;
    if (path_has_extension (path, all))
      return writers[i];
    extensions[i] = strings_printf (strings, "%.*s", (int) strcspn (all, " "), all);
  }
  return fail_null (error,
                    "the name '%s' does not end in a format that a tree can be written in\nEnd it "
                    "with one of %s. For a picture, use 'plytree draw'.",
                    path, strings_list (strings, extensions, G_N_ELEMENTS (writers), "or"));
}

static const char *
say_traits (Trait traits, Strings *strings)
{
  static const char *const phrases[] = { "chance nodes or turns other than MAX, MIN, MAX …",
                                         "infinite values",
                                         "wins/visits",
                                         "unknown leaves",
                                         "payoff tuples",
                                         "names",
                                         "moves",
                                         "static evaluations",
                                         "the title",
                                         "the players' names",
                                         "the strict cutoff rule" };
  const char *items[G_N_ELEMENTS (phrases)];
  gsize count = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++) {
    if (traits & 1U << i)
      items[count++] = phrases[i];
  }
  return strings_list (strings, items, count, "or");
}

gboolean
tree_writer_run (const TreeWriter *writer, const Problem *problem, FILE *out,
                 const char *destination, Messages *remarks, GError **error)
{
  g_autoptr (Strings) strings = strings_new ();
  Trait lost = writer->lacks ? writer->lacks & problem_traits (problem) : 0;
  if (lost & ESSENTIAL_TRAITS)
    return fail (error,
                 "cannot write %s: the format %s cannot hold %s\nUse tree, json, dot or mermaid, "
                 "which hold any tree.",
                 destination, writer->name, say_traits (lost & ESSENTIAL_TRAITS, strings));
  if (lost)
    messages_add (remarks, NOTE_ON (destination), "the format %s cannot hold %s", writer->name,
                  say_traits (lost, strings));
  if (writer == &efg_writer)
    warn_for_gambit (problem, destination, remarks);
  if (writer == &forest_writer)
    warn_for_pdflatex (problem, destination, remarks);
  off_t start = ftello (out);
  writer->write (problem, out);
  if (start >= 0 && ftello (out) - start > LIMIT_FILE_BYTES)
    messages_add (remarks, NOTE_ON (destination),
                  "this is larger than the %d MB that plytree reads", LIMIT_FILE_BYTES >> 20);
  return TRUE;
}
