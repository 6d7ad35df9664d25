/* A search as one HTML file that works offline. Its script only replays the scene. */
#pragma once

#include "base/json.h"
#include "figure/figure.h"
#include "methods/depth-first/search.h"
#include "render/backend.h"

typedef struct {
  const Figure *figure; /* with steps, or still; NULL for a picture that is no tree */
  const Scene *stage;
  Pace pace;
  const SearchResult *practice; /* for the student to do instead of watching; or NULL */
  const Request *request;       /* that asked for the search */
  const Problem *problem;       /* that the figure is about */
  const char *title;            /* the user's own, or NULL */
  gboolean is_still;
} Page;

gboolean page_write (const Page *page, Theme theme, FILE *out, GError **error);

/* Two parts of it, for another page that holds the same views: their CSS, and the JSON that they
 * show. */
void page_write_styles (Theme theme, FILE *out);
gboolean page_write_data (const Page *page, Theme theme, FILE *out, GError **error);

/* Writes some of the keys of EXPLANATION. Its parts vary apart from each other, so each has few
 * forms. */
enum { EXPLANATION_PARTS = 5 };
void explanation_write_part (const Explanation *explanation, guint part, Json *json);

/* Writes the right answer for each node, and the checker's explanation of each possible mistake. */
gboolean practice_write_json (const SearchResult *search, const Request *request, Json *json,
                              GError **error);

typedef void KeysWriter (gconstpointer subject, Json *json);

/* The page on which a student answers a sheet. The two writers add the keys that
 * web/answer/main.js reads. The browser keeps the student's work under a hash of what WRITE_SHEET
 * writes, so any change to that loses the work; WRITE_FORMS is free to change. */
void page_write_for_answers (const char *title, Theme theme, KeysWriter *write_sheet,
                             KeysWriter *write_forms, gconstpointer subject, FILE *out);
