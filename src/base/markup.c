#include "base/markup.h"

#include "base/maths.h"
#include "base/tex.h"

#define MARKS MARK_STRONG MARK_EMPHASIS MARK_CODE MARK_MATH MARK_DISPLAY MARK_ITEM MARK_END

enum { MARK_BITS = 3, ALL_MARK_BITS = 7 };

gboolean
markup_has_marks (const char *text)
{
  return text && strpbrk (text, MARKS);
}

static const char *
take_text (const char **at, const char *stops, Strings *strings)
{
  gsize length = strcspn (*at, stops);
  *at += length;
  return g_string_chunk_insert_len (strings, *at - length, (gssize) length);
}

static Piece
take_piece (const char **at, Strings *strings)
{
  if (g_str_has_prefix (*at, "\n\n")) {
    *at += strspn (*at, "\n");
    return (Piece){ PIECE_PARAGRAPH, .text = "" };
  }
  if (**at == '\n' && *++*at != *MARK_ITEM)
    return (Piece){ PIECE_LINE, .text = "" };
  if (!strchr (MARKS, **at))
    return (Piece){ PIECE_TEXT, .text = take_text (at, MARKS "\n", strings) };
  gsize level = strspn (*at, MARK_ITEM);
  Piece piece = { level                ? PIECE_LINE
                  : **at == *MARK_MATH ? PIECE_MATH
                                       : PIECE_DISPLAY,
                  .level = MIN (level, MOST_LIST_LEVELS) };
  *at += MAX (level, 1);
  piece.text = take_text (at, MARKS, strings);
  *at += **at == *MARK_END;
  return piece;
}

GArray *
markup_split (const char *text, Strings *strings)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  guint64 stack = 0; /* of the sets of marks that hold, with the innermost lowest */
  while (*text) {
    if (*text == *MARK_END) {
      stack >>= MARK_BITS;
      text++;
    } else if (strchr (MARK_STRONG MARK_EMPHASIS MARK_CODE, *text)) {
      stack = stack << MARK_BITS | (stack & ALL_MARK_BITS) | 1U << (*text++ - *MARK_STRONG);
    } else {
      Piece piece = take_piece (&text, strings);
      piece.marks = stack & ALL_MARK_BITS;
      g_array_append_val (pieces, piece);
    }
  }
  return pieces;
}

typedef struct {
  const char *open, *close;
} Tags;

typedef struct {
  void (*append_text) (GString *out, const char *text);
  void (*append_maths) (GString *out, const char *tex, gboolean is_display);
  const char *line_break, *paragraph_break;
  Tags marks[MARK_BITS];
  Tags lists[2]; /* numbered, and with bullets */
  void (*append_item) (GString *out, const Piece *item);
} Language;

typedef struct {
  const Language *language;
  GString *out;
  const Tags *lists[MOST_LIST_LEVELS]; /* that are open */
  guint level;
} Writer;

static void
append (GString *out, const char *text)
{
  g_string_append (out, text ? text : "");
}

static void
close_lists (Writer *writer, guint level)
{
  while (writer->level > level)
    append (writer->out, writer->lists[--writer->level]->close);
}

static void
write_break (Writer *writer, const Piece *piece)
{
  const Language *language = writer->language;
  const Tags *list = &language->lists[g_str_equal (piece->text, BULLET)];
  gboolean is_item = *piece->text && piece->level > 0, ends_list = piece->level < writer->level;
  close_lists (writer, piece->level);
  if (is_item && writer->level == piece->level && writer->lists[writer->level - 1] != list)
    close_lists (writer, piece->level - 1);
  for (; writer->level < piece->level; writer->lists[writer->level++] = list)
    append (writer->out, list->open);
  if (is_item)
    language->append_item (writer->out, piece);
  else if (!ends_list || !list->close) /* the end of a list is a break already */
    append (writer->out,
            piece->kind == PIECE_LINE ? language->line_break : language->paragraph_break);
}

static void
write_text (Writer *writer, const Piece *piece)
{
  for (int i = 0; i < MARK_BITS; i++)
    append (writer->out, piece->marks >> i & 1 ? writer->language->marks[i].open : NULL);
  writer->language->append_text (writer->out, piece->text);
  for (int i = MARK_BITS; i-- > 0;)
    append (writer->out, piece->marks >> i & 1 ? writer->language->marks[i].close : NULL);
}

