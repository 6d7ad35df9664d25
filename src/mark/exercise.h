/* A question that answers are marked for: what it asks, and every right and wrong way to do it. */
#pragma once

#include "mark/answer.h"
#include "methods/depth-first/marking/reference.h"

/* What must be stated, and what it is worth. */
typedef struct {
  PartSet required;
  const guint8 *nodes; /* by node: those that a required per-node part asks about; NULL for all */
  double points[PART_COUNT];
} Rubric;

/* Nothing is required, and each part is worth 1. */
Rubric rubric_default (void);

typedef struct {
  const Problem *problem;
  NameIndex *names;
  GPtrArray *right; /* Reference; the first is the key */
  GPtrArray *wrong; /* the same, made when the first wrong answer comes */
} Exercise;

/* With ANY_FAIL_RULE, alpha-beta may be done under any of the three. PROBLEM must outlive it. */
Exercise *exercise_new (const Problem *problem, const SearchSpec *spec, gboolean any_fail_rule,
                        GError **error);

/* Takes STUDY over. */
Exercise *exercise_from_study (const Problem *problem, UctResult *uct);
void exercise_free (Exercise *exercise);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Exercise, exercise_free)

static inline const Reference *
exercise_key (const Exercise *exercise)
{
  return g_ptr_array_index (exercise->right, 0);
}

const GPtrArray *exercise_wrong_ways (Exercise *exercise);

/* "alphabeta", "uct" and so on. */
const char *exercise_search_name (const Exercise *exercise);

/* The parts that an answer to it may have. */
PartSet exercise_parts (const Exercise *exercise);
Answer *exercise_new_answer (const Exercise *exercise);

/* Writes the blank lines of PARTS, which give nothing away. */
void exercise_write_template (const Exercise *exercise, PartSet parts, FILE *out);
