/* Settles whose each submission is. A file is that of the student whom its path names, since a
 * course site or the instructor has chosen the path. What a student has written into it counts only
 * if the path names nobody. */
#pragma once

#include "course/grade/gradebook.h"
#include "course/grade/identity.h"

/* Gives each submission its student's id or makes it unplaced, drops those that add nothing, and
 * notes in GRADEBOOK what a person should know. ROSTER may be NULL. If OWNER is not NULL,
 * everything is that student's. */
void class_place (Class *class, const StudentIndex *roster, const char *owner,
                  Gradebook *gradebook);
