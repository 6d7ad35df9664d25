/* Reads Markdown into a text with marks. */
#include "base/markup.h"
#include "base/maths.h"

#include <md4c.h>

/* A formula has no space just inside its dollars and no digit after them, so prices are not one. */
#define INLINE_MATH "\\$(?![\\s$])(?:\\\\.|[^$\\\\])++(?<!\\s)\\$(?!\\d)"

typedef struct {
  Span markdown;
  const char *masked; /* what md4c is given */
  Span place;         /* of the text that was met last */
  const char *tex;    /* where the open formula starts, or NULL */
  const char *refusal;
  guint level, numbers[MOST_LIST_LEVELS]; /* of each open list's next item; G_MAXUINT for bullets */
  gboolean is_fresh;                      /* nothing has been written on this line */
  gboolean in_code_block, code_line_ended;
  GString *out;
  GError **unsettable, **error;
} Reader;

/* Hides from md4c what would surprise in an exam: a dollar that starts no formula, the emphasis in
 * "2*3*4", the quotation in
 * "> 5", and the definition of a link in "[1]: 5". Text is copied from the original. */
static char *
mask (Span markdown)
{
  char *text = g_strndup (markdown.start, markdown.end - markdown.start);
  g_autoptr (GRegex) pattern = g_regex_new ("\\\\.|\\$\\$[^$]+\\$\\$|" INLINE_MATH
                                            "|([$>]|(?<=[\\w)])\\*(?=[\\w(])|(?<=\\]):)",
                                            G_REGEX_DOTALL, 0, NULL);
  g_autofree char *original = g_strdup (text);
  g_autoptr (GMatchInfo) match = NULL;
  for (g_regex_match (pattern, original, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    int start;
    if (g_match_info_fetch_pos (match, 1, &start, NULL) && start >= 0)
      text[start] = '%';
  }
  return text;
}

gboolean
markup_is_suspected (const char *plain)
{
  return plain && g_regex_match_simple ("\\*\\*\\w[^*]*\\*\\*|`[^`]+`|" INLINE_MATH, plain, 0, 0);
}

static int
refuse (Reader *reader, const char *at, const char *message)
{
  fail_at ((Span){ reader->markdown.source, at, at }, reader->error, "%s", message);
  return -1;
}

/* md4c gives places only for text, so a refusal waits for the text inside what is refused. */
static int
report_refusal (Reader *reader, const char *at)
{
  return reader->refusal ? refuse (reader, at, reader->refusal) : 0;
}

static void
start_line (Reader *reader, const char *label)
{
  g_string_append (reader->out, reader->out->len ? "\n" : "");
  for (guint i = 0; i < reader->level; i++)
    g_string_append (reader->out, MARK_ITEM);
  if (reader->level > 0)
    g_string_append_printf (reader->out, "%s" MARK_END, label);
  reader->is_fresh = TRUE;
}

static void
start_block (Reader *reader)
{
  if (reader->is_fresh)
    return;
  g_string_append (reader->out, reader->level == 0 ? "\n" : "");
  start_line (reader, "");
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *reader = data;
  if (type == MD_BLOCK_P || type == MD_BLOCK_CODE) {
    start_block (reader);
    reader->in_code_block = type == MD_BLOCK_CODE;
  } else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
    if (reader->level == MOST_LIST_LEVELS)
      return refuse (reader, reader->place.end, "lists go at most four deep");
    reader->numbers[reader->level++]
        = type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *) detail)->start : G_MAXUINT;
  } else if (type == MD_BLOCK_LI) {
    guint *number = &reader->numbers[reader->level - 1];
    g_autofree char *label
        = *number == G_MAXUINT ? g_strdup (BULLET) : g_strdup_printf ("%u.", (*number)++);
    start_line (reader, label);
  } else if (type == MD_BLOCK_TABLE) {
    reader->refusal = "a table cannot be printed\nWrite a list, or put it between lines of ```.";
  } else if (type == MD_BLOCK_H || type == MD_BLOCK_HR) {
    reader->refusal
        = "a heading or a rule cannot stand in a text\nUse **bold**, or write \\ before "
          "the sign to print it.";
  }
  return 0;
}

static int
leave_block (MD_BLOCKTYPE type, void *detail G_GNUC_UNUSED, void *data)
{
  Reader *reader = data;
  reader->level -= type == MD_BLOCK_UL || type == MD_BLOCK_OL;
  reader->is_fresh = reader->out->len == 0;
  reader->in_code_block = reader->code_line_ended = FALSE;
  return report_refusal (reader, reader->place.end);
}

