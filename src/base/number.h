/* Values as people write and read them. */
#pragma once

#include "base/scan.h"
#include "base/strings.h"
#include "base/value.h"

/* How numbers that are not whole are shown. An author who writes 2.5 expects to see 2.5. */
typedef enum { NOTATION_FRACTION, NOTATION_DECIMAL } Notation;

/* Whether SPAN has the form of a number: 7, -2.5, 1e3, 5/7, inf, −∞. */
gboolean number_is (Span span);
gboolean number_parse (Span span, ValuePool *pool, Value *value, GError **error);

/* A number, or sqrt2, from LEAST to MOST. WHAT names it in the error. */
gboolean number_parse_real (Span span, const char *what, double least, double most, double *number,
                            GError **error);

/* The notation for a text that had NOTATION so far and also holds NUMBER. */
Notation notation_with (Notation notation, Span number);

/* Fails if a comma in LIST, a run of numbers, could be a decimal comma or mark thousands; or a
 * space could. */
gboolean number_list_check_commas (Span list, GError **error);

/* For programs: lowest terms in ASCII, as in "-5/7" and "inf". */
const char *number_plain (Strings *strings, Value value);

/* TEXT with its minus and infinity signs in ASCII, for files and JSON. */
const char *number_signs_plain (Strings *strings, const char *text);

/* For people: exact, as in "−5/7", "−2.5" and "∞". */
const char *number_exact (Strings *strings, Value value, Notation notation);

/* The same, in brackets if it is negative, for use after an operator. */
const char *number_operand (Strings *strings, Value value, Notation notation);

/* For tight places: exact if that is short, else as in "≈37.47". */
const char *number_short (Strings *strings, Value value, Notation notation);

/* Four significant digits, as in "37.47" and "1.235e30". VALUE must be finite. */
const char *number_rounded (Strings *strings, Value value);

/* To so many decimal PLACES at most, as in "7.5". */
const char *number_to_places (Strings *strings, double number, int places);
