/* A short code for a sheet's trees and questions. An answer page writes it into the file that it
 * saves, so that grade can tell a file that was meant for another sheet. */
#pragma once

#include "methods/method.h"

/* QUESTIONS are those of one student. Wording and points make no difference to the code. */
const char *sheet_code (Strings *strings, const GArray *questions);
