/* A question whose answer the instructor gives: a choice, several choices, or a number. */
#pragma once

#include "base/strings.h"

enum { MOST_CHOICES = 26 };

/* Half of the second decimal place. */
#define USUAL_TOLERANCE 0.005

/* Its texts belong to whoever holds it. The zeroed structure stands for any other question. */
typedef struct {
  const char *const *choices; /* with markup; NULL if a number is asked for */
  guint count;
  guint right;            /* a bit for each choice that is right */
  gboolean takes_several; /* all the right ones are to be chosen, and there may be one or none */
  const char *number;     /* as it was written, for number_parse(); NULL if there are choices */
} Quiz;

static inline gboolean
is_quiz (const Quiz *quiz)
{
  return quiz->choices || quiz->number;
}

/* The letter, from "A", by which the choice at INDEX can be named. It is NULL if some choice is
 * itself a single letter, as a node's name is. */
const char *quiz_letter (const Quiz *quiz, guint index, Strings *strings);

/* With all its decimals, and no exponent. */
const char *say_tolerance (Strings *strings, double tolerance);

/* Whether TEXT is "none", "None of the above" or the like. */
gboolean is_none_of_them (const char *text);

/* A bit for the choice that says so, or 0. */
guint quiz_own_none (const Quiz *quiz);
