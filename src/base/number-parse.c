#include "base/limits.h"
#include "base/number.h"

/* The parts of 12.50e-3. */
typedef struct {
  Span whole, fraction, exponent;
  gboolean negative_exponent;
} Decimal;

typedef struct {
  gboolean negative, infinite, has_denominator;
  Decimal numerator, denominator;
} Numeral;

static Span
take_digits (Span *rest)
{
  Span digits = *rest;
  while (!span_is_empty (*rest) && g_ascii_isdigit (*rest->start))
    rest->start++;
  digits.end = rest->start;
  return digits;
}

static gboolean
take_sign (Span *rest)
{
  return !span_take (rest, "+") && span_take_minus (rest);
}

static gboolean
take_decimal (Span *rest, Decimal *decimal)
{
  decimal->whole = take_digits (rest);
  if (span_take (rest, "."))
    decimal->fraction = take_digits (rest);
  if (span_is_empty (decimal->whole) && span_is_empty (decimal->fraction))
    return FALSE;
  if (!span_take (rest, "e"))
    return TRUE;
  decimal->negative_exponent = take_sign (rest);
  decimal->exponent = take_digits (rest);
  return !span_is_empty (decimal->exponent);
}

static gboolean
split_numeral (Span span, Numeral *numeral)
{
  *numeral = (Numeral){ .negative = take_sign (&span) };
  numeral->infinite = span_is (span, "inf") || span_is (span, "infinity") || span_is (span, "∞");
  if (numeral->infinite)
    return TRUE;
  if (!take_decimal (&span, &numeral->numerator))
    return FALSE;
  numeral->has_denominator = span_take (&span, "/");
  return (!numeral->has_denominator || take_decimal (&span, &numeral->denominator))
         && span_is_empty (span);
}

gboolean
number_is (Span span)
{
  Numeral numeral;
  return split_numeral (span, &numeral);
}

static int
length_of (Span span)
{
  return (int) (span.end - span.start);
}

/* The number that DIGITS spell, or something above MOST. */
static gint64
capped_integer (Span digits, gint64 most)
{
  gint64 n = 0;
  for (const char *p = digits.start; p != digits.end && n <= most; p++)
    n = 10 * n + (*p - '0');
  return n;
}

/* No value if the number, written out, would pass the limit on digits. */
static Value
decimal_value (const Decimal *decimal, ValuePool *pool)
{
  gint64 exponent = capped_integer (decimal->exponent, LIMIT_DIGITS);
  int places = length_of (decimal->fraction);
  if (length_of (decimal->whole) + places + exponent > LIMIT_DIGITS)
    return VALUE_NONE;
  gint64 whole = capped_integer (decimal->whole, G_MAXINT32);
  if (places == 0 && exponent == 0 && whole <= G_MAXINT32)
    return value_from_int ((gint32) whole);

  g_autofree char *digits
      = g_strdup_printf ("%.*s%.*s", length_of (decimal->whole), decimal->whole.start, places,
                         places ? decimal->fraction.start : "");
  gint64 shift = (decimal->negative_exponent ? -exponent : exponent) - places;
  mpq_t rational;
  mpq_init (rational);
  mpz_set_str (mpq_numref (rational), digits, 10);
  mpz_ui_pow_ui (mpq_denref (rational), 10, ABS (shift));
  if (shift > 0) {
    mpz_mul (mpq_numref (rational), mpq_numref (rational), mpq_denref (rational));
    mpz_set_ui (mpq_denref (rational), 1);
  }
  mpq_canonicalize (rational);
  Value value = value_from_mpq (pool, rational);
  mpq_clear (rational);
  return value;
}

static gboolean
fail_not_a_number (Span span, GError **error)
{
  if (span_is_empty (span))
    return fail_at (span, error, "a number is missing here");
  gboolean has_comma = memchr (span.start, ',', length_of (span)) != NULL;
  return fail_at (span, error, "'%s' is not a number\n%s", span_brief (span).text,
                  has_comma
                      ? "Write decimals with a point (3.5), and thousands without a separator."
                      : "Numbers look like 7, -2.5, 5/7 or inf.");
}

