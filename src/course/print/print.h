/* Prints students' papers as PDF. */
#pragma once

#include "course/assignment/paper.h"
#include "course/print/sheet.h"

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
