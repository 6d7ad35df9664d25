/* What a bank holds, in the form of no site in particular. Each site's writer transcribes it. */
#pragma once

#include "course/assignment/paper.h"
#include "course/print/booklet.h"

/* A number to type, or a choice to pick. */
typedef struct {
  const char *html; /* of a choice */
  double number, tolerance;
  gboolean is_right;
  const char *feedback; /* in HTML, or NULL */
} Response;

typedef enum { FIELD_NUMBER, FIELD_ONE_CHOICE, FIELD_SEVERAL_CHOICES } FieldKind;

/* One thing that a site marks. At least one of its responses is right. */
typedef struct {
  FieldKind kind;
  Part part;         /* PART_COUNT for a quiz */
  const char *label; /* in HTML; NULL for a quiz */
  GArray *responses; /* of a number, the right one is the first */
} BankField;

/* One question about one variant. Its texts are HTML. */
typedef struct {
  guint index;                           /* among the assignment's questions */
  const char *rules, *prompt, *solution; /* each may be empty */
  GArray *fields;
  PartSet unmarkable; /* the parts for which there can be no fields */
} Task;

typedef struct {
  const char *file; /* named for its bytes, so that two banks in one course cannot clash */
  const char *alt;
  long width, height; /* on the page */
  GBytes *png;
} BankPicture;

/* One problem of one paper. */
typedef struct {
  const Paper *paper;
  guint problem;
  const char *html;          /* what stands above the pictures */
  GArray *pictures, *worked; /* BankPicture: of the problem, and of its solution */
  GArray *tasks;
  Strings *strings;
} Variant;

typedef struct {
  const Assignment *assignment;
  GPtrArray *pools;   /* for each problem, a GPtrArray of Variant */
  gboolean *is_essay; /* by question */
} Bank;

#define FOR_EACH(Type, one, array)                                                                 \
  for (const Type *one = (void *) (array)->data;                                                   \
       one && one < (const Type *) (void *) (array)->data + (array)->len; one++)

#define HOW_TO_TYPE                                                                                \
  "<p>Type a number as a whole number or a decimal, and not as a fraction. Two places are "        \
  "enough, unless the question asks for more.</p>"

/* fields.c: sets the fields of TASK, and the parts that can have none. */
void task_add_fields (Task *task, const Paper *paper, Strings *strings);

/* The share of its question's points that a FIELD of TASK has. */
double task_share (const Task *task, const BankField *field);

/* variant.c: the PROBLEM at this index, from the SHEET and the KEY of PAPER. */
Variant *variant_new (const Paper *paper, guint problem, const Booklet *sheet, const Booklet *key,
                      GError **error);
void variant_free (gpointer data);

/* The PICTURES as HTML, whose files are in FOLDER. */
const char *pictures_html (const GArray *pictures, const char *folder, Strings *strings);

/* "Problem 2: Pruning", in plain text. */
const char *variant_problem_name (const Variant *variant);

/* Appends FORMAT with its arguments escaped. */
void xml_append (GString *xml, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* moodle.c and canvas.c */
void moodle_write (const Bank *bank, FILE *out);
gboolean canvas_write (const Bank *bank, FILE *out, GError **error);