gboolean
number_parse (Span span, ValuePool *pool, Value *value, GError **error)
{
  Numeral numeral;
  if (!split_numeral (span, &numeral))
    return fail_not_a_number (span, error);

  Value size = numeral.infinite ? VALUE_INF : decimal_value (&numeral.numerator, pool);
  Value divisor = numeral.has_denominator ? decimal_value (&numeral.denominator, pool) : VALUE_ONE;
  if (!value_is_set (size) || !value_is_set (divisor))
    return fail_at (span, error,
                    "this number has more than the limit of %d digits\nFor a value beyond all "
                    "others, write inf.",
                    LIMIT_DIGITS);
  if (value_sign (divisor) == 0)
    return fail_at (span, error, "'%s' divides by zero", span_brief (span).text);

  if (numeral.has_denominator)
    size = value_divide (pool, size, divisor);
  *value = numeral.negative ? value_negate (pool, size) : size;
  return TRUE;
}

Notation
notation_with (Notation notation, Span number)
{
  return memchr (number.start, '.', length_of (number)) ? NOTATION_DECIMAL : notation;
}

/* Counts the commas in WORD that stand between digits, and finds the last. */
static guint
count_tight_commas (Span word, Span *comma)
{
  guint count = 0;
  for (const char *p = word.start + 1; p + 1 < word.end; p++) {
    if (*p != ',' || !g_ascii_isdigit (p[-1]) || !g_ascii_isdigit (p[1]))
      continue;
    *comma = (Span){ word.source, p, word.end };
    count++;
  }
  return count;
}

/* Whether BEFORE and AFTER could be the start of a number and its next three digits. */
static gboolean
could_be_thousands (Span before, Span after)
{
  gsize digits = 0;
  while (before.end - digits > before.start && g_ascii_isdigit (before.end[-1 - (gssize) digits]))
    digits++;
  return digits >= 1 && digits <= 3 && g_utf8_next_char (before.end) == after.start
         && !strchr ("\n\t,;", *before.end) && strspn (after.start, "0123456789") == 3;
}

/* Fails if a space in LIST could be a thousands separator. "100 200" is taken as two numbers,
 * unless the second has a leading zero, the space is a thin one, or the list also uses commas. */
static gboolean
check_spaces (Span list, GError **error)
{
  enum { THIN_SPACE = 0x2009, NARROW_SPACE = 0x202F };
  gboolean has_commas = memchr (list.start, ',', length_of (list)) != NULL;
  for (Span before = { 0 }, word;
       span_skip_separators (&list, ";,") && !span_is_empty (word = span_take_word (&list, ";,"));
       before = word) {
    if (!before.start || !could_be_thousands (before, word))
      continue;
    gunichar space = g_utf8_get_char (before.end);
    if (has_commas || *word.start == '0' || space == THIN_SPACE || space == NARROW_SPACE)
      return fail_at (word, error,
                      "this space could be part of a number, or stand between two\nWrite thousands "
                      "without a space, and a comma between all numbers or none.");
  }
  return TRUE;
}

/* Commas between digits are accepted where the text is clearly a list: "3,5" alone, "3,5,7 2,4,6",
 * or the merely untidy "3,5, 7". */
gboolean
number_list_check_commas (Span list, GError **error)
{
  if (!check_spaces (list, error))
    return FALSE;
  guint words = 0, pairs = 0, bare_gaps = 0;
  Span comma = { 0 };
  for (; span_skip_separators (&list, ";,"); words++) {
    Span word = span_take_word (&list, ";");
    guint commas = count_tight_commas (word, &comma);
    if (commas > 0 && comma.start[1] == '0' && g_ascii_isdigit (comma.start[2]))
      break;
    if (commas > 1 || span_is_empty (word) || memchr (word.start, '.', length_of (word)))
      return TRUE;
    pairs += commas;
    bare_gaps += word.end[-1] != ',';
  }
  gboolean has_leading_zero
      = span_is_given (comma) && comma.start[1] == '0' && g_ascii_isdigit (comma.start[2]);
  if (!has_leading_zero && (words < 2 || pairs == 0 || (pairs < words && bare_gaps < 2)))
    return TRUE;
  return fail_at (
      comma, error,
      "this comma could be part of a number, or stand between two\nWrite decimals with a point "
      "(3.5), thousands without a comma, and a space after a comma between numbers.");
}

gboolean
number_parse_real (Span span, const char *what, double least, double most, double *number,
                   GError **error)
{
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value value = VALUE_NONE;
  if (span_is (span, "sqrt2") || span_is (span, "sqrt(2)") || span_is (span, "√2"))
    *number = G_SQRT2;
  else if (number_parse (span, pool, &value, error))
    *number = value_to_double (value);
  else
    return FALSE;
  return (*number >= least && *number <= most)
         || fail_at (span, error, "%s must be from %g to %g", what, least, most);
}
