#include "mark/reference-set.h"

static GPtrArray *
reference_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) reference_free);
}

ReferenceSet *
reference_set_new (const Problem *problem, Reference *key, PartSet parts,
                   MisconceptionSet misconceptions)
{
  ReferenceSet references = { problem,        problem->tree, name_index_new (problem->tree), parts,
                              misconceptions, NO_NODE,       .right = reference_list_new () };
  g_ptr_array_add (references.right, key);
  return g_memdup2 (&references, sizeof references);
}

void
reference_set_free (ReferenceSet *references)
{
  g_clear_pointer (&references->wrong, g_ptr_array_unref);
  g_ptr_array_unref (references->right);
  name_index_free (references->names);
  g_free (references);
}

const GPtrArray *
reference_set_wrong_ways (ReferenceSet *references)
{
  if (references->wrong)
    return references->wrong;
  references->wrong = reference_list_new ();
  for (Misconception misconception = MISCONCEPTION_NONE + 1; misconception < MISCONCEPTION_COUNT;
       misconception++) {
    for (guint i = 0;
         i < references->right->len && (references->misconceptions >> misconception & 1); i++) {
      const Reference *right = g_ptr_array_index (references->right, i);
      Reference *reference = right->type->mistaken (right, misconception);
      if (!reference)
        continue;
      reference->misconception = misconception;
      g_ptr_array_add (references->wrong, reference);
    }
  }
  return references->wrong;
}

Answer *
reference_set_new_answer (const ReferenceSet *references)
{
  Answer *answer
      = answer_new (references->problem, references->names, references->parts, references->random);
  answer->takes_bounds = references->takes_bounds;
  answer->unknown = references->unknown;
  return answer;
}
