/* Marks the answers of a class: a CSV, a folder of files, or one file. */
#pragma once

#include "course/grade/gradebook.h"

extern const Usage grade_usage;

Gradebook *grade_class (const Request *request, GError **error);
