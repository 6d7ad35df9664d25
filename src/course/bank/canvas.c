/* QTI 1.2, as Canvas reads it. An item has one field, and groups draw independently. So each part
 * of a question is a group, and each item repeats its tree and its rules. */
#include "base/markup.h"
#include "base/zip.h"
#include "course/bank/variant.h"

/* Each item that is drawn is another tree to work through, so a part draws no more than these. */
enum { MOST_DRAWS = 3 };

#define FILES "%24IMS-CC-FILEBASE%24/images"
#define XML_START "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
#define MATERIAL "<material><mattext texttype=\"text/html\">%s</mattext></material>"
#define IS_PICKED "<varequal respident=\"response1\">%u</varequal>"
#define METADATA                                                                                   \
  "<qtimetadatafield><fieldlabel>%s</fieldlabel><fieldentry>%s</fieldentry></qtimetadatafield>"

typedef struct {
  const Bank *bank;
  const char *id;
  GString *xml;
  GHashTable *pictures; /* those that are in the zip */
  GArray *zip;
  /* Every id is this count. Canvas looks for words such as "correct" and "all" in ids. */
  guint serial;
  Strings *strings;
} Qti;

static const char *
show_pictures (const Qti *qti, const GArray *pictures, Strings *strings)
{
  FOR_EACH (BankPicture, picture, pictures) {
    if (g_hash_table_add (qti->pictures, (gpointer) picture->file))
      zip_add (qti->zip, strings_printf (strings, "images/%s", picture->file),
               g_bytes_ref (picture->png));
  }
  return pictures_html (pictures, FILES, strings);
}

/* The choices are numbered from FIRST. */
static void
add_input (GString *xml, const BankField *field, guint first)
{
  if (!field || field->kind == FIELD_NUMBER) {
    g_string_append_printf (
        xml,
        "<response_str ident=\"response1\" rcardinality=\"Single\"><render_fib%s>"
        "<response_label ident=\"answer1\"/></render_fib></response_str>",
        field ? " fibtype=\"Decimal\"" : "");
    return;
  }
  xml_append (xml, "<response_lid ident=\"response1\" rcardinality=\"%s\"><render_choice>",
              field->kind == FIELD_ONE_CHOICE ? "Single" : "Multiple");
  FOR_EACH (Response, response, field->responses)
    xml_append (xml, "<response_label ident=\"%u\">" MATERIAL "</response_label>", first++,
                response->html);
  g_string_append (xml, "</render_choice></response_lid>");
}

static void
add_reward (GString *xml, const char *condition)
{
  g_string_append_printf (xml,
                          "<respcondition continue=\"No\"><conditionvar>%s</conditionvar>"
                          "<setvar action=\"Set\" varname=\"SCORE\">100</setvar></respcondition>\n",
                          condition);
}

static void
add_feedback (GString *xml, GString *feedback, const char *condition, const char *id,
              const char *html)
{
  g_string_append_printf (
      xml,
      "<respcondition continue=\"Yes\"><conditionvar>%s</conditionvar>"
      "<displayfeedback feedbacktype=\"Response\" linkrefid=\"%s\"/></respcondition>\n",
      condition, id);
  xml_append (feedback,
              "<itemfeedback ident=\"%s\"><flow_mat>" MATERIAL "</flow_mat></itemfeedback>\n", id,
              html);
}

/* Canvas takes every condition on a number for a right answer, so wrong numbers get no feedback. */
static void
add_conditions (GString *xml, GString *feedback, const BankField *field, guint id, Strings *strings)
{
  if (field->kind == FIELD_NUMBER) {
    const Response *right = &g_array_index (field->responses, Response, 0);
    add_reward (xml, strings_printf (strings,
                                     "<or><varequal respident=\"response1\">%.15g</varequal><and>"
                                     "<vargte respident=\"response1\">%.15g</vargte>"
                                     "<varlte respident=\"response1\">%.15g</varlte></and></or>",
                                     right->number, right->number - right->tolerance,
                                     right->number + right->tolerance));
    return;
  }
  g_autoptr (GString) set = g_string_new ("<and>"), rewards = g_string_new (NULL);
  FOR_EACH (Response, response, field->responses) {
    const char *picked = strings_printf (strings, IS_PICKED, id);
    if (response->feedback)
      add_feedback (xml, feedback, picked, strings_printf (strings, "%u_fb", id),
                    response->feedback);
    if (response->is_right && field->kind == FIELD_ONE_CHOICE)
      add_reward (rewards, picked);
    g_string_append_printf (set, response->is_right ? "%s" : "<not>%s</not>", picked);
    id++;
  }
  if (field->kind == FIELD_SEVERAL_CHOICES)
    add_reward (rewards, g_string_append (set, "</and>")->str);
  g_string_append (xml, rewards->str);
}

