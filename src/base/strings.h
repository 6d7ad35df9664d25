/* Strings that are freed together, so that a sentence can be built without tracking its parts. */
#pragma once

#include <glib.h>

typedef GStringChunk Strings;

Strings *strings_new (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Strings, g_string_chunk_free)

/* Every string returned here belongs to STRINGS. */
const char *strings_printf (Strings *strings, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Moves TEXT, which came from g_malloc(), into STRINGS. */
const char *strings_take (Strings *strings, char *text);

/* "A", "A and B" or "A, B and C", with CONJUNCTION for the "and". */
const char *strings_list (Strings *strings, const char *const *items, gsize count,
                          const char *conjunction);

/* "549,946", in any locale. */
const char *strings_count (Strings *strings, guint64 count);

/* "1 leaf" or "1,024 leaves". */
const char *strings_quantity (Strings *strings, guint64 count, const char *one, const char *many);
