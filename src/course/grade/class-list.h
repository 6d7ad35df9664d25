/* The grades of a class by student, for all that goes back to them or is said about them. */
#pragma once

#include "course/grade/gradebook.h"
#include "course/grade/identity.h"

typedef struct {
  const char *id;
  GPtrArray *grades;  /* one for each of their submissions */
  GPtrArray *counted; /* those of them that have the highest rank */
} StudentRecord;

typedef struct {
  GPtrArray *records;         /* in the order of the grades */
  StudentIndex *ids;          /* knows these students by their ids alone */
  const StudentIndex *roster; /* may know more of them, and others; or NULL */
  GHashTable *by_id;
} ClassList;

/* It points into GRADEBOOK, which must then neither gain nor lose a grade. */
ClassList *class_list_new (Gradebook *gradebook, const StudentIndex *roster);
void class_list_free (ClassList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClassList, class_list_free)

/* The student whose id IDENTIFIER is, in some spelling; or NULL. */
StudentRecord *class_list_find_id (const ClassList *list, const char *identifier);

/* The same for anything else that the roster has of them. */
StudentRecord *class_list_find (const ClassList *list, const char *identifier);

static inline Grade *
record_grade (const StudentRecord *record)
{
  return record->counted->pdata[0];
}
