#include "play/agents/memo.h"

#include "base/system.h"

enum { FIRST_SIZE = 1 << 10, GROWTH = 4 };

Memo
memo_new (guint most_bits)
{
  return (Memo){ g_new0 (MemoEntry, FIRST_SIZE), FIRST_SIZE, (gsize) 1 << most_bits, 0 };
}

void
memo_clear (Memo *memo)
{
  g_free (memo->places);
}

/* Two-tier replacement: the first place of a pair keeps the deepest result, and the second the
 * latest. */
static void
put (Memo *memo, MemoEntry entry)
{
  MemoEntry *pair = memo_pair (memo, entry.key);
  if (pair[0].key == entry.key) {
    pair[0] = entry;
    return;
  }
  memo->used += pair[1].key == 0;
  gboolean is_deepest = entry.depth >= pair[0].depth;
  pair[1] = is_deepest ? pair[0] : entry;
  if (is_deepest)
    pair[0] = entry;
}

static void
grow (Memo *memo)
{
  gsize size = MIN (GROWTH * memo->size, memo->most_size);
  Memo larger = { g_try_new0 (MemoEntry, size), size, memo->most_size, 0 };
  if (!larger.places) {
    memo->most_size = memo->size;
    return;
  }
  memory_expect_scattered (larger.places, size * sizeof (MemoEntry));
  for (gsize i = 0; i < memo->size; i++) {
    if (memo->places[i].key)
      put (&larger, memo->places[i]);
  }
  memo_clear (memo);
  *memo = larger;
}

void
memo_store (Memo *memo, MemoEntry entry)
{
  if (2 * memo->used > memo->size && memo->size < memo->most_size)
    grow (memo);
  put (memo, entry);
}