static const char *
translate (const char *text, const Language *language, Strings *strings)
{
  if (!text)
    return NULL;
  g_autoptr (GArray) pieces = markup_split (text, strings);
  Writer writer = { language, .out = g_string_new (NULL) };
  for (guint i = 0; i < pieces->len; i++) {
    const Piece *piece = &g_array_index (pieces, Piece, i);
    if (piece->kind == PIECE_TEXT)
      write_text (&writer, piece);
    else if (piece->kind == PIECE_MATH || piece->kind == PIECE_DISPLAY)
      language->append_maths (writer.out, piece->text, piece->kind == PIECE_DISPLAY);
    else
      write_break (&writer, piece);
  }
  close_lists (&writer, 0);
  return strings_take (strings, g_string_free (writer.out, FALSE));
}

static void
append_plain_item (GString *out, const Piece *item)
{
  g_string_append_printf (out, "%s%*s%s ", out->len && out->str[out->len - 1] != '\n' ? "\n" : "",
                          2 * (int) (item->level - 1), "", item->text);
}

const char *
markup_plain (const char *text, Strings *strings)
{
  static const Language plain
      = { append, maths_append_plain, "\n", "\n\n", .append_item = append_plain_item };
  return markup_has_marks (text) ? translate (text, &plain, strings) : text;
}

char *
markup_dup_plain (const char *text)
{
  g_autoptr (Strings) strings = markup_has_marks (text) ? strings_new () : NULL;
  return g_strdup (markup_plain (text, strings));
}

static void
append_html_text (GString *out, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  g_string_append (out, escaped);
}

/* HTML lets the next item, or the list's end, close an item. */
static void
append_html_item (GString *out, const Piece *item)
{
  int digits = (int) strspn (item->text, G_CSET_DIGITS);
  g_string_append_printf (out, digits ? "<li value=\"%.*s\">" : "<li>%.*s", digits, item->text);
}

static void
append_site_maths (GString *out, const char *tex, gboolean is_display)
{
  g_autofree char *ascii = maths_to_tex (tex), *escaped = g_markup_escape_text (ascii, -1);
  g_string_append_printf (out, is_display ? "\\[%s\\]" : "\\(%s\\)", escaped);
}

static const Language html = {
  append_html_text,
  maths_append_mathml,
  "<br>",
  "<br><br>",
  { { "<strong>", "</strong>" },
    { "<em>", "</em>" },
    { "<code style=\"white-space: pre-wrap\">", "</code>" } },
  { { "<ol>", "</ol>" }, { "<ul>", "</ul>" } },
  append_html_item,
};

const char *
markup_html (const char *text, Strings *strings)
{
  return translate (text, &html, strings);
}

const char *
markup_html_with_tex (const char *text, Strings *strings)
{
  Language for_site = html;
  for_site.append_maths = append_site_maths;
  return translate (text, &for_site, strings);
}

static void
append_tex_maths (GString *out, const char *tex, gboolean is_display)
{
  g_autofree char *ascii = maths_to_tex (tex);
  g_string_append_printf (out, is_display ? "\\[%s\\]" : "$%s$", ascii);
}

static void
append_tex_item (GString *out, const Piece *item)
{
  g_string_append_printf (out, "\n\\item[%s] ",
                          g_str_equal (item->text, BULLET) ? "\\textbullet" : item->text);
}

const char *
markup_tex (const char *text, Strings *strings)
{
  static const Language latex = {
    tex_append_prose,
    append_tex_maths,
    "\\leavevmode\\newline\n\\mbox{}", /* the box keeps the indentation of code */
    "\\endgraf\n", /* which, unlike an empty line, may stand in any command's argument */
    { { "\\textbf{", "}" }, { "\\emph{", "}" }, { "\\texttt{", "}" } },
    { { "\\begin{enumerate}", "\n\\end{enumerate}\n" },
      { "\\begin{itemize}", "\n\\end{itemize}\n" } },
    append_tex_item,
  };
  return translate (text, &latex, strings);
}
