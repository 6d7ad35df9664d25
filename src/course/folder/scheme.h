/* What a homework's folder keeps beside the manifest, whose columns are fixed: the title, the
 * paper, and each question's points. It is also the only record of the questions without a method.
 * Its texts have no markup, but for a second copy of each solution. */
#pragma once

#include "course/assignment/assignment.h"

typedef struct {
  double points;
  const char *text;      /* of a question without a method; else NULL */
  const char *solution;  /* or NULL */
  const char *tolerance; /* for number_parse(), or NULL */
  Quiz quiz;
  gboolean has_letters;  /* the sheet puts one before each choice */
  const char *marked_up; /* the solution, if it has markup; else NULL */
} SchemeEntry;

typedef struct {
  const char *title;
  Stationery stationery;
  GArray *questions; /* SchemeEntry; none in a folder that an earlier release made from options */
  GStrv labels;      /* by question, if they are 1(a), 1(b); else NULL */
  gboolean has_versions; /* the manifest lists those, and not students */
  gboolean is_extended;  /* a release that knows only format 1 would mark it wrongly */
  Strings *strings;
} Scheme;

/* An empty scheme, as for a folder that has no scheme.ini: it is untitled, and gives no points. */
Scheme *scheme_new (void);
Scheme *scheme_of_assignment (const Assignment *assignment);
gboolean scheme_read (Scheme *scheme, const Source *source, GError **error);
void scheme_free (Scheme *scheme);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scheme, scheme_free)

/* A folder that LACKS_POINTS keeps its way of scoring, unless SCHEME gives some. */
gboolean scheme_write (const Scheme *scheme, Host *host, const char *path, gboolean lacks_points,
                       GError **error);

/* NULL if the scheme says nothing of the question at INDEX. */
static inline const SchemeEntry *
scheme_entry (const Scheme *scheme, guint index)
{
  return index < scheme->questions->len ? &g_array_index (scheme->questions, SchemeEntry, index)
                                        : NULL;
}

/* The same, but NULL if that question is no quiz. */
static inline const SchemeEntry *
scheme_quiz (const Scheme *scheme, guint index)
{
  const SchemeEntry *entry = scheme_entry (scheme, index);
  return entry && is_quiz (&entry->quiz) ? entry : NULL;
}

static inline gboolean
scheme_is_by_hand (const Scheme *scheme, guint index)
{
  return scheme_entry (scheme, index) && scheme_entry (scheme, index)->text
         && !scheme_quiz (scheme, index);
}

/* What the sheet calls the question at INDEX: "[4]" or "2(b)". */
const char *scheme_label (const Scheme *scheme, guint index, Strings *strings);

/* The same after the word "question": "4" or "2(b)". */
const char *scheme_number (const Scheme *scheme, guint index, Strings *strings);

/* The choices of QUIZ that have a bit in PICKS, with semicolons between them; or "none". */
const char *say_choices (const Quiz *quiz, guint picks, Strings *strings);

/* All that the sheet says of the quiz of ENTRY. */
const char *say_quiz (const SchemeEntry *entry, Strings *strings);

/* The right answer to the quiz of ENTRY, with its tolerance. */
const char *say_quiz_key (const SchemeEntry *entry, Strings *strings);
