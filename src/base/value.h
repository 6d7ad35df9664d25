/* Exact values in one word: a small integer, ±∞, or a pointer to a rational in a pool. */
#pragma once

#include <glib.h>
#include <gmp.h>

/* An odd word is 2n + 1 for the integer n, with the two extremes for ±∞, so that odd words compare
 * as their values do. An even word is a pointer, and the null pointer is "no value". */
typedef struct {
  gint64 word;
} Value;

#define VALUE_NONE ((Value){ 0 })
#define VALUE_ZERO ((Value){ 1 })
#define VALUE_ONE ((Value){ 3 })
#define VALUE_INF ((Value){ G_MAXINT64 })
#define VALUE_MINUS_INF ((Value){ -G_MAXINT64 })

/* Owns rationals, each once. A value lives as long as the pool that made it; values from different
 * pools mix freely. */
typedef struct ValuePool ValuePool;

ValuePool *value_pool_new (void);
void value_pool_free (ValuePool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ValuePool, value_pool_free)

/* About how much memory the pool's rationals take. */
gsize value_pool_bytes (const ValuePool *pool);

static inline Value
value_from_int (gint32 n)
{
  return (Value){ 2 * (gint64) n + 1 };
}

Value value_from_mpq (ValuePool *pool, mpq_srcptr rational);
Value value_ratio (ValuePool *pool, gint32 numerator, gint32 denominator);

/* VALUE must be finite. */
void value_to_mpq (Value value, mpq_ptr rational);
double value_to_double (Value value);

static inline gboolean
value_is_set (Value value)
{
  return value.word != 0;
}

static inline gboolean
value_is_finite (Value value)
{
  return value.word != VALUE_INF.word && value.word != VALUE_MINUS_INF.word;
}

gboolean value_is_integer (Value value);

/* The least whole multiple of the positive integer UNIT that makes the finite VALUE whole. */
Value value_common_unit (ValuePool *pool, Value unit, Value value);

/* NUMBER must be finite. */
Value value_from_double (ValuePool *pool, double number);

/* About how many decimal digits the numerator and denominator have together. */
gsize value_digits (Value value);

int value_compare_rationals (Value a, Value b);

/* -1, 0 or 1 as A is below, equal to or above B. */
static inline int
value_compare (Value a, Value b)
{
  if (a.word & b.word & 1)
    return (a.word > b.word) - (a.word < b.word);
  return value_compare_rationals (a, b);
}

/* The same, for sorting an array of Value. */
static inline int
value_compare_elements (gconstpointer a, gconstpointer b)
{
  return value_compare (*(const Value *) a, *(const Value *) b);
}

static inline gboolean
value_equal (Value a, Value b)
{
  return value_compare (a, b) == 0;
}

static inline gboolean
value_less (Value a, Value b)
{
  return value_compare (a, b) < 0;
}

static inline int
value_sign (Value value)
{
  return value_compare (value, VALUE_ZERO);
}

static inline Value
value_min (Value a, Value b)
{
  return value_less (b, a) ? b : a;
}

static inline Value
value_max (Value a, Value b)
{
  return value_less (a, b) ? b : a;
}

/* ∞ − ∞ has no value, and a sum with no value has none. */
Value value_add (ValuePool *pool, Value a, Value b);
Value value_subtract (ValuePool *pool, Value a, Value b);

/* 0 · ∞ is 0: an outcome that cannot happen counts for nothing. */
Value value_multiply (ValuePool *pool, Value a, Value b);

/* B must be finite and not 0. */
Value value_divide (ValuePool *pool, Value a, Value b);
Value value_negate (ValuePool *pool, Value value);
