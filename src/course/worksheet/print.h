/* Turns students' papers into the files of a worksheet. */
#pragma once

#include "base/request.h"
#include "course/worksheet/roster.h"
#include "course/worksheet/sheet.h"

/* One student's trees and the questions about them. */
typedef struct {
  Student student;  /* zeroed for a paper that everyone gets */
  GPtrArray *texts; /* of the trees */
  GPtrArray *problems;
  GPtrArray *requests; /* one for each question */
  GArray *questions;
} Paper;

Paper *paper_new (Student student);
void paper_free (Paper *paper);

/* Adds the tree in TEXT, and the questions that REQUEST calls for. */
gboolean paper_add_tree (Paper *paper, const Request *request, const char *text, GError **error);

typedef struct {
  Worksheet form; /* its title and its paper size */
  Theme theme;
  Typesetter *typesetter;
  Host *host;
  gboolean is_duplex; /* each paper then starts on an odd page */
} SheetPrinter;

/* COUNT PAPERS, or their keys, as one PDF. */
gboolean printer_write_pdf (const SheetPrinter *printer, Paper *const *papers, guint count,
                            gboolean is_key, const char *path, GError **error);

/* What grade needs, in FOLDER: the trees, the manifest, and a CSV for the answers. */
gboolean printer_write_records (const SheetPrinter *printer, const GPtrArray *papers,
                                const char *folder, GError **error);
