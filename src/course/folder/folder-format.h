/* The names in a homework's folder that worksheet writes and grade reads. */
#pragma once

#define MANIFEST "manifest.csv"
#define STUDENT_TABLE "students.csv"
#define SCHEME "scheme.ini"
