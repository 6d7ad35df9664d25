/* A variant takes its words and pictures from a sheet and its key, and so says the same. */
#include "course/bank/variant.h"

#include "base/markup.h"
#include "formats/write/tree-file.h"
#include "render/backend.h"

/* Sharp on a dense screen, while a bank stays small enough to upload. */
#define PICTURE_SCALE 1.5

void
xml_append (GString *xml, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (xml, text);
}

/* Adds TEXT, which may be NULL, to the end of HTML. It may hold a list, which a <p> cannot. */
static void
add_paragraph (const char **html, const char *text, Strings *strings)
{
  if (text)
    *html = strings_printf (strings, "%s<div style=\"margin: 0.6em 0\">%s</div>", *html,
                            markup_html_with_tex (text, strings));
}

static gboolean
add_picture (const Variant *variant, GArray *pictures, const Scene *scene, const char *alt,
             GError **error)
{
  char *bytes = NULL;
  size_t length = 0;
  FILE *out = open_memstream (&bytes, &length);
  Rendering rendering = { variant->paper->assignment->stationery.theme, .scale = PICTURE_SCALE };
  gboolean is_written = png_write (scene, &rendering, out, error);
  fclose (out);
  GBytes *png = g_bytes_new_with_free_func (bytes, length, free, bytes);
  g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, png);
  BankPicture picture = { strings_printf (variant->strings, "%s.png", sum),
                          strings_printf (variant->strings, "%s", alt), lround (scene->width),
                          lround (scene->height), png };
  g_array_append_val (pictures, picture);
  return is_written;
}

static void
add_task (const Variant *variant, const Block *block)
{
  const Question *question = paper_question (variant->paper, block->number - 1);
  Words words = { variant->paper->problems->pdata[variant->problem], variant->strings };
  Task task
      = { block->number - 1, "", "", "", .fields = g_array_new (FALSE, FALSE, sizeof (BankField)) };
  if (question->method && question->method->say_sheet_rules)
    add_paragraph (&task.rules, question->method->say_sheet_rules (&words, question),
                   words.strings);
  add_paragraph (&task.prompt, say (&words, STRONG ("%s") " %s", block->label, block->text),
                 words.strings);
  task_add_fields (&task, variant->paper, words.strings);

  g_autoptr (GString) key = g_string_new (block->quiz.number);
  for (guint i = 0; block->blanks && i < block->blanks->len; i++) {
    const Blank *blank = &g_array_index (block->blanks, Blank, i);
    if (blank->part == PART_CASES) /* the prompt asks about these, and does not name them */
      add_paragraph (&task.prompt, say (&words, "%s …", blank->label), words.strings);
    if (blank->answer)
      g_string_append_printf (key, "%s%s %s", key->len ? "; " : "", blank->label, blank->answer);
  }
  for (guint i = 0; i < block->quiz.count; i++) {
    if (block->quiz.right >> i & 1)
      g_string_append_printf (key, "%s%s", key->len ? "; " : "", block->quiz.choices[i]);
  }
  add_paragraph (&task.solution,
                 say (&words, STRONG ("%s") " %s", block->label,
                      key->len == 0 && block->quiz.choices ? "none of these" : key->str),
                 words.strings);
  g_array_append_val (variant->tasks, task);
}

static gboolean
take_from_sheet (Variant *variant, const Block *block, GError **error)
{
  if (block->kind == BLOCK_PARAGRAPH)
    add_paragraph (&variant->html, block->text, variant->strings);
  if (block->kind != BLOCK_PICTURE)
    return TRUE;
  g_autofree char *tree = problem_to_text (variant->paper->problems->pdata[variant->problem]);
  return add_picture (variant, variant->pictures, block->scene,
                      variant->pictures->len == 0 ? g_strchomp (tree) : "A part of the same tree",
                      error);
}

static gboolean
take_from_key (Variant *variant, const Block *block, GError **error)
{
  GArray *tasks = variant->tasks;
  if (block->kind == BLOCK_QUESTION)
    add_task (variant, block);
  if (block->kind == BLOCK_REMARK || block->kind == BLOCK_SOLUTION)
    add_paragraph (&g_array_index (tasks, Task, tasks->len - 1).solution, block->text,
                   variant->strings);
  return block->kind != BLOCK_PICTURE
         || add_picture (variant, variant->worked, block->scene, "The solution, drawn on the tree",
                         error);
}

/* Calls TAKE for each block of the variant's problem. */
static gboolean
take_blocks (Variant *variant, const Booklet *booklet,
             gboolean (*take) (Variant *variant, const Block *block, GError **error),
             GError **error)
{
  guint headings = 0;
  FOR_EACH (Block, block, booklet->blocks) {
    headings += block->kind == BLOCK_HEADING;
    if (headings == variant->problem + 1 && !take (variant, block, error))
      return FALSE;
  }
  return TRUE;
}

Variant *
variant_new (const Paper *paper, guint problem, const Booklet *sheet, const Booklet *key,
             GError **error)
{
  Variant *variant = g_new (Variant, 1);
  *variant = (Variant){ paper,
                        problem,
                        "",
                        g_array_new (FALSE, FALSE, sizeof (BankPicture)),
                        g_array_new (FALSE, FALSE, sizeof (BankPicture)),
                        g_array_new (FALSE, FALSE, sizeof (Task)),
                        strings_new () };
  if (!take_blocks (variant, sheet, take_from_sheet, error)
      || !take_blocks (variant, key, take_from_key, error))
    g_clear_pointer (&variant, variant_free);
  return variant;
}

static void
free_pictures (GArray *pictures)
{
  FOR_EACH (BankPicture, picture, pictures)
    g_bytes_unref (picture->png);
  g_array_unref (pictures);
}

void
variant_free (gpointer data)
{
  Variant *variant = data;
  FOR_EACH (Task, task, variant->tasks) {
    FOR_EACH (BankField, field, task->fields)
      g_array_unref (field->responses);
    g_array_unref (task->fields);
  }
  g_array_unref (variant->tasks);
  free_pictures (variant->pictures);
  free_pictures (variant->worked);
  g_string_chunk_free (variant->strings);
  g_free (variant);
}

const char *
pictures_html (const GArray *pictures, const char *folder, Strings *strings)
{
  GString *html = g_string_new (NULL);
  FOR_EACH (BankPicture, picture, pictures)
    xml_append (html,
                "<p><img src=\"%s/%s\" alt=\"%s\" width=\"%ld\" height=\"%ld\" style=\"max-width: "
                "100%%; height: auto\"/></p>",
                folder, picture->file, picture->alt, picture->width, picture->height);
  return strings_take (strings, g_string_free (html, FALSE));
}

const char *
variant_problem_name (const Variant *variant)
{
  Block heading
      = { BLOCK_HEADING, assignment_problem (variant->paper->assignment, variant->problem)->title,
          .number = variant->problem + 1 };
  return markup_plain (block_heading (&heading, variant->strings), variant->strings);
}
