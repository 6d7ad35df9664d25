#include "course/print/print.h"

#include "base/markup.h"
#include "tree/names.h"
#include "web/forms.h"
#include "web/page.h"
#include "web/picture.h"

/* A page finds the work that an earlier release has kept by a hash of its data. So a key that was
 * not there then is written only if it has something to say. */
static void
write_if_given (Json *json, const char *key, const char *text, Strings *strings)
{
  if (text)
    json_string (json, key, markup_plain (text, strings));
}

static void
write_text (Json *json, const char *text, Strings *strings)
{
  json_string (json, "text", markup_plain (text, strings));
  if (text && markup_has_marks (text))
    json_string (json, "html", markup_html (text, strings));
}

static void
write_choices (Json *json, const Quiz *quiz, Strings *strings)
{
  json_boolean (json, "takesSeveral", quiz->takes_several);
  json_open_array (json, "choices");
  for (guint i = 0; i < quiz->count; i++) {
    json_open_object (json, NULL);
    json_string (json, "letter", quiz_letter (quiz, i, strings));
    write_text (json, quiz->choices[i], strings);
    json_close_object (json);
  }
  json_close_array (json);
}

/* A quiz's number is typed as a root's value is. */
static GArray *
blanks_of (const Block *block)
{
  if (block->blanks && !is_quiz (&block->quiz))
    return g_array_ref (block->blanks);
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (Blank)),
                              &(Blank){ PART_VALUE, NO_NODE, .label = "Answer:" },
                              block->quiz.number != NULL);
}

static void
write_blanks (Json *json, const Block *block, const Tree *tree)
{
  g_autoptr (GArray) blanks = blanks_of (block);
  json_open_array (json, "blanks");
  for (guint i = 0; i < blanks->len; i++) {
    const Blank *blank = &g_array_index (blanks, Blank, i);
    json_open_object (json, NULL);
    json_string (json, "label", blank->label);
    json_string (json, "part", part_names[blank->part]);
    json_string (json, "form", form_name (blank, block->parts, tree));
    json_integer (json, "node", blank->node == NO_NODE ? -1 : (gint64) blank->node);
    json_boolean (json, "isLong", blank->lines > 0);
    json_close_object (json);
  }
  json_close_array (json);
}

/* They are spelled as an answer has to. */
static void
write_names (Json *json, const Tree *tree, Strings *strings)
{
  json_open_array (json, "names");
  for (NodeId id = 0; tree && id < tree->count; id++)
    json_string (json, NULL, name_quoted (strings, tree_name (tree, id)));
  json_close_array (json);
}

static void
write_block (Json *json, const Booklet *sheet, const Block *block, const Tree *tree)
{
  Strings *strings = sheet->strings;
  static const char *const kinds[]
      = { [BLOCK_TITLE] = "title",      [BLOCK_NAME] = "name",
          [BLOCK_HEADING] = "heading",  [BLOCK_PARAGRAPH] = "paragraph",
          [BLOCK_ADVICE] = "advice",    [BLOCK_QUESTION] = "question",
          [BLOCK_REMARK] = "paragraph", [BLOCK_RULES] = "paragraph",
          [BLOCK_PICTURE] = "picture",  [BLOCK_ROOM] = "room" };
  json_open_object (json, NULL);
  json_string (json, "kind", kinds[block->kind]);
  write_text (json,
              block->scene                    ? block->scene->description
              : block->kind == BLOCK_HEADING  ? block_heading (block, strings)
              : block->kind == BLOCK_QUESTION ? block_prompt (block, strings)
                                              : block->text,
              strings);
  json_string (json, "aside", block->kind == BLOCK_QUESTION ? NULL : block_aside (block, strings));
  if (block->kind == BLOCK_HEADING)
    write_names (json, tree, strings);
  if (block->kind == BLOCK_PICTURE)
    picture_write_json (block->scene, FALSE, json);
  if (block->kind == BLOCK_QUESTION) {
    json_integer (json, "number", block->number);
    write_if_given (json, "label", sheet->numbers_parts ? block->label : NULL, strings);
    write_blanks (json, block, is_quiz (&block->quiz) ? NULL : tree);
  }
  if (block->quiz.choices)
    write_choices (json, &block->quiz, strings);
  json_close_object (json);
}

typedef struct {
  const Booklet *sheet;
  const Student *student;
  const char *code;
} AnswerPage;

static void
write_data (gconstpointer subject, Json *json)
{
  const AnswerPage *page = subject;
  const Booklet *sheet = page->sheet;
  const Tree *tree = NULL;
  json_string (json, "code", page->code);
  json_string (json, "student", sheet->version ? NULL : page->student->id);
  json_string (json, "stem", sheet->version ? NULL : page->student->stem);
  write_if_given (json, "version", sheet->version, sheet->strings);
  write_if_given (json, "course", sheet->course, sheet->strings);
  write_if_given (json, "date", sheet->date, sheet->strings);
  json_open_array (json, "blocks");
  for (guint i = 0; i < sheet->blocks->len; i++) {
    const Block *block = booklet_block (sheet, i);
    tree = block->kind == BLOCK_HEADING ? block->tree : tree;
    write_block (json, sheet, block, tree);
  }
  json_close_array (json);
}

/* For each question's number, the form of each part that it has blanks for. */
static void
write_forms (gconstpointer subject, Json *json)
{
  const Booklet *sheet = ((const AnswerPage *) subject)->sheet;
  const Tree *tree = NULL;
  for (guint i = 0; i < sheet->blocks->len; i++) {
    const Block *block = booklet_block (sheet, i);
    tree = block->kind == BLOCK_HEADING ? block->tree : tree;
    g_autoptr (GArray) blanks = blanks_of (block);
    if (blanks->len > 0)
      forms_write_json (blanks, block->parts, is_quiz (&block->quiz) ? NULL : tree,
                        strings_printf (sheet->strings, "%u", block->number), json);
  }
}

void
answer_page_write (const Booklet *sheet, const Student *student, const char *code, FILE *out)
{
  page_write_for_answers (markup_plain (booklet_block (sheet, 0)->text, sheet->strings),
                          sheet->stationery.theme, write_data, write_forms,
                          &(AnswerPage){ sheet, student, code }, out);
}
