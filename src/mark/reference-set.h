/* What answers are marked against: every right way, and every wrong way that has a name. */
#pragma once

#include "mark/marking.h"

typedef struct {
  const Problem *problem;
  const Tree *tree; /* as the student sees it: the problem's, or one with other kinds */
  NameIndex *names;
  PartSet parts;                   /* that an answer may have */
  MisconceptionSet misconceptions; /* a bit for each to try */
  NodeId random;            /* the node whose children's probabilities are asked for, or NO_NODE */
  GPtrArray *right;         /* Reference; the first is the key */
  const char *unknown;      /* if conditions are asked for: what they are about */
  gboolean takes_bounds;    /* as in an Answer */
  const char *own_template; /* and the lines of a blank answer for them; else NULL */
  GPtrArray *wrong;         /* the same, made when the first wrong answer comes */
} ReferenceSet;

/* Takes KEY over. PROBLEM must outlive the set. */
ReferenceSet *reference_set_new (const Problem *problem, Reference *key, PartSet parts,
                                 MisconceptionSet misconceptions);
void reference_set_free (ReferenceSet *references);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReferenceSet, reference_set_free)

static inline const Reference *
reference_set_key (const ReferenceSet *references)
{
  return g_ptr_array_index (references->right, 0);
}

const GPtrArray *reference_set_wrong_ways (ReferenceSet *references);

Answer *reference_set_new_answer (const ReferenceSet *references);

/* Writes the blank lines of PARTS, which give nothing away. */
void reference_set_write_template (const ReferenceSet *references, PartSet parts, FILE *out);
