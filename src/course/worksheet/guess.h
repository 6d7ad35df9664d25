/* What a student would earn without doing the work: by handing in a classmate's answers, the one
 * answer that fits the class best, or the result of an easier method. */
#pragma once

#include "course/assignment/paper.h"

typedef struct {
  double
      classmate; /* the mean share, from 0 to 1, that one student's key earns on another's tree */
  double best;   /* the same for the best of those keys, taking each part from whichever suits */
  double
      easier; /* the same for the easier method on the student's own tree; NAN if there is none */
} Guess;

typedef struct {
  guint sample;   /* the number of variants that were compared; 0 if there are too few to tell */
  Guess *guesses; /* by question; zeroed for one that a person marks */
} GuessReport;

/* A small class is filled up with further variants. */
GuessReport guess_report_new (const GPtrArray *papers);
void guess_report_clear (GuessReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GuessReport, guess_report_clear)

void guess_report_write (const GuessReport *report, const Assignment *assignment, FILE *out);

/* Warns of the questions in which a guess earns most of the points. */
void guess_report_warn (const GuessReport *report, const Assignment *assignment);
