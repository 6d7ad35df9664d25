/* A worksheet, or its key, laid out on pages. */
#pragma once

#include "course/grade/gradebook.h"
#include "render/cairo/document.h"

typedef struct {
  double width, height; /* in pixels */
} PaperSize;

#define PAPER_A4 ((PaperSize){ 793.7, 1122.52 })
#define PAPER_LETTER ((PaperSize){ 816, 1056 })

typedef struct {
  const char *title;
  const char *student;       /* NULL for a line to write a name on */
  const Question *questions; /* those of one tree stand together */
  guint count;
  PaperSize paper;
  gboolean is_key;
} Worksheet;

typedef struct {
  Scene *scene;
  guint page;
  Point corner;
  double scale;
} Placement;

/* A GArray of Placement, page by page. */
GArray *worksheet_lay_out (const Worksheet *sheet, Typesetter *typesetter, GError **error);

/* Returns the number of pages. */
guint placements_print (const GArray *placements, Document *document);
