/* One tree searched in each of the four orderings. */
#pragma once

#include "methods/depth-first/search.h"

enum { ORDER_COUNT = ORDER_WORST + 1 };

/* By Order. Right to left is shown as the mirror image, with its names kept. */
typedef struct {
  SearchResult *solutions[ORDER_COUNT];
} Comparison;
extern const char *const comparison_names[ORDER_COUNT];

gboolean comparison_init (Comparison *comparison, const Problem *problem, const SearchSpec *spec,
                          GError **error);
void comparison_clear (Comparison *comparison);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Comparison, comparison_clear)

void comparison_write_text (gconstpointer comparison, gboolean summary, FILE *out);
void comparison_write_json (gconstpointer comparison, gboolean summary, FILE *out);
