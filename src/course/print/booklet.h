/* What a sheet, a key or a student's feedback says, as blocks from top to bottom. The PDF, the
 * LaTeX and the answer page are all made from it, and so say the same. */
#pragma once

#include "course/assignment/quiz.h"
#include "course/print/stationery.h"
#include "methods/method.h"

typedef enum {
  BLOCK_TITLE,
  BLOCK_NAME,    /* a line for the student's name, which is the text or is left to write */
  BLOCK_HEADING, /* starts a problem; it shows nothing if block_heading() is NULL */
  BLOCK_PARAGRAPH,
  BLOCK_ADVICE, /* on how to answer on paper */
  BLOCK_RULES,  /* a paragraph that stays with the question after it */
  BLOCK_QUESTION,
  BLOCK_REMARK,   /* a line below a question */
  BLOCK_SOLUTION, /* a model answer, below a question */
  BLOCK_PICTURE,
  BLOCK_ROOM, /* to draw in; it takes all that its page can spare */
} BlockKind;

typedef struct {
  BlockKind kind;
  const char *text;  /* or NULL */
  const char *aside; /* at the right of a title or a heading, in place of its points; or NULL */
  guint number;      /* of a question, or of a problem that is one of several; from 1 */
  gboolean has_points;
  double points;
  const Tree *tree; /* that the questions under a heading are about, or NULL */
  /* Of a question. */
  const char *label;           /* "[4]" or "2(b)" */
  Quiz quiz;                   /* on a sheet no choice is right, and a number is "" */
  PartSet parts;               /* that it asks for; none if it is a quiz, or if a person marks it */
  GArray *blanks;              /* or NULL; owned */
  guint lines;                 /* to write on, below them */
  const char *hidden_solution; /* on a sheet: the model answer, which only LaTeX keeps; or NULL */
  /* Of a picture. */
  Scene *scene; /* owned */
  double scale;
} Block;

typedef struct {
  Stationery stationery;
  Typesetter *typesetter; /* borrowed */
  /* It is a key or feedback, and not a sheet to write on. Only then do its blanks have answers. */
  gboolean is_solved;
  const char *owner; /* named at the foot of each page */
  GArray *blocks;
  Strings *strings;
  const char *course, *date, *version; /* they stand with the title; each may be NULL */
  gboolean numbers_parts;              /* its questions are 1(a), 1(b), and not [1], [2] */
} Booklet;

Booklet *booklet_new (Stationery stationery, Typesetter *typesetter, const char *owner,
                      gboolean is_solved);
void booklet_free (Booklet *booklet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Booklet, booklet_free)

static inline const Block *
booklet_block (const Booklet *booklet, guint index)
{
  return &g_array_index (booklet->blocks, Block, index);
}

/* "Problem 2: Pruning", or as much of that as BLOCK has; or NULL. */
const char *block_heading (const Block *block, Strings *strings);

/* What stands at the right of a title or a heading, or NULL. */
const char *block_aside (const Block *block, Strings *strings);

/* What stands at the right of the TITLE of BOOKLET: its version and its points. It may be NULL. */
const char *title_aside (const Booklet *booklet, const Block *title);

/* The choice at INDEX, after its letter if it has one. */
const char *choice_text (const Quiz *quiz, guint index, Strings *strings);

/* The label of the blank for a quiz's number. */
#define QUIZ_BLANK "Answer:"

/* The text of a question, after its points. */
const char *block_prompt (const Block *block, Strings *strings);

/* The texts of BLOCK must last as long as the booklet. */
void booklet_add (Booklet *booklet, Block block);

/* Adds a paragraph for each in TEXT, which may be NULL. An empty line parts them. */
void booklet_add_paragraphs (Booklet *booklet, const char *text);

/* Adds a remark for each item of REPORT, which has no tables. Facts in a row share one remark. */
void booklet_add_remarks (Booklet *booklet, const Report *report);