static int
enter_span (MD_SPANTYPE type, void *detail G_GNUC_UNUSED, void *data)
{
  Reader *reader = data;
  if (type == MD_SPAN_IMG)
    reader->refusal = "an image cannot be printed\nA problem's picture is its tree.";
  g_string_append (reader->out, type == MD_SPAN_STRONG ? MARK_STRONG
                                : type == MD_SPAN_EM   ? MARK_EMPHASIS
                                : type == MD_SPAN_CODE ? MARK_CODE
                                                       : "");
  reader->tex = NULL;
  reader->is_fresh = FALSE;
  return 0;
}

static int
add_formula (Reader *reader, const char *mark)
{
  Span tex = { reader->markdown.source, reader->tex, reader->place.end };
  if (!tex.start)
    return refuse (reader, tex.end, "this formula is empty");
  g_autofree char *line = g_strndup (tex.start, tex.end - tex.start);
  g_string_append_printf (reader->out, "%s%s" MARK_END, mark, g_strdelimit (line, "\n\t", ' '));
  return maths_check (tex, reader->unsettable, reader->error) ? 0 : -1;
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *reader = data;
  if (type == MD_SPAN_LATEXMATH || type == MD_SPAN_LATEXMATH_DISPLAY)
    return add_formula (reader, type == MD_SPAN_LATEXMATH ? MARK_MATH : MARK_DISPLAY);
  if (type == MD_SPAN_A) { /* paper has no links, so the address is shown */
    MD_ATTRIBUTE address = ((MD_SPAN_A_DETAIL *) detail)->href;
    g_string_append_printf (reader->out, " (%.*s)", (int) address.size,
                            address.size ? address.text : "");
  } else {
    g_string_append (reader->out, MARK_END);
  }
  return report_refusal (reader, reader->place.end);
}

/* Mathematics that is wrongly delimited would otherwise be printed as it was typed. */
static int
check_words (Reader *reader)
{
  for (const char *at = reader->place.start; at < reader->place.end; at++) {
    int before = at > reader->markdown.start ? at[-1] : 0,
        after = at + 1 < reader->markdown.end ? at[1] : 0;
    if (*at == '(' && before == '\\')
      return refuse (reader, at - 1, "\\( starts no formula here\nWrite $x$.");
    if (*at == '$' && before != '\\' && !g_ascii_isdigit (before) && !g_ascii_isdigit (after))
      return refuse (reader, at,
                     "this $ starts no formula\nWrite $x$, with no space just inside the dollars, "
                     "or \\$ for the sign.");
  }
  return 0;
}

static int
add_text (MD_TEXTTYPE type, const char *text, MD_SIZE size, void *data)
{
  Reader *reader = data;
  gsize offset = (guintptr) text - (guintptr) reader->masked;
  /* The spaces and line ends that md4c puts in are not in the source. */
  gboolean is_in_source = offset < (gsize) (reader->markdown.end - reader->markdown.start);
  if (is_in_source) {
    text = reader->markdown.start + offset;
    reader->place = (Span){ reader->markdown.source, text, text + size };
  }
  if (type == MD_TEXT_LATEXMATH) {
    reader->tex = reader->tex || !is_in_source ? reader->tex : text;
  } else if (type == MD_TEXT_BR) {
    start_line (reader, "");
  } else if (reader->in_code_block) {
    if (reader->code_line_ended)
      start_line (reader, "");
    reader->code_line_ended = *text == '\n';
    g_string_append_printf (reader->out, MARK_CODE "%.*s" MARK_END, *text == '\n' ? 0 : (int) size,
                            text);
  } else {
    g_string_append_len (reader->out, type == MD_TEXT_SOFTBR ? " " : text, size);
  }
  reader->is_fresh = FALSE;
  if (reader->refusal)
    return report_refusal (reader, reader->place.start);
  return type == MD_TEXT_NORMAL && is_in_source ? check_words (reader) : 0;
}

const char *
markup_read (Span markdown, Strings *strings, GError **unsettable, GError **error)
{
  static const MD_PARSER parser = { .flags = MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS
                                             | MD_FLAG_LATEXMATHSPANS | MD_FLAG_TABLES,
                                    enter_block,
                                    leave_block,
                                    enter_span,
                                    leave_span,
                                    add_text };
  g_autofree char *masked = mask (markdown);
  g_autoptr (GString) out = g_string_new (NULL);
  Reader reader = { markdown,
                    masked,
                    { markdown.source, markdown.start, markdown.start },
                    .is_fresh = TRUE,
                    .out = out,
                    unsettable,
                    error };
  if (md_parse (masked, strlen (masked), &parser, &reader) != 0)
    return NULL;
  return g_string_chunk_insert (strings, out->str);
}
