/* A transposition table of bounded size. It starts small, so that a quick search does not pay for a
 * large one. When two results compete for a place, the one that took less work is replaced. */
#pragma once

#include "games/game.h"

typedef struct {
  guint64 key; /* 0 in a free place */
  gint64 result;
  Move move;
  guint16 depth; /* or any measure of what the result has cost */
  guint8 bound;
} MemoEntry;

typedef struct {
  MemoEntry *places; /* in pairs */
  gsize size, most_size, used;
} Memo;

/* It grows to 2^MOST_BITS places at most. */
Memo memo_new (guint most_bits);
void memo_clear (Memo *memo);

static inline MemoEntry *
memo_pair (const Memo *memo, guint64 key)
{
  return &memo->places[key & (memo->size - 2)];
}

/* Valid until the next store; or NULL. */
static inline const MemoEntry *
memo_find (const Memo *memo, guint64 key)
{
  const MemoEntry *pair = memo_pair (memo, key);
  return key == 0 ? NULL : pair[0].key == key ? &pair[0] : pair[1].key == key ? &pair[1] : NULL;
}

void memo_store (Memo *memo, MemoEntry entry);
