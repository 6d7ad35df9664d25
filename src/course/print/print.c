#include "course/print/print.h"

gboolean
printer_write_pdf (const SheetPrinter *printer, Paper *const *papers, guint count, gboolean is_key,
                   const char *path, GError **error)
{
  FILE *out = printer->host->create (printer->host, path, error);
  if (!out)
    return FALSE;
  Document *document
      = document_new (out, printer->theme, printer->form.paper.width, printer->form.paper.height);
  gboolean laid_out = TRUE;
  for (guint i = 0; i < count && laid_out; i++) {
    Worksheet sheet = { printer->form.title,
                        papers[i]->student.label,
                        (const Question *) papers[i]->questions->data,
                        papers[i]->questions->len,
                        printer->form.paper,
                        is_key };
    g_autoptr (GArray) placements = worksheet_lay_out (&sheet, printer->typesetter, error);
    laid_out = placements != NULL;
    guint pages = laid_out ? placements_print (placements, document) : 0;
    if (printer->is_duplex && count > 1 && pages % 2 == 1)
      document_end_page (document);
    if (count > 1)
      printer->host->progress (is_key ? "keys" : "sheets", i + 1, count);
  }
  return document_finish (document, laid_out ? error : NULL) && laid_out;
}
