/* The names in a homework's folder that worksheet writes and grade reads. */
#pragma once

#define MANIFEST "manifest.csv"
#define STUDENT_TABLE "students.csv"
#define SCHEME "scheme.ini"
#define ANSWER_TABLE "blank-answers.csv"
#define ALL_SHEETS "sheets.pdf"
#define ALL_KEYS "keys.pdf"
#define KEY_TABLE "keys.csv"

/* All that worksheet writes there, with spaces between the names. */
#define FOLDER_FILES                                                                               \
  MANIFEST " " STUDENT_TABLE " " SCHEME " " ANSWER_TABLE " " ALL_SHEETS " " ALL_KEYS " " KEY_TABLE
#define FOLDER_FOLDERS "sheets keys pages trees"
