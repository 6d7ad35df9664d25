/* The results.json of Gradescope's autograder. A student sees it, and may hand in again. */
#pragma once

#include "course/grade/gradebook.h"

/* Leaves one grade of those for the files that a student has uploaded: that of the only file which
 * holds an answer. If several do, it gets no score. */
void gradescope_choose_upload (Gradebook *gradebook);

/* The folder that holds the files of UPLOAD. Zipping a folder puts them one level down. */
char *gradescope_find_folder (Host *host, const char *upload);

/* Leaves one grade of a table's, and without a score if there were several. */
void gradescope_refuse_rows (Gradebook *gradebook);

void gradescope_write (const Grade *grade, const Options *options, FILE *out);
