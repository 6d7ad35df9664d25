#include "base/value.h"

#include <float.h>
#include <math.h>

struct ValuePool {
  GHashTable *rationals; /* a set of mpq_ptr */
  mpq_t left, right;     /* scratch */
  gsize limbs;
};

typedef void (*RationalOperation) (mpq_ptr, mpq_srcptr, mpq_srcptr);

static gboolean
is_pooled (Value value)
{
  return (value.word & 1) == 0;
}

static gboolean
is_small (Value value)
{
  return !is_pooled (value) && value_is_finite (value);
}

static gint64
small_integer (Value value)
{
  return (value.word - 1) / 2;
}

static mpq_srcptr
pooled_rational (Value value)
{
  return (mpq_srcptr) (gintptr) value.word;
}

static guint
hash_integer (mpz_srcptr integer)
{
  guint hash = mpz_sgn (integer);
  for (gsize i = 0; i < mpz_size (integer); i++)
    hash = 1000003 * hash + mpz_getlimbn (integer, (mp_size_t) i) % 2147483647;
  return hash;
}

static guint
hash_rational (gconstpointer key)
{
  mpq_srcptr rational = key;
  return 65599 * hash_integer (mpq_numref (rational)) + hash_integer (mpq_denref (rational));
}

static gboolean
rationals_equal (gconstpointer a, gconstpointer b)
{
  return mpq_equal (a, b);
}

static void
free_rational (gpointer rational)
{
  mpq_clear (rational);
  g_free (rational);
}

ValuePool *
value_pool_new (void)
{
  ValuePool *pool = g_new0 (ValuePool, 1);
  pool->rationals = g_hash_table_new_full (hash_rational, rationals_equal, free_rational, NULL);
  mpq_init (pool->left);
  mpq_init (pool->right);
  return pool;
}

void
value_pool_free (ValuePool *pool)
{
  g_hash_table_unref (pool->rationals);
  mpq_clear (pool->left);
  mpq_clear (pool->right);
  g_free (pool);
}

gsize
value_pool_bytes (const ValuePool *pool)
{
  const gsize overhead = 128; /* three allocations and a slot in the table */
  return pool->limbs * sizeof (mp_limb_t) + g_hash_table_size (pool->rationals) * overhead;
}

Value
value_from_mpq (ValuePool *pool, mpq_srcptr rational)
{
  if (mpz_cmp_ui (mpq_denref (rational), 1) == 0
      && mpz_cmpabs_ui (mpq_numref (rational), G_MAXINT32) <= 0)
    return value_from_int ((gint32) mpz_get_si (mpq_numref (rational)));

  mpq_ptr kept = g_hash_table_lookup (pool->rationals, rational);
  if (!kept) {
    kept = g_malloc (sizeof (mpq_t));
    mpq_init (kept);
    mpq_set (kept, rational);
    g_hash_table_add (pool->rationals, kept);
    pool->limbs += mpz_size (mpq_numref (kept)) + mpz_size (mpq_denref (kept));
  }
  return (Value){ (gintptr) kept };
}

Value
value_ratio (ValuePool *pool, gint32 numerator, gint32 denominator)
{
  return value_divide (pool, value_from_int (numerator), value_from_int (denominator));
}

void
value_to_mpq (Value value, mpq_ptr rational)
{
  if (is_pooled (value))
    mpq_set (rational, pooled_rational (value));
  else
    mpq_set_si (rational, small_integer (value), 1);
}

double
value_to_double (Value value)
{
  if (!value_is_finite (value))
    return value.word > 0 ? INFINITY : -INFINITY;
  if (!is_pooled (value))
    return (double) small_integer (value);
  /* mpq_get_d() truncates, which would make 1/10 less than 0.1; a division rounds. */
  mpq_srcptr rational = pooled_rational (value);
  if (value_digits (value) > DBL_DIG)
    return mpq_get_d (rational);
  return mpz_get_d (mpq_numref (rational)) / mpz_get_d (mpq_denref (rational));
}

gboolean
value_is_integer (Value value)
{
  return is_pooled (value) ? mpz_cmp_ui (mpq_denref (pooled_rational (value)), 1) == 0
                           : value_is_finite (value);
}

gsize
value_digits (Value value)
{
  if (!is_pooled (value))
    return 1;
  mpq_srcptr rational = pooled_rational (value);
  return mpz_sizeinbase (mpq_numref (rational), 10) + mpz_sizeinbase (mpq_denref (rational), 10);
}

int
value_compare_rationals (Value a, Value b)
{
  if (a.word == b.word)
    return 0;
  if (!is_pooled (a))
    return -value_compare_rationals (b, a);
  if (!value_is_finite (b))
    return b.word > 0 ? -1 : 1;
  int order = is_pooled (b) ? mpq_cmp (pooled_rational (a), pooled_rational (b))
                            : mpq_cmp_si (pooled_rational (a), small_integer (b), 1);
  return (order > 0) - (order < 0);
}

