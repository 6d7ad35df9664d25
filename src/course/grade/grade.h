/* plytree grade, and the stages that a class goes through in it. */
#pragma once

#include "course/grade/class-list.h"
#include "course/grade/gradebook.h"
#include "course/grade/homework.h"
#include "course/grade/identity.h"

extern const Usage grade_usage;

Gradebook *grade_class (const Request *request, GError **error);

/* attempts.c: what becomes of the grades of a student who has handed in more than once. */
typedef enum { ATTEMPT_FIRST, ATTEMPT_LAST, ATTEMPT_BEST, ATTEMPT_EACH } AttemptRule;
extern const char *const attempt_names[];

/* Drops the grades that do not count under RULE, and notes whose they were. */
void attempts_choose (Gradebook *gradebook, AttemptRule rule, gboolean is_table);

/* marks.c: a person's marks: for the questions that have no key, for regrades, and on a student's
 * total. */

/* Puts the marks of the table PATH into the grades, and adds a row to it for each answer that waits
 * for one. */
gboolean marks_apply (Gradebook *gradebook, const ClassList *class, Host *host, const char *path,
                      GError **error);

/* origins.c: reports the answers that seem to be meant for another sheet than their student's. They
 * are marked like any other: why it has happened is for a person to ask. */

/* GRADEBOOK starts with a grade for each submission of CLASS, in their order. */
void origins_check (const Homework *homework, const Class *class, Gradebook *gradebook);

/* versions.c: settles which version each submission answers, by its own word alone. */

/* One that does not name just one of the NAMES gets an error, and so no score. */
void versions_settle (Class *class, const GPtrArray *names, Gradebook *gradebook);

/* placing.c: settles whose each submission is. A file is that of the student whom its path names,
 * since a course site or the instructor has chosen the path. What a student has written into it
 * counts only if the path names nobody. */

/* Gives each submission its student's id or makes it unplaced, drops those that add nothing, and
 * notes in GRADEBOOK what a person should know. ROSTER may be NULL. If OWNER is not NULL,
 * everything is that student's. */
void class_place (Class *class, const StudentIndex *roster, const char *owner,
                  Gradebook *gradebook);
