/* A search as one HTML file that works offline. Its script replays the scene and searches nothing.
 */
#pragma once

#include "base/json.h"
#include "figure/figure.h"
#include "methods/depth-first/search.h"
#include "render/backend.h"

typedef struct {
  const Figure *figure; /* with steps, or still */
  const Scene *stage;
  Pace pace;
  const SearchResult
      *practice; /* the search that the student is to do instead of watching; or NULL */
} Page;

gboolean page_write (const Page *page, const Rendering *rendering, FILE *out, GError **error);

/* What the page needs to mark each entry, and the checker's words for each mistake. */
gboolean practice_write_json (const SearchResult *search, Json *json, GError **error);