static gboolean
fits_small (gint64 n)
{
  return n >= -G_MAXINT32 && n <= G_MAXINT32;
}

/* Most fractions have small terms, and GMP takes far longer over those than the processor does. In
 * a browser, which has mini-gmp, it would take most of a search's time. */
typedef struct {
  gint64 numerator, denominator;
} Fraction;

/* Whether the finite VALUE has terms so small that their products cannot overflow. */
static gboolean
to_fraction (Value value, Fraction *fraction)
{
  if (!is_pooled (value)) {
    *fraction = (Fraction){ small_integer (value), 1 };
    return TRUE;
  }
  mpq_srcptr rational = pooled_rational (value);
  *fraction = (Fraction){ mpz_get_si (mpq_numref (rational)), mpz_get_si (mpq_denref (rational)) };
  return mpz_cmpabs_ui (mpq_numref (rational), G_MAXINT32) <= 0
         && mpz_cmpabs_ui (mpq_denref (rational), G_MAXINT32) <= 0;
}

/* VALUE_NONE if even its lowest terms are not small. */
static Value
from_fraction (ValuePool *pool, gint64 numerator, gint64 denominator)
{
  gint64 divisor = denominator;
  for (gint64 rest = ABS (numerator), next; rest != 0; divisor = rest, rest = next)
    next = divisor % rest;
  numerator /= divisor;
  denominator /= divisor;
  if (!fits_small (numerator) || !fits_small (denominator))
    return VALUE_NONE;
  mpq_set_si (pool->left, (long) numerator, (unsigned long) denominator);
  return value_from_mpq (pool, pool->left);
}

static Value
apply_to_fractions (ValuePool *pool, RationalOperation operation, Fraction a, Fraction b)
{
  if (operation == mpq_add)
    return from_fraction (pool, a.numerator * b.denominator + b.numerator * a.denominator,
                          a.denominator * b.denominator);
  if (operation == mpq_mul)
    return from_fraction (pool, a.numerator * b.numerator, a.denominator * b.denominator);
  return b.numerator > 0
             ? from_fraction (pool, a.numerator * b.denominator, a.denominator * b.numerator)
             : VALUE_NONE;
}

static Value
apply (ValuePool *pool, RationalOperation operation, Value a, Value b)
{
  Fraction left, right;
  Value quick = to_fraction (a, &left) && to_fraction (b, &right)
                    ? apply_to_fractions (pool, operation, left, right)
                    : VALUE_NONE;
  if (value_is_set (quick))
    return quick;
  value_to_mpq (a, pool->left);
  value_to_mpq (b, pool->right);
  operation (pool->left, pool->left, pool->right);
  return value_from_mpq (pool, pool->left);
}

Value
value_add (ValuePool *pool, Value a, Value b)
{
  if (is_small (a) && is_small (b) && fits_small (small_integer (a) + small_integer (b)))
    return value_from_int ((gint32) (small_integer (a) + small_integer (b)));
  if (!value_is_set (a) || !value_is_set (b))
    return VALUE_NONE;
  if (!value_is_finite (a))
    return b.word == -a.word ? VALUE_NONE : a;
  return value_is_finite (b) ? apply (pool, mpq_add, a, b) : b;
}

Value
value_subtract (ValuePool *pool, Value a, Value b)
{
  return value_add (pool, a, value_negate (pool, b));
}

Value
value_multiply (ValuePool *pool, Value a, Value b)
{
  if (is_small (a) && is_small (b) && fits_small (small_integer (a) * small_integer (b)))
    return value_from_int ((gint32) (small_integer (a) * small_integer (b)));
  if (value_is_finite (a) && value_is_finite (b))
    return apply (pool, mpq_mul, a, b);
  int sign = value_sign (a) * value_sign (b);
  if (sign == 0)
    return VALUE_ZERO;
  return sign > 0 ? VALUE_INF : VALUE_MINUS_INF;
}

Value
value_divide (ValuePool *pool, Value a, Value b)
{
  return value_is_finite (a) ? apply (pool, mpq_div, a, b) : value_multiply (pool, a, b);
}

Value
value_negate (ValuePool *pool, Value value)
{
  return value_multiply (pool, value, value_from_int (-1));
}

Value
value_common_unit (ValuePool *pool, Value unit, Value value)
{
  value_to_mpq (unit, pool->left);
  value_to_mpq (value, pool->right);
  mpz_lcm (mpq_numref (pool->left), mpq_numref (pool->left), mpq_denref (pool->right));
  return value_from_mpq (pool, pool->left);
}

Value
value_from_double (ValuePool *pool, double number)
{
  mpq_set_d (pool->left, number);
  return value_from_mpq (pool, pool->left);
}
