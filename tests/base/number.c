#include "support/trees.h"

static gboolean
parse (const char *text, ValuePool *pool, Value *value)
{
  g_autoptr (Source) source = source_from_bytes ("t", text, strlen (text), NULL);
  return number_parse (source_span (source), pool, value, NULL);
}

static void
test_spellings (void)
{
  static const struct {
    const char *text, *plain, *decimal, *rounded;
  } cases[] = {
    { "7", "7", "7", "7.000" },
    { "-2.5", "-5/2", "−2.5", "−2.500" },
    { "10/14", "5/7", "5/7", "0.7143" },
    { ".125", "1/8", "0.125", "0.1250" },
    { "1e3", "1000", "1000", "1000" },
    { "25E-4", "1/400", "0.0025", "0.002500" },
    { "−0", "0", "0", "0" },
    { "+99999/10000", "99999/10000", "9.9999", "10.00" },
    { "123456", "123456", "123456", "123456" },
    { "2147483648", "2147483648", "2147483648", "2.147e9" },
    { "-1/30000000", "-1/30000000", "−1/30000000", "−3.333e-8" },
  };
  g_autoptr (ValuePool) pool = value_pool_new ();
  g_autoptr (Strings) strings = strings_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    Value value;
    g_assert_true (parse (cases[i].text, pool, &value));
    assert_value (value, cases[i].plain);
    g_assert_cmpstr (number_exact (strings, value, NOTATION_DECIMAL), ==, cases[i].decimal);
    g_assert_cmpstr (number_rounded (strings, value), ==, cases[i].rounded);
  }
}

static void
test_refusals (void)
{
  static const char *const texts[]
      = { "", "-", ".", "1/0", "1/", "1e", "1e1001", "nan", "0x10", "1,5", "--1", "inf/2" };
  g_autoptr (ValuePool) pool = value_pool_new ();
  Value value;
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (parse (texts[i], pool, &value));
}

/* Sums and products cross between small integers and pooled ones without a seam. */
static void
test_arithmetic_against_64_bits (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (ValuePool) pool = value_pool_new ();
  for (int i = 0; i < 2000; i++) {
    gint64 a = (gint32) g_rand_int (random) / (1 << i % 31),
           b = (gint32) g_rand_int (random) / (1 << i % 29);
    Value x = value_from_int ((gint32) a), y = value_from_int ((gint32) b),
          product = value_multiply (pool, x, y);
    g_autofree char *expected = g_strdup_printf ("%" G_GINT64_FORMAT, a * b + a - b);
    assert_value (value_add (pool, product, value_subtract (pool, x, y)), expected);
    g_assert_cmpint (value_compare (product, x), ==, (a * b > a) - (a * b < a));
    g_assert_true (value_less (product, VALUE_INF) && value_less (VALUE_MINUS_INF, product));
  }
  g_assert_false (value_is_set (value_add (pool, VALUE_INF, VALUE_MINUS_INF)));
  assert_value (value_multiply (pool, VALUE_ZERO, VALUE_INF), "0");
}

/* Terms of every size up to 2^33 lie on both sides of the limit for small fractions. */
static Value
random_fraction (GRand *random, ValuePool *pool, mpq_ptr fraction)
{
  long terms[2];
  for (int i = 0; i < 2; i++)
    terms[i] = (1L << g_rand_int_range (random, 2, 34)) - g_rand_int_range (random, 0, 4);
  mpq_set_si (fraction, g_rand_boolean (random) ? terms[0] : -terms[0], terms[1]);
  mpq_canonicalize (fraction);
  return value_from_mpq (pool, fraction);
}

static void
test_fractions_against_gmp (void)
{
  Value (*const ours[]) (ValuePool *, Value, Value)
      = { value_add, value_subtract, value_multiply, value_divide };
  void (*const theirs[]) (mpq_ptr, mpq_srcptr, mpq_srcptr) = { mpq_add, mpq_sub, mpq_mul, mpq_div };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (ValuePool) pool = value_pool_new ();
  mpq_t a, b;
  mpq_inits (a, b, NULL);
  for (int i = 0; i < 40000; i++) {
    Value x = random_fraction (random, pool, a), y = random_fraction (random, pool, b);
    theirs[i % 4](a, a, b);
    g_assert_cmpint (ours[i % 4](pool, x, y).word, ==, value_from_mpq (pool, a).word);
  }
  mpq_clears (a, b, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/number/every-spelling-gives-its-value", test_spellings);
  g_test_add_func ("/number/what-is-no-number-is-refused", test_refusals);
  g_test_add_func ("/number/arithmetic-matches-64-bits", test_arithmetic_against_64_bits);
  g_test_add_func ("/number/fractions-match-gmp", test_fractions_against_gmp);
  return g_test_run ();
}
