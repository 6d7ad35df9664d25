#include "mark/exercise.h"

Rubric
rubric_default (void)
{
  Rubric rubric = { 0 };
  for (Part part = 0; part < PART_COUNT; part++)
    rubric.points[part] = 1;
  return rubric;
}

static GPtrArray *
reference_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) reference_free);
}

static Exercise *
exercise_allocate (const Problem *problem)
{
  Exercise *exercise = g_new (Exercise, 1);
  *exercise = (Exercise){ problem, name_index_new (problem->tree), reference_list_new (), NULL };
  return exercise;
}

Exercise *
exercise_new (const Problem *problem, const SearchSpec *spec, gboolean any_fail_rule,
              GError **error)
{
  g_autoptr (Exercise) exercise = exercise_allocate (problem);
  SearchSpec variant = *spec;
  do {
    Reference *reference = reference_new (problem, &variant, error);
    if (!reference)
      return NULL;
    g_ptr_array_add (exercise->right, reference);
  } while (any_fail_rule && spec->method == METHOD_ALPHABETA && variant.rules.fail++ < FAIL_WINDOW);
  return g_steal_pointer (&exercise);
}

Exercise *
exercise_from_study (const Problem *problem, UctResult *uct)
{
  Exercise *exercise = exercise_allocate (problem);
  g_ptr_array_add (exercise->right, reference_from_study (uct));
  return exercise;
}

void
exercise_free (Exercise *exercise)
{
  g_clear_pointer (&exercise->wrong, g_ptr_array_unref);
  g_ptr_array_unref (exercise->right);
  name_index_free (exercise->names);
  g_free (exercise);
}

const GPtrArray *
exercise_wrong_ways (Exercise *exercise)
{
  if (exercise->wrong)
    return exercise->wrong;
  exercise->wrong = reference_list_new ();
  for (Misconception misconception = MISCONCEPTION_NONE + 1; misconception < MISCONCEPTION_COUNT;
       misconception++) {
    for (guint i = 0; i < exercise->right->len; i++) {
      Reference *reference
          = reference_mistaken (g_ptr_array_index (exercise->right, i), misconception);
      if (reference)
        g_ptr_array_add (exercise->wrong, reference);
    }
  }
  return exercise->wrong;
}

const char *
exercise_search_name (const Exercise *exercise)
{
  const SearchResult *search = exercise_key (exercise)->search;
  return search ? method_names[search->spec.method] : "uct";
}

PartSet
exercise_parts (const Exercise *exercise)
{
  const SearchResult *search = exercise_key (exercise)->search;
  PartSet of_uct = PART_BIT (PART_SCORES) | PART_BIT (PART_SELECTED) | PART_BIT (PART_SWITCH);
  if (!search)
    return of_uct | PART_BIT (PART_VALUES);
  if (search->spec.method == METHOD_INDIFFERENCE)
    return PART_BIT (PART_PROBABILITIES) | PART_BIT (PART_VALUES) | PART_BIT (PART_VALUE);
  return (PART_BIT (PART_COUNT) - 1) & ~of_uct & ~PART_BIT (PART_PROBABILITIES)
         & ~(search_has_windows (search) ? 0 : PART_BIT (PART_WINDOWS));
}

Answer *
exercise_new_answer (const Exercise *exercise)
{
  gboolean has_random = exercise_parts (exercise) & PART_BIT (PART_PROBABILITIES);
  return answer_new (exercise->problem, exercise->names, exercise_parts (exercise),
                     has_random ? exercise_key (exercise)->search->indifference.random : NO_NODE);
}
