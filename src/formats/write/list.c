/* A nested list, as Python writes it. */
#include "formats/write/tree-file.h"
#include "formats/write/writer.h"

static void
write_list (const Problem *problem, FILE *out)
{
  tree_write_brackets (problem->tree, problem->tree->count > 1 ? "float('%s')" : "%s", out);
}

const TreeWriter list_writer = { "list", "py list txt", ~TRAIT_INFINITIES, write_list };