/* Without a FIELD it is an essay. */
static void
add_item (Qti *qti, const Variant *variant, const Task *task, const BankField *field, double points)
{
  static const char *const types[]
      = { "numerical_question", "multiple_choice_question", "multiple_answers_question" };
  g_autoptr (Strings) strings = strings_new ();
  GString *xml = qti->xml;
  const char *text
      = strings_printf (strings, "%s%s%s%s", variant->html,
                        show_pictures (qti, variant->pictures, strings), task->rules, task->prompt);
  if (field && field->label)
    text = strings_printf (strings, "%s<p>%s<strong>%s</strong></p>", text,
                           task->fields->len > 1 ? "For this tree, give only this part. " : "",
                           field->label);
  xml_append (
      xml,
      "<item ident=\"%s_%u\" title=\"%s, variant %s\"><itemmetadata><qtimetadata>" METADATA METADATA
      "</qtimetadata></itemmetadata>\n<presentation>" MATERIAL "\n",
      qti->id, ++qti->serial, assignment_label (qti->bank->assignment, task->index, strings),
      variant->paper->student.id, "question_type", field ? types[field->kind] : "essay_question",
      "points_possible", strings_printf (strings, "%.7g", points),
      strings_printf (strings, "%s%s", text,
                      field && field->kind == FIELD_NUMBER ? HOW_TO_TYPE : ""));
  add_input (xml, field, qti->serial + 1);
  g_string_append (
      xml, "</presentation>\n<resprocessing><outcomes><decvar maxvalue=\"100\" minvalue=\"0\" "
           "varname=\"SCORE\" vartype=\"Decimal\"/></outcomes>\n");
  g_autoptr (GString) feedback = g_string_new (NULL);
  gboolean is_worked = paper_question (variant->paper, task->index)->method != NULL;
  add_feedback (xml, feedback, "<other/>", "general_fb",
                strings_printf (strings, "%s%s", task->solution,
                                is_worked ? show_pictures (qti, variant->worked, strings) : ""));
  if (field) {
    add_conditions (xml, feedback, field, qti->serial + 1, strings);
    qti->serial += field->responses->len;
  }
  g_string_append_printf (xml, "</resprocessing>\n%s</item>\n", feedback->str);
}

static GPtrArray *
list_fields (const Task *task, Part part)
{
  GPtrArray *fields = g_ptr_array_new ();
  FOR_EACH (BankField, field, task->fields) {
    if (field->part == part)
      g_ptr_array_add (fields, (gpointer) field);
  }
  return fields;
}

/* The group for the part of SAMPLE, which is a field of the first variant, or NULL for an essay.
 * The variants take turns with the fields of a part that has more than are drawn. */
static void
add_group (Qti *qti, guint index, const BankField *sample)
{
  const Assignment *assignment = qti->bank->assignment;
  const AssignedQuestion *assigned = assignment_question (assignment, index);
  const GPtrArray *pool = qti->bank->pools->pdata[assigned->problem];
  const Variant *first = pool->pdata[0];
  guint place = assignment_part_of (assignment, index), draws = 1;
  double points = assigned->points;
  if (sample) {
    const Task *task = &g_array_index (first->tasks, Task, place);
    g_autoptr (GPtrArray) fields = list_fields (task, sample->part);
    draws = pool->len > 1 ? MIN (fields->len, MOST_DRAWS) : fields->len;
    points *= task_share (task, sample) * fields->len / draws;
  }
  xml_append (qti->xml,
              "<section ident=\"%s_%u\" title=\"%s, %s %s\"><selection_ordering><selection>"
              "<selection_number>%u</selection_number><selection_extension><points_per_item>%.7g</"
              "points_per_item>"
              "</selection_extension></selection></selection_ordering>\n",
              qti->id, ++qti->serial, variant_problem_name (first),
              assignment_label (assignment, index, qti->strings),
              !sample         ? "essay"
              : sample->label ? part_names[sample->part]
                              : "quiz",
              draws, points);
  for (guint i = 0; i < pool->len; i++) {
    const Variant *variant = pool->pdata[i];
    const Task *task = &g_array_index (variant->tasks, Task, place);
    g_autoptr (GPtrArray) fields = sample ? list_fields (task, sample->part) : NULL;
    if (!fields)
      add_item (qti, variant, task, NULL, points);
    for (guint turn = 0; fields && turn < MIN (draws, fields->len); turn++)
      add_item (qti, variant, task, fields->pdata[(i * draws + turn) % fields->len], points);
  }
  g_string_append (qti->xml, "</section>\n");
}

