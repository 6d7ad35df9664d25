/* The students of a class, from a CSV. */
#pragma once

#include "base/scan.h"
#include "base/strings.h"

typedef struct {
  const char *id;    /* what their variant depends on, and their answers go by */
  const char *label; /* for the name line */
  const char *stem;  /* the id, made safe as a file's name */
} Student;

/* A GArray of Student, whose text belongs to STRINGS. Without a header row, each row's first cell
 * is the id. */
GArray *roster_read (const Source *source, Strings *strings, GError **error);

const char *student_stem (Strings *strings, const char *id);
