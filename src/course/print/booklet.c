#include "course/print/booklet.h"

#include "base/markup.h"
#include "course/assignment/assignment.h"

static void
block_clear (gpointer data)
{
  Block *block = data;
  g_clear_pointer (&block->blanks, g_array_unref);
  g_clear_pointer (&block->scene, scene_free);
}

Booklet *
booklet_new (Stationery stationery, Typesetter *typesetter, const char *owner, gboolean is_solved)
{
  Booklet booklet = { stationery,
                      typesetter,
                      is_solved,
                      owner,
                      g_array_new (FALSE, FALSE, sizeof (Block)),
                      .strings = strings_new () };
  g_array_set_clear_func (booklet.blocks, block_clear);
  return g_memdup2 (&booklet, sizeof booklet);
}

void
booklet_free (Booklet *booklet)
{
  g_array_unref (booklet->blocks);
  g_string_chunk_free (booklet->strings);
  g_free (booklet);
}

const char *
block_heading (const Block *block, Strings *strings)
{
  return block->number == 0
             ? block->text
             : strings_printf (strings, "Problem %u%s%s", block->number, block->text ? ": " : "",
                               block->text ? block->text : "");
}

const char *
block_aside (const Block *block, Strings *strings)
{
  return block->aside || !block->has_points ? block->aside : say_points (strings, block->points);
}

const char *
title_aside (const Booklet *booklet, const Block *title)
{
  const char *aside = block_aside (title, booklet->strings);
  return booklet->version ? strings_printf (booklet->strings, STRONG ("Version %s") " · %s",
                                            booklet->version, aside)
                          : aside;
}

const char *
choice_text (const Quiz *quiz, guint index, Strings *strings)
{
  const char *letter = quiz_letter (quiz, index, strings);
  return letter ? strings_printf (strings, "%s. %s", letter, quiz->choices[index])
                : quiz->choices[index];
}

const char *
block_prompt (const Block *block, Strings *strings)
{
  return block->has_points
             ? strings_printf (strings, "(%s) %s", say_points (strings, block->points), block->text)
             : block->text;
}

void
booklet_add (Booklet *booklet, Block block)
{
  g_array_append_val (booklet->blocks, block);
}

void
booklet_add_paragraphs (Booklet *booklet, const char *text)
{
  g_auto (GStrv) paragraphs = g_strsplit (text ? text : "", "\n\n", -1);
  for (char **paragraph = paragraphs; *paragraph; paragraph++) {
    if (*g_strstrip (*paragraph))
      booklet_add (booklet, (Block){ BLOCK_PARAGRAPH, .text = g_string_chunk_insert (
                                                          booklet->strings, *paragraph) });
  }
}

void
booklet_add_remarks (Booklet *booklet, const Report *report)
{
  Strings *strings = booklet->strings;
  for (guint i = 0; i < report->items->len; i++) {
    const ReportItem *item = report_item (report, i);
    const char *text = report_item_text (item, strings);
    for (; item->kind == REPORT_FACT && i + 1 < report->items->len
           && report_item (report, i + 1)->kind == REPORT_FACT;
         i++)
      text = strings_printf (strings, "%s\n%s", text,
                             report_item_text (report_item (report, i + 1), strings));
    booklet_add (booklet, (Block){ BLOCK_REMARK, .text = text });
  }
}
