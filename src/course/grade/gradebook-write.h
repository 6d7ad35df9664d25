/* The grades of a class as text, JSON and CSV. */
#pragma once

#include "course/grade/gradebook.h"

/* How many of the things to review are spelled out, outside JSON. */
enum { REVIEW_LISTED = 10 };

/* The subject is a Gradebook. */
extern const ResultType gradebook_type;

void gradebook_write_json (gconstpointer subject, gboolean summary, FILE *out);
void gradebook_write_csv (gconstpointer subject, FILE *out);
