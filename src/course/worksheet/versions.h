/* The versions of an exam, which take the place of a roster. */
#pragma once

#include "course/assignment/paper.h"

/* Adds to PAPERS one for each version, with the version's name for its student's id. Their trees
 * are chosen so that a look at a neighbour's paper gives away as few answers as can be. */
gboolean versions_set (const Assignment *assignment, GPtrArray *papers, GError **error);
