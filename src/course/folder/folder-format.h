/* The names in a homework's folder that worksheet writes and grade reads. */
#pragma once

#define MANIFEST "manifest.csv"
#define STUDENT_TABLE "students.csv"
#define SCHEME "scheme.ini"

/* The manifest's columns. */
enum { COLUMN_STUDENT, COLUMN_QUESTION, COLUMN_TREE, COLUMN_OPTIONS, COLUMN_COUNT };
