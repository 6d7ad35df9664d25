/* A network as a text file. docs/network.md describes the format. */
#include "games/go/network.h"

#include "base/scan.h"
#include "base/system.h"
#include "network-assets.h"

#include <math.h>

#define SIGNATURE "plytree-network"

enum {
  FILE_VERSION = 1,
  WEIGHT_COUNT = sizeof (Weights) / sizeof (double),
  LARGEST_SMALL_BOARD = 6
};

static gint64
millionths (const Network *network, guint index)
{
  double weight;
  memcpy (&weight, (const char *) &network->weights + index * sizeof weight, sizeof weight);
  return llround (weight * NETWORK_PRECISION);
}

static char *
checksum (const Network *network)
{
  guint64 hash = hash_with (0, network->size);
  for (guint i = 0; i < WEIGHT_COUNT; i++)
    hash = hash_with (hash, millionths (network, i));
  return g_strdup_printf ("%016" G_GINT64_MODIFIER "x", hash);
}

void
network_write (const Network *network, const char *command, FILE *out)
{
  fprintf (out, SIGNATURE " %d\n# %s\nsize %d\nweights %d\n", FILE_VERSION, command, network->size,
           WEIGHT_COUNT);
  for (guint i = 0; i < WEIGHT_COUNT; i++)
    fprintf (out, "%" G_GINT64_FORMAT "%c", millionths (network, i),
             (i + 1) % (NETWORK_HIDDEN / 2) && i + 1 < WEIGHT_COUNT ? ' ' : '\n');
  g_autofree char *sum = checksum (network);
  fprintf (out, "checksum %s\n", sum);
}

static Span
take_word (Span *rest)
{
  span_skip_blank (rest);
  return span_take_word (rest, "");
}

static gboolean
fail_damaged (Span place, const char *expected, GError **error)
{
  return fail_at (
      place, error,
      "this network file is damaged: %s was expected here\nMake a new one with 'plytree train'.",
      expected);
}

static gboolean
take_count (Span *rest, const char *key, guint least, guint most, guint *count, GError **error)
{
  Span word = take_word (rest);
  return span_is (word, key) ? span_to_count (take_word (rest), key, least, most, count, error)
                             : fail_damaged (word, key, error);
}

static gboolean
read_head (Span *rest, Network *network, GError **error)
{
  Span word = take_word (rest);
  if (!span_is (word, SIGNATURE))
    return fail_at (word, error,
                    "this is not a network file: it does not start with '" SIGNATURE
                    "'\nMake one with 'plytree train'.");
  guint version, size = 0, count;
  word = take_word (rest);
  if (!span_to_count (word, "the version", 1, G_MAXINT, &version, error))
    return FALSE;
  if (version > FILE_VERSION)
    return fail_at (
        word, error,
        "this network file has version %u, and this plytree reads up to %d\nUse a newer plytree.",
        version, FILE_VERSION);
  if (!take_count (rest, "size", 2, GO_MOST_SIDE, &size, error))
    return FALSE;
  network->size = (int) size;
  return take_count (rest, "weights", WEIGHT_COUNT, WEIGHT_COUNT, &count, error);
}

static gboolean
read_weights (Span *rest, Network *network, GError **error)
{
  double weights[WEIGHT_COUNT];
  for (guint i = 0; i < WEIGHT_COUNT; i++) {
    Span word = take_word (rest);
    g_autofree char *text = span_dup (word);
    gint64 number;
    if (!g_ascii_string_to_signed (text, 10, G_MININT32, G_MAXINT32, &number, NULL))
      return fail_damaged (word, "a weight", error);
    weights[i] = (double) number / NETWORK_PRECISION;
  }
  memcpy (&network->weights, weights, sizeof weights);
  Span word = take_word (rest);
  if (!span_is (word, "checksum"))
    return fail_damaged (word, "the checksum", error);
  g_autofree char *sum = checksum (network);
  word = take_word (rest);
  if (!span_is (word, sum))
    return fail_at (word, error,
                    "this network file is damaged: the checksum does not fit the weights\nMake a "
                    "new one with 'plytree train'.");
  return !span_skip_separators (rest, "") || fail_damaged (*rest, "the end of the file", error);
}

Network *
network_read (const Source *source, GError **error)
{
  g_autofree Network *network = g_new0 (Network, 1);
  Span rest = source_span (source);
  if (!read_head (&rest, network, error) || !read_weights (&rest, network, error))
    return NULL;
  network_settle (network);
  return g_steal_pointer (&network);
}

Network *
network_open (Span path, int size, GError **error)
{
  const char *built_in = (const char *) (size <= LARGEST_SMALL_BOARD ? go5_network : go9_network);
  g_autofree char *name = span_is_empty (path) ? NULL : span_dup (path);
  g_autoptr (Source) source
      = name ? source_from_file (name, error)
             : source_from_bytes ("<built in>", built_in, strlen (built_in), error);
  g_autofree Network *network = source ? network_read (source, error) : NULL;
  if (!network || !name || network->size == size)
    return g_steal_pointer (&network);
  return fail_null_at (
      path, error,
      "this network is for %d×%d, and the board is %d×%d\nTrain one with 'plytree train "
      "--game go:%d'.",
      network->size, network->size, size, size, size);
}
