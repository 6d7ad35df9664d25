/* Text with emphasis, code, lists and formulas. Its marks are control characters, which never come
 * from a user, so a plain text needs no escaping and texts can be joined with printf. An empty line
 * parts paragraphs, and no mark reaches across one. */
#pragma once

#include "base/source.h"

#define MARK_STRONG "\016"
#define MARK_EMPHASIS "\017"
#define MARK_CODE "\020"
#define MARK_MATH "\021"
#define MARK_DISPLAY "\022"
#define MARK_ITEM "\023" /* once for each level of a list, and then comes the item's label */
#define MARK_END "\024"  /* closes any of the above */

#define STRONG(text) MARK_STRONG text MARK_END
#define MATH(tex) MARK_MATH tex MARK_END
#define DISPLAY_MATH(tex) MARK_DISPLAY tex MARK_END

#define BULLET "•"
enum { MOST_LIST_LEVELS = 4 }; /* as in LaTeX */

/* Errors point into MARKDOWN. A formula that only LaTeX can set is no failure: the first such error
 * goes to *UNSETTABLE, if that is still NULL. The browser's engine has neither of these two. */
const char *markup_read (Span markdown, Strings *strings, GError **unsettable, GError **error);

/* Whether a text that is printed as it stands seems to be meant as Markdown. */
gboolean markup_is_suspected (const char *plain);

/* Each of these gives NULL for NULL. Unicode without marks is for a terminal, CSV or JSON. HTML has
 * inline elements, <br> and lists; its formulas are MathML, or \(…\) for a course site to set.
 * LaTeX needs the packages amsmath and amssymb. */
const char *markup_plain (const char *text, Strings *strings);
const char *markup_html (const char *text, Strings *strings);
const char *markup_html_with_tex (const char *text, Strings *strings);
const char *markup_tex (const char *text, Strings *strings);

/* JSON, tables and reports on a terminal drop any marks with this. Free with g_free(). */
char *markup_dup_plain (const char *text);

gboolean markup_has_marks (const char *text);

typedef enum {
  PIECE_TEXT,
  PIECE_MATH,
  PIECE_DISPLAY,
  PIECE_LINE, /* starts a line; in a list its text is the label, or empty if the item goes on */
  PIECE_PARAGRAPH,
} PieceKind;

typedef struct {
  PieceKind kind;
  const char *text;
  guint marks; /* bits for strong, emphasis and code, from the lowest */
  guint level; /* of a line in a list, from 1 */
} Piece;

/* A GArray of Piece. */
GArray *markup_split (const char *text, Strings *strings);
