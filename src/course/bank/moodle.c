/* Moodle XML. Each problem is a category of cloze questions. A cloze question cannot hold an essay,
 * so each essay has a category of its own. */
#include "base/markup.h"
#include "course/bank/variant.h"

/* Moodle stores a name in 255 characters, and the sum of a question's weights in five digits. */
enum { LONGEST_NAME = 200, MOST_WEIGHT = 50000 };

#define FILES "@@PLUGINFILE@@"

/* Moodle strips what looks like a tag from a name, and parts a category's path at single slashes.
 */
static const char *
say_title (const char *text, gboolean is_in_path, Strings *strings)
{
  g_autofree char *start = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), LONGEST_NAME));
  GString *name = g_string_new (start);
  g_string_replace (name, "<", "&lt;", 0);
  if (is_in_path)
    g_string_replace (name, "/", "//", 0);
  if (name->str[0] == '/')
    g_string_prepend_c (name, ' ');
  if (g_str_has_suffix (name->str, "/"))
    g_string_append_c (name, ' ');
  return strings_take (strings, g_string_free (name, FALSE));
}

/* Text outside a field, where a brace could start one. */
static void
add_text (GString *cloze, const char *html)
{
  for (; *html; html++) {
    if (*html == '{')
      g_string_append (cloze, "&#123;");
    else
      g_string_append_c (cloze, *html);
  }
}

/* Text inside a field. Moodle decodes its entities once, and then takes the rest as HTML. */
static void
add_quoted (GString *cloze, const char *html)
{
  for (; *html; html++) {
    if (strchr ("&~{\\=%", *html))
      g_string_append_printf (cloze, "&#%d;", *html);
    else
      g_string_append_printf (cloze, "%s%c", strchr ("}#", *html) ? "\\" : "", *html);
  }
}

/* A quiz's choices may be sentences or formulas, which neither a row nor a menu can show. */
static const char *
say_type (const BankField *field)
{
  if (field->kind == FIELD_NUMBER)
    return "NUMERICAL";
  if (field->kind == FIELD_SEVERAL_CHOICES)
    return field->label ? "MULTIRESPONSE_H" : "MULTIRESPONSE";
  if (!field->label)
    return "MULTICHOICE_V";
  return field->part == PART_BEST || field->part == PART_CHILD ? "MULTICHOICE_H" : "MULTICHOICE";
}

/* No response has a percentage, since one would let a student tick everything at no cost. */
static void
add_field (GString *cloze, const BankField *field, long weight)
{
  add_text (cloze, field->label ? field->label : "");
  g_string_append_printf (cloze, " {%ld:%s", weight, say_type (field));
  char separator = ':';
  FOR_EACH (Response, response, field->responses) {
    g_string_append_printf (cloze, "%c%s", separator, response->is_right ? "=" : "");
    separator = '~';
    if (field->kind == FIELD_NUMBER)
      g_string_append_printf (cloze, "%.15g:%.15g", response->number, response->tolerance);
    else
      add_quoted (cloze, response->html);
    if (response->feedback)
      add_quoted (g_string_append_c (cloze, '#'), response->feedback);
  }
  g_string_append (cloze, "} ");
}

static double
points_of (const Bank *bank, const Task *task)
{
  return assignment_question (bank->assignment, task->index)->points;
}

/* Weights must be whole. Returns the least factor that makes the points of all fields so. */
static double
find_factor (const Bank *bank, const Variant *variant)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (double));
  double total = 0;
  FOR_EACH (Task, task, variant->tasks) {
    if (bank->is_essay[task->index])
      continue;
    total += points_of (bank, task);
    FOR_EACH (BankField, field, task->fields)
      g_array_append_vals (points, &(double){ points_of (bank, task) * task_share (task, field) },
                           1);
  }
  for (guint factor = 1; total > 0 && factor * total <= MOST_WEIGHT; factor++) {
    gboolean is_whole = TRUE;
    FOR_EACH (double, one, points)
      is_whole &= fabs (remainder (*one * factor, 1)) < 1e-9;
    if (is_whole)
      return factor;
  }
  return total > 0 ? MOST_WEIGHT / total : 0;
}

/* A node's window stands on the line of its value. */
static void
add_fields (GString *cloze, const Task *task, double weight)
{
  g_string_append (cloze, "<div>");
  FOR_EACH (BankField, field, task->fields) {
    if (field->part != PART_WINDOWS && field != (void *) task->fields->data)
      g_string_append (cloze, "</div><div>");
    add_field (cloze, field, weight < 0 ? 1 : lround (weight * task_share (task, field)));
  }
  g_string_append (cloze, "</div>");
}

