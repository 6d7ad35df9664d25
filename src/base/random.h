/* Random numbers that are the same on every machine, and quick enough for playouts: SplitMix64. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 state;
} Random;

static inline guint64
random_next (Random *random)
{
  guint64 z = random->state += 0x9E3779B97F4A7C15U;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
  z = (z ^ z >> 27) * 0x94D049BB133111EBU;
  return z ^ z >> 31;
}

static inline Random
random_new (guint64 seed)
{
  return (Random){ random_next (&(Random){ seed }) };
}

/* HASH with one more WORD stirred in. */
static inline guint64
hash_with (guint64 hash, guint64 word)
{
  return random_new (hash ^ word).state;
}

/* A stream of its own for each KEY, such as a student's name. */
static inline Random
random_for (guint64 seed, const char *key)
{
  Random random = random_new (seed);
  for (; *key; key++)
    random = random_new (random.state + (guchar) *key);
  return random;
}

/* From 0 up to, but not including, COUNT. */
static inline guint
random_below (Random *random, guint count)
{
  return (random_next (random) >> 32) * count >> 32;
}

/* From 0 up to, but not including, 1. */
static inline double
random_share (Random *random)
{
  return (double) (random_next (random) >> 11) * 0x1p-53;
}

/* From LOW to HIGH, both included. */
static inline int
random_between (Random *random, int low, int high)
{
  return low + (int) random_below (random, high - low + 1);
}
