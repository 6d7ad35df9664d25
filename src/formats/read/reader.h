/* The formats of other programs that plytree reads trees from. */
#pragma once

#include "formats/read/draft.h"

typedef struct {
  const char *extensions; /* with spaces between them */

  /* Whether TEXT is clearly meant as this format, even if it has errors. It must be FALSE for a
   * .tree file. */
  gboolean (*recognise) (Span text);

  /* Adds the nodes depth first or breadth first. Kinds may be left unstated, and names repeat. */
  gboolean (*read) (Draft *draft, Span text, GError **error);

  const char *value_advice; /* shown for a leaf without a value */
} TreeReader;

/* By content, or failing that by extension; NULL for a .tree file. */
const TreeReader *tree_reader_for (const Source *source);
