#include "course/folder/folder.h"

#include "mark/answer-file.h"

static void
describe_tree (GString *text, const Tree *tree, Strings *strings)
{
  for (const Node *node = tree->nodes; node < tree->nodes + tree->count; node++)
    g_string_append_printf (text, " %u:%s/%u", node->child_count,
                            value_is_set (node->value) ? number_plain (strings, node->value) : "",
                            node->visits);
}

/* Students keep their pages, so what goes into the code must stay the same in later releases. */
const char *
sheet_code (Strings *strings, const GArray *questions, const Scheme *scheme)
{
  g_autoptr (Strings) numbers = strings_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < questions->len; i++) {
    const Question *question = &g_array_index (questions, Question, i);
    if (scheme_quiz (scheme, i))
      g_string_append_printf (text, "[%u] %s", i + 1, say_quiz (scheme_quiz (scheme, i), numbers));
    if (!question->references)
      continue;
    g_string_append_printf (text, "[%u] %s", i + 1, question->method->usage.name);
    describe_tree (text, question->references->problem->tree, numbers);
  }
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
  return g_string_chunk_insert_len (strings, hash, SHEET_CODE_DIGITS);
}