static void
add_groups (Qti *qti, const Variant *first)
{
  FOR_EACH (Task, task, first->tasks) {
    PartSet done = 0;
    if (qti->bank->is_essay[task->index]) {
      add_group (qti, task->index, NULL);
      continue;
    }
    FOR_EACH (BankField, field, task->fields) {
      if (!(done & PART_BIT (field->part)))
        add_group (qti, task->index, field);
      done |= PART_BIT (field->part);
    }
  }
}

/* Moves what has been written into the zip. */
static void
finish_file (Qti *qti, const char *path)
{
  zip_add (qti->zip, path, g_string_free_to_bytes (qti->xml));
  qti->xml = g_string_new (XML_START);
}

static void
add_manifest (Qti *qti, guint images)
{
  const char *id = qti->id;
  xml_append (
      qti->xml,
      "<manifest identifier=\"%s_manifest\" "
      "xmlns=\"http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1\">\n"
      "<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>\n"
      "<organizations/>\n<resources>\n"
      "<resource identifier=\"%s\" type=\"imsqti_xmlv1p2\"><file href=\"%s/%s.xml\"/>"
      "<dependency identifierref=\"%s_meta\"/></resource>\n"
      "<resource identifier=\"%s_meta\" "
      "type=\"associatedcontent/imscc_xmlv1p1/learning-application-resource\" "
      "href=\"%s/assessment_meta.xml\"><file href=\"%s/assessment_meta.xml\"/></resource>\n",
      id, id, id, id, id, id, id, id);
  for (guint i = 0; i < images; i++) {
    const char *path = g_array_index (qti->zip, ZipEntry, i).path;
    xml_append (qti->xml,
                "<resource identifier=\"%s_%u\" type=\"webcontent\" href=\"%s\"><file "
                "href=\"%s\"/></resource>\n",
                id, ++qti->serial, path, path);
  }
  g_string_append (qti->xml, "</resources>\n</manifest>\n");
  finish_file (qti, "imsmanifest.xml");
}

/* An import replaces the quiz that has the same id, so the id depends on the title and the trees.
 */
static const char *
make_id (const Bank *bank, Strings *strings)
{
  g_autoptr (GString) text = g_string_new (bank->assignment->title);
  for (guint i = 0; i < bank->pools->len; i++) {
    const Variant *first = ((const GPtrArray *) bank->pools->pdata[i])->pdata[0];
    g_string_append (text, pictures_html (first->pictures, "", strings));
    FOR_EACH (Task, task, first->tasks)
      g_string_append (text, task->prompt);
  }
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_MD5, text->str, -1);
  return strings_printf (strings, "g%s", sum);
}

gboolean
canvas_write (const Bank *bank, FILE *out, GError **error)
{
  const Assignment *assignment = bank->assignment;
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (GHashTable) pictures = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) zip = zip_new ();
  const char *id = make_id (bank, strings), *title = markup_plain (assignment->title, strings);
  Qti qti = { bank, id, g_string_new (XML_START), pictures, zip, .strings = strings };
  xml_append (qti.xml,
              "<questestinterop xmlns=\"http://www.imsglobal.org/xsd/ims_qtiasiv1p2\">\n"
              "<assessment ident=\"%s\" title=\"%s\">\n<section ident=\"root_section\">\n",
              id, title);
  for (guint i = 0; i < bank->pools->len; i++)
    add_groups (&qti, ((const GPtrArray *) bank->pools->pdata[i])->pdata[0]);
  g_string_append (qti.xml, "</section>\n</assessment>\n</questestinterop>\n");
  finish_file (&qti, strings_printf (strings, "%s/%s.xml", id, id));

  xml_append (
      qti.xml,
      "<quiz identifier=\"%s\" xmlns=\"http://canvas.instructure.com/xsd/cccv1p0\">\n"
      "<title>%s</title>\n<description>%s</description>\n<shuffle_answers>false</shuffle_answers>\n"
      "<quiz_type>assignment</quiz_type>\n<points_possible>%.7g</points_possible>\n</quiz>\n",
      id, title,
      assignment->instructions ? markup_html_with_tex (assignment->instructions, strings) : "",
      assignment_points (assignment, ALL_PROBLEMS));
  finish_file (&qti, strings_printf (strings, "%s/assessment_meta.xml", id));
  add_manifest (&qti, g_hash_table_size (pictures));
  g_string_free (qti.xml, TRUE);
  return zip_write (zip, out, error);
}