static void
add_element (GString *xml, const char *tag, const char *html, const GArray *pictures)
{
  xml_append (xml, "<%s format=\"html\"><text>%s</text>\n", tag, html);
  for (guint i = 0; pictures && i < pictures->len; i++) {
    const BankPicture *picture = &g_array_index (pictures, BankPicture, i);
    g_autofree char *text
        = g_base64_encode (g_bytes_get_data (picture->png, NULL), g_bytes_get_size (picture->png));
    if (!strstr (xml->str, text))
      g_string_append_printf (xml, "<file name=\"%s\" path=\"/\" encoding=\"base64\">%s</file>\n",
                              picture->file, text);
  }
  xml_append (xml, "</%s>\n", tag);
}

/* Writes the task ESSAY of VARIANT or, if that is NULL, all its tasks that Moodle marks. */
static void
write_question (const Bank *bank, const Variant *variant, const Task *essay, const char *name,
                FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GString) text = g_string_new (NULL), solution = g_string_new (NULL),
                      xml = g_string_new (NULL);
  double factor = find_factor (bank, variant);
  const char *rules = "";
  gboolean has_number = FALSE, is_worked = FALSE;
  add_text (text, variant->html);
  add_text (text, pictures_html (variant->pictures, FILES, strings));
  FOR_EACH (Task, task, variant->tasks) {
    if (essay ? task != essay : bank->is_essay[task->index])
      continue;
    add_text (text, g_str_equal (task->rules, rules) ? "" : task->rules);
    rules = task->rules;
    add_text (text, task->prompt);
    if (!essay)
      add_fields (text, task, factor > 0 ? factor * points_of (bank, task) : -1);
    FOR_EACH (BankField, field, task->fields)
      has_number |= !essay && field->kind == FIELD_NUMBER;
    g_string_append (solution, task->solution);
    is_worked |= paper_question (variant->paper, task->index)->method != NULL;
  }
  add_text (text, has_number ? HOW_TO_TYPE : "");
  if (essay)
    add_element (xml, "graderinfo", solution->str, NULL);
  g_string_append (solution, is_worked ? pictures_html (variant->worked, FILES, strings) : "");

  g_autoptr (GString) head = g_string_new (NULL);
  xml_append (head, "<question type=\"%s\">\n<name><text>%s, variant %s</text></name>\n",
              essay ? "essay" : "cloze", say_title (name, FALSE, strings),
              variant->paper->student.id);
  add_element (head, "questiontext", text->str, variant->pictures);
  add_element (xml, "generalfeedback", solution->str, is_worked ? variant->worked : NULL);
  if (essay)
    xml_append (xml, "<defaultgrade>%.7g</defaultgrade>\n<responseformat>editor</responseformat>\n",
                points_of (bank, essay));
  fprintf (out, "%s%s</question>\n", head->str, xml->str);
}

/* ESSAY is the place of that task in each variant, or −1 for the cloze questions. */
static void
write_category (const Bank *bank, const GPtrArray *pool, int essay, const char *name, FILE *out)
{
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GString) xml = g_string_new (NULL);
  xml_append (xml,
              "<question "
              "type=\"category\"><category><text>$course$/top/%s/%s</text></category></question>\n",
              say_title (markup_plain (bank->assignment->title, strings), TRUE, strings),
              say_title (name, TRUE, strings));
  fputs (xml->str, out);
  for (guint i = 0; i < pool->len; i++) {
    const Variant *variant = pool->pdata[i];
    write_question (bank, variant, essay < 0 ? NULL : &g_array_index (variant->tasks, Task, essay),
                    name, out);
  }
}

/* The instructor has to type the points into the quiz, so a category's name gives them. */
static const char *
with_points (const char *name, double points, Strings *strings)
{
  return strings_printf (strings, "%s (%s)", name, say_points (strings, points));
}

void
moodle_write (const Bank *bank, FILE *out)
{
  fputs ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n", out);
  for (guint problem = 0; problem < bank->pools->len; problem++) {
    const GPtrArray *pool = bank->pools->pdata[problem];
    const Variant *first = pool->pdata[0];
    gboolean has_cloze = FALSE;
    double points = 0;
    FOR_EACH (Task, task, first->tasks) {
      has_cloze |= !bank->is_essay[task->index];
      points += bank->is_essay[task->index] ? 0 : points_of (bank, task);
    }
    if (has_cloze)
      write_category (bank, pool, -1,
                      with_points (variant_problem_name (first), points, first->strings), out);
    for (guint i = 0; i < first->tasks->len; i++) {
      guint index = g_array_index (first->tasks, Task, i).index;
      const char *name = strings_printf (first->strings, "Essay %s of problem %u",
                                         assignment_label (bank->assignment, index, first->strings),
                                         problem + 1);
      if (bank->is_essay[index])
        write_category (bank, pool, (int) i,
                        with_points (name, assignment_question (bank->assignment, index)->points,
                                     first->strings),
                        out);
    }
  }
  fputs ("</quiz>\n", out);
}
