/* What a homework's folder keeps beside the manifest, whose columns are fixed: the title, the
 * paper, and each question's points. It is also the only record of the questions that a person
 * marks. */
#pragma once

#include "course/assignment/assignment.h"

typedef struct {
  double points;
  const char *text; /* of a question that a person marks; else NULL */
} SchemeEntry;

typedef struct {
  const char *title;
  Stationery stationery;
  GArray *questions; /* SchemeEntry; none in a folder that an earlier release made from options */
  Strings *strings;
} Scheme;

/* A folder that IS_STORED without points keeps its way of scoring, unless ASSIGNMENT gives some. */
gboolean scheme_write (const Assignment *assignment, const char *path, gboolean is_stored,
                       GError **error);

/* An empty scheme, as for a folder that has no scheme.ini: it is untitled, and gives no points. */
Scheme *scheme_new (void);
gboolean scheme_read (Scheme *scheme, const Source *source, GError **error);
void scheme_free (Scheme *scheme);

/* NULL if the scheme says nothing of the question at INDEX. */
static inline const SchemeEntry *
scheme_entry (const Scheme *scheme, guint index)
{
  return index < scheme->questions->len ? &g_array_index (scheme->questions, SchemeEntry, index)
                                        : NULL;
}

static inline gboolean
scheme_is_by_hand (const Scheme *scheme, guint index)
{
  return scheme_entry (scheme, index) && scheme_entry (scheme, index)->text;
}
