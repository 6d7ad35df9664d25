/* From marks to credit. docs/checking.md states this rule for students. */
#pragma once

#include "mark/marking.h"

/* Whether at least half of the basic entries are right, and of the basic windows too. An answer
 * without any passes only if the student HAS_SHOWN the method in an earlier question. */
gboolean marking_shows_method (const Marking *marking, gboolean has_shown);

/* Makes every mistake a fresh one. Returns whether any had only followed. */
gboolean marking_charge_all (Marking *marking);

/* The share of PART that is earned, from 0 to 1. NAN if all its entries only repeat what is given.
 */
double marking_score (const Marking *marking, Part part);
