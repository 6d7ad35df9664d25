/* An answer file as a whole: its text, and the lines that say whose it is. */
#pragma once

#include "base/scan.h"

enum { SHEET_CODE_DIGITS = 8 };

/* A Decoder. A word processor's spaces and line ends become plain ones. A byte that is not UTF-8
 * becomes U+FFFD, so that it spoils no more than the entry that it stands in. */
Source *answer_source_from_bytes (const char *name, const char *bytes, gsize length,
                                  GError **error);

/* The ID in a first line "student: ID", or below the version. It is empty if there is none. */
Span answer_student (Span text);

/* The NAME if LINE is "version: NAME" or "Version NAME". Otherwise it is not given. */
Span answer_version (Span line);

/* The CODE in a second line "# sheet CODE: TITLE", which an answer page writes. It is empty if
 * there is none. */
Span answer_sheet_code (Span text, Span *title);
