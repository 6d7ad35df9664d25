#include "course/print/print.h"

#include "tree/names.h"
#include "web/forms.h"
#include "web/page.h"
#include "web/picture.h"

static void
write_blanks (Json *json, const Block *block, const Tree *tree)
{
  json_open_array (json, "blanks");
  for (guint i = 0; block->blanks && i < block->blanks->len; i++) {
    const Blank *blank = &g_array_index (block->blanks, Blank, i);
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
write_block (Json *json, const Block *block, const Tree *tree, Strings *strings)
{
  static const char *const kinds[]
      = { [BLOCK_TITLE] = "title",      [BLOCK_NAME] = "name",
          [BLOCK_HEADING] = "heading",  [BLOCK_PARAGRAPH] = "paragraph",
          [BLOCK_ADVICE] = "advice",    [BLOCK_QUESTION] = "question",
          [BLOCK_REMARK] = "paragraph", [BLOCK_RULES] = "paragraph",
          [BLOCK_PICTURE] = "picture",  [BLOCK_ROOM] = "room" };
  json_open_object (json, NULL);
  json_string (json, "kind", kinds[block->kind]);
  json_string (json, "text",
               block->scene                    ? block->scene->description
               : block->kind == BLOCK_HEADING  ? block_heading (block, strings)
               : block->kind == BLOCK_QUESTION ? block_prompt (block, strings)
                                               : block->text);
  json_string (json, "aside", block->kind == BLOCK_QUESTION ? NULL : block_aside (block, strings));
  if (block->kind == BLOCK_HEADING)
    write_names (json, tree, strings);
  if (block->kind == BLOCK_PICTURE)
    picture_write_json (block->scene, FALSE, json);
  if (block->kind == BLOCK_QUESTION) {
    json_integer (json, "number", block->number);
    write_blanks (json, block, tree);
  }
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
  const Tree *tree = NULL;
  json_string (json, "code", page->code);
  json_string (json, "student", page->student->id);
  json_string (json, "stem", page->student->stem);
  json_open_array (json, "blocks");
  for (guint i = 0; i < page->sheet->blocks->len; i++) {
    const Block *block = booklet_block (page->sheet, i);
    tree = block->kind == BLOCK_HEADING ? block->tree : tree;
    write_block (json, block, tree, page->sheet->strings);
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
    if (block->blanks)
      forms_write_json (block->blanks, block->parts, tree,
                        strings_printf (sheet->strings, "%u", block->number), json);
  }
}

void
answer_page_write (const Booklet *sheet, const Student *student, const char *code, FILE *out)
{
  page_write_for_answers (booklet_block (sheet, 0)->text, sheet->stationery.theme, write_data,
                          write_forms, &(AnswerPage){ sheet, student, code }, out);
}
