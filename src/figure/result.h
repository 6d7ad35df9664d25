/* Whatever a command has worked out, with the forms that it can take. */
#pragma once

#include "base/report.h"
#include "figure/figure.h"
#include "figure/view.h"
#include "games/problem.h"
#include "render/scene.h"

typedef struct ResultType ResultType;

/* A further file that an option asks for, such as UCT's --plot. */
typedef struct {
  gsize path;             /* the offset of that option in Options */
  const ResultType *type; /* of the same subject */
  const char *format;     /* or NULL, to go by the file's extension */
} Attachment;

/* Any function may be NULL. A SUMMARY leaves out all that is per node or per student. */
struct ResultType {
  void (*report) (gconstpointer subject, Report *report);
  void (*write_json) (gconstpointer subject, gboolean summary, FILE *out);
  /* A tree is drawn as a figure, which borrows from the subject; anything else, as a scene. */
  Figure *(*make_figure) (gconstpointer subject, const View *view, GError **error);
  Scene *(*make_scene) (gconstpointer subject, const View *view, Typesetter *typesetter,
                        GError **error);
  /* The text that follows the report, and is streamed since it may be huge: the steps of a search,
   * the moves of a game or the students of a class. */
  void (*write_listing) (gconstpointer subject, gboolean summary, FILE *out);
  void (*write_csv) (gconstpointer subject, FILE *out);
  void (*write_sgf) (gconstpointer subject, FILE *out); /* offered only for Go */
  const Attachment *attachments;                        /* up to one without a type */
  gboolean json_has_title;                              /* of the problem's tree */
  GDestroyNotify free;
};

typedef struct {
  const ResultType *type;
  gpointer subject;       /* NULL if the work failed */
  const Problem *problem; /* that it is about, or NULL */
  const Tree *searched;   /* if the figure's tree has other kinds than the problem's; or NULL */
  gboolean is_negative;   /* it says "no", as about a wrong answer */
} Result;

/* The report on SUBJECT, and then its listing. */
void result_write_text (const ResultType *type, gconstpointer subject, gboolean summary, FILE *out);
