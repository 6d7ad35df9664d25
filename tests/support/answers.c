#include "support/answers.h"

#include "mark/answer-read.h"

typedef struct {
  const Trace *trace;
  Script script;
  GString *text;
  Strings *strings;
} Writer;

static gboolean
slips (const Writer *writer, Part part, NodeId id)
{
  return writer->script.slip_node == id && writer->script.slip_part == part;
}

static const char *
spell (const Writer *writer, Value value)
{
  guint style = writer->script.spelling % 3;
  if (style == 2 && !value_is_finite (value))
    return value_sign (value) > 0 ? "+Infinity" : "-infinity";
  if (style == 2 && !value_is_integer (value))
    return strings_printf (writer->strings, "%.3f", value_to_double (value));
  return style == 1 ? number_exact (writer->strings, value, NOTATION_FRACTION)
                    : number_plain (writer->strings, value);
}

static void
append_name (const Writer *writer, NodeId id)
{
  const char *name = tree_name (writer->trace->tree, id);
  g_string_append (writer->text, writer->script.spelling % 2
                                     ? strings_take (writer->strings, g_ascii_strdown (name, -1))
                                     : name);
}

static gboolean
is_listed (const Writer *writer, Part part, NodeId id)
{
  const Trace *trace = writer->trace;
  guint way = writer->script.spelling % 4;
  if (part == PART_VISITED)
    return !trace_is_pruned (trace, id);
  if (part == PART_INCORRECT)
    return trace_is_incorrect (trace, id);
  if (way == 0 || way == 3)
    return trace_is_cut (trace, id);
  return trace_is_pruned (trace, id) && (way == 1 || trace->tree->nodes[id].kind == NODE_LEAF);
}

static void
append_set (const Writer *writer, Part part)
{
  gsize start = g_string_append (g_string_append (writer->text, part_names[part]), ": ")->len;
  for (NodeId id = 0; id < writer->trace->tree->count; id++) {
    if (is_listed (writer, part, id) == slips (writer, part, id))
      continue;
    if (part == PART_PRUNED && writer->script.spelling % 4 == 3) {
      append_name (writer, writer->trace->tree->nodes[id].parent);
      g_string_append (writer->text, writer->script.spelling % 3 ? "->" : "-");
    }
    append_name (writer, id);
    g_string_append (writer->text, writer->script.spelling % 5 ? ", " : " ");
  }
  g_string_append (writer->text, writer->text->len == start ? "none\n" : "\n");
}

static void
append_node (const Writer *writer, NodeId id)
{
  static const char *const signs[] = { "=", "<=", "≥" }, *const letters[][2] = {
    { "alpha=", "beta=" }, { "α = ", "β = " }, { "a=", "b=" }
  };
  const Call *call = trace_call (writer->trace, id);
  guint spelling = writer->script.spelling;
  append_name (writer, id);
  if (writer->script.parts & PART_BIT (PART_VALUES))
    g_string_append_printf (
        writer->text, " %s %s",
        signs[spelling % 7 < 3 && !slips (writer, PART_VALUES, id) ? call->bound : 0],
        slips (writer, PART_VALUES, id) ? "77" : spell (writer, call->value));
  Window window = spelling % 5 < 2 ? call->entry : call->exit;
  if (writer->script.parts & PART_BIT (PART_WINDOWS))
    g_string_append_printf (writer->text, " %s%s, %s%s", letters[spelling % 3][0],
                            slips (writer, PART_WINDOWS, id) ? "77" : spell (writer, window.alpha),
                            letters[spelling % 3][1], spell (writer, window.beta));
  g_string_append_c (writer->text, '\n');
}

static void
append_lines (const Writer *writer)
{
  const Trace *trace = writer->trace;
  PartSet parts = writer->script.parts;
  if (parts & PART_BIT (PART_VALUE))
    g_string_append_printf (writer->text, "Value: %s\n",
                            spell (writer, trace_call (trace, ROOT)->value));
  if (parts & PART_BIT (PART_EVALUATED))
    g_string_append_printf (writer->text, "evaluated: %u\n", trace->evaluated);
  g_autoptr (GArray) best = trace_best_moves (trace);
  if (parts & PART_BIT (PART_BEST) && best->len > 0)
    g_string_append_printf (
        writer->text, "best: %s\n",
        tree_name (trace->tree, g_array_index (best, NodeId, writer->script.spelling % best->len)));
  if (parts & PART_BIT (PART_PATH)) {
    g_string_append (writer->text, "path: A");
    for (NodeId id = trace_call (trace, ROOT)->chosen; id != NO_NODE;
         id = trace_call (trace, id)->chosen)
      g_string_append_printf (writer->text, " → %s", tree_name (trace->tree, id));
    g_string_append_c (writer->text, '\n');
  }
  for (guint i = 0; parts & PART_BIT (PART_ORDER) && i < trace->visited->len; i++) {
    NodeId id = g_array_index (trace->visited, NodeId, i);
    g_string_append_printf (writer->text, "%s %s%s", i ? "" : "order:",
                            slips (writer, PART_ORDER, id) ? "" : tree_name (trace->tree, id),
                            i + 1 == trace->visited->len ? "\n" : "");
  }
}

char *
write_answer (const Trace *trace, Script script)
{
  static const Part sets[] = { PART_PRUNED, PART_VISITED, PART_INCORRECT };
  g_autoptr (Strings) strings = strings_new ();
  Writer writer = { trace, script, g_string_new (NULL), strings };
  append_lines (&writer);
  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++) {
    if (script.parts & PART_BIT (sets[i]))
      append_set (&writer, sets[i]);
  }
  for (NodeId id = 0;
       script.parts & (PART_BIT (PART_VALUES) | PART_BIT (PART_WINDOWS)) && id < trace->tree->count;
       id++) {
    if (!trace_is_pruned (trace, id) && trace->tree->nodes[id].kind != NODE_LEAF)
      append_node (&writer, id);
  }
  return g_string_free (writer.text, FALSE);
}

Checked *
check_text (ReferenceSet *references, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Source) source = source_from_bytes ("answer", text, strlen (text), &error);
  Checked *checked = g_new (Checked, 1);
  *checked = (Checked){ reference_set_new_answer (references), rubric_default (), NULL };
  answer_read (checked->answer, source_span (source), &error);
  g_assert_no_error (error);
  checked->verdict = verdict_new (references, checked->answer, &checked->rubric, &error);
  g_assert_no_error (error);
  return checked;
}

void
checked_free (Checked *checked)
{
  verdict_free (checked->verdict);
  answer_free (checked->answer);
  g_free (checked);
}

void
assert_accepted (ReferenceSet *references, const char *text)
{
  g_autoptr (Checked) checked = check_text (references, text);
  if (checked->verdict->mistakes->len > 0)
    g_error ("%s\n%s", text,
             say_mistake (&checked->verdict->words, verdict_mistake (checked->verdict, 0)));
  g_assert_cmpfloat (checked->verdict->score, ==, 1);
}
