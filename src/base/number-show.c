#include "base/number.h"

#include <math.h>

enum { SIGNIFICANT_DIGITS = 4, SHORT_CHARS = 12, MOST_LEADING_ZEROS = 4, MOST_WHOLE_DIGITS = 9 };

static const char *
integer_text (Strings *strings, mpz_srcptr integer)
{
  return strings_take (strings,
                       mpz_get_str (g_malloc (mpz_sizeinbase (integer, 10) + 2), 10, integer));
}

static const char *
fraction_text (Strings *strings, mpq_srcptr rational)
{
  const char *numerator = integer_text (strings, mpq_numref (rational));
  if (mpz_cmp_ui (mpq_denref (rational), 1) == 0)
    return numerator;
  return strings_printf (strings, "%s/%s", numerator,
                         integer_text (strings, mpq_denref (rational)));
}

/* DIGITS with a decimal point before the last PLACES of them. */
static const char *
with_point (Strings *strings, const char *digits, gsize places)
{
  GString *text = g_string_new (digits);
  while (text->len <= places)
    g_string_prepend_c (text, '0');
  if (places > 0)
    g_string_insert_c (text, (gssize) (text->len - places), '.');
  return strings_take (strings, g_string_free (text, FALSE));
}

/* The digits of SIZE · 10^PLACES, rounded half up. */
static const char *
scaled_digits (Strings *strings, mpq_srcptr size, long places)
{
  mpz_t top, bottom, power;
  mpz_init_set (top, mpq_numref (size));
  mpz_init_set (bottom, mpq_denref (size));
  mpz_init (power);
  mpz_ui_pow_ui (power, 10, ABS (places));
  mpz_ptr scaled = places >= 0 ? top : bottom;
  mpz_mul (scaled, scaled, power);
  mpz_mul_2exp (top, top, 1);
  mpz_add (top, top, bottom);
  mpz_mul_2exp (bottom, bottom, 1);
  mpz_fdiv_q (top, top, bottom);
  const char *digits = integer_text (strings, top);
  mpz_clear (top);
  mpz_clear (bottom);
  mpz_clear (power);
  return digits;
}

/* The places after which the decimal ends, or -1 if it never does. */
static long
decimal_places (mpq_srcptr rational)
{
  mpz_t rest;
  mpz_init_set (rest, mpq_denref (rational));
  long twos = (long) mpz_scan1 (mpq_denref (rational), 0);
  long fives = 0;
  for (; mpz_divisible_ui_p (rest, 5); fives++)
    mpz_divexact_ui (rest, rest, 5);
  gboolean ends = mpz_popcount (rest) == 1;
  mpz_clear (rest);
  return ends ? MAX (twos, fives) : -1;
}

static const char *
decimal_text (Strings *strings, mpq_srcptr size)
{
  long places = decimal_places (size);
  return places < 0 ? fraction_text (strings, size)
                    : with_point (strings, scaled_digits (strings, size, places), places);
}

static const char *
rounded_text (Strings *strings, mpq_srcptr size)
{
  if (mpq_sgn (size) == 0)
    return "0";
  /* mpz_sizeinbase() may be one too high, so start with digits to spare and drop them. */
  long magnitude = (long) mpz_sizeinbase (mpq_numref (size), 10)
                   - (long) mpz_sizeinbase (mpq_denref (size), 10);
  long places = SIGNIFICANT_DIGITS + 2 - magnitude;
  const char *digits = scaled_digits (strings, size, places);
  while (strlen (digits) > SIGNIFICANT_DIGITS)
    digits = scaled_digits (strings, size, --places);

  long exponent = SIGNIFICANT_DIGITS - 1 - places;
  if (exponent < -MOST_LEADING_ZEROS || exponent >= MOST_WHOLE_DIGITS)
    return strings_printf (strings, "%se%ld", with_point (strings, digits, SIGNIFICANT_DIGITS - 1),
                           exponent);
  return places >= 0 ? with_point (strings, digits, places) : scaled_digits (strings, size, 0);
}

typedef const char *(*Speller) (Strings *strings, mpq_srcptr size);

static const char *
spell (Strings *strings, Value value, Speller speller, const char *minus)
{
  mpq_t size;
  mpq_init (size);
  value_to_mpq (value, size);
  mpq_abs (size, size);
  const char *text = speller (strings, size);
  mpq_clear (size);
  return value_sign (value) < 0 ? strings_printf (strings, "%s%s", minus, text) : text;
}

const char *
number_plain (Strings *strings, Value value)
{
  if (!value_is_finite (value))
    return value_sign (value) > 0 ? "inf" : "-inf";
  return spell (strings, value, fraction_text, "-");
}

const char *
number_signs_plain (Strings *strings, const char *text)
{
  GString *plain = g_string_new (text);
  g_string_replace (plain, "−", "-", 0);
  g_string_replace (plain, "∞", "inf", 0);
  return strings_take (strings, g_string_free (plain, FALSE));
}

const char *
number_exact (Strings *strings, Value value, Notation notation)
{
  if (!value_is_finite (value))
    return value_sign (value) > 0 ? "∞" : "−∞";
  return spell (strings, value, notation == NOTATION_DECIMAL ? decimal_text : fraction_text, "−");
}

const char *
number_operand (Strings *strings, Value value, Notation notation)
{
  const char *text = number_exact (strings, value, notation);
  return value_sign (value) < 0 ? strings_printf (strings, "(%s)", text) : text;
}

const char *
number_rounded (Strings *strings, Value value)
{
  return spell (strings, value, rounded_text, "−");
}

const char *
number_short (Strings *strings, Value value, Notation notation)
{
  const char *exact = number_exact (strings, value, notation);
  if (g_utf8_strlen (exact, -1) <= SHORT_CHARS)
    return exact;
  return strings_printf (strings, "≈%s", number_rounded (strings, value));
}

const char *
number_to_places (Strings *strings, double number, int places)
{
  double scale = pow (10, places);
  return strings_printf (strings, "%.12g", round (number * scale) / scale);
}
