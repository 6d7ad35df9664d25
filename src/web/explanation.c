/* Writes an Explanation as JSON, for web/panel.js. */
#include "web/page.h"

#include <math.h>

/* A key without a text is left out, which keeps a page of many steps small. */
static void
write_text (Json *json, const char *key, const char *text)
{
  if (text)
    json_string (json, key, text);
}

/* No bar or line on a screen needs more than three decimals. */
static void
write_length (Json *json, const char *key, double length)
{
  json_real (json, key, round (length * 1000) / 1000);
}

static void
write_mark (Json *json, const char *key, const WindowMark *mark)
{
  if (!mark->label)
    return;
  json_open_object (json, key);
  write_text (json, "label", mark->label);
  write_text (json, "source", mark->source);
  write_length (json, "at", mark->at);
  json_close_object (json);
}

static void
write_words (Json *json, const Explanation *explanation)
{
  write_text (json, "lead", explanation->lead);
  write_text (json, "reason", explanation->reason);
}

static void
write_code (Json *json, const Explanation *explanation)
{
  write_text (json, "call", explanation->call);
  write_text (json, "code", explanation->code);
  write_text (json, "values", explanation->values);
}

static void
write_line (Json *json, const char *key, const WindowLine *line)
{
  if (!line)
    return;
  json_open_object (json, key);
  write_text (json, "heading", line->heading);
  write_mark (json, "alpha", &line->alpha);
  write_mark (json, "beta", &line->beta);
  write_mark (json, "value", &line->value);
  write_length (json, "openFrom", line->open_from);
  write_length (json, "openTo", line->open_to);
  write_text (json, "within", line->within);
  write_text (json, "below", line->below);
  write_text (json, "above", line->above);
  json_close_object (json);
}

static void
write_window (Json *json, const Explanation *explanation)
{
  write_line (json, "window", explanation->window);
  write_line (json, "bounds", explanation->bounds);
}

static void
write_progress (Json *json, const Explanation *explanation)
{
  write_text (json, "standing", explanation->standing);
  write_text (json, "progress", explanation->progress);
  if (explanation->keeps_tables)
    json_boolean (json, "keepsTables", TRUE);
}

static void
write_table (Json *json, const CandidateTable *table)
{
  json_open_object (json, NULL);
  write_text (json, "heading", table->heading);
  write_text (json, "chosen", table->chosen);
  write_text (json, "working", table->working);
  json_open_array (json, "rows");
  for (const Candidate *row = table->candidates; row && row < table->candidates + table->count;
       row++) {
    json_open_array (json, NULL);
    json_string (json, NULL, row->label);
    write_length (json, NULL, row->rate);
    write_length (json, NULL, row->bonus);
    json_string (json, NULL, row->score);
    json_integer (json, NULL, row->is_chosen);
    json_close_array (json);
  }
  json_close_array (json);
  json_close_object (json);
}

static void
write_entries (Json *json, const Explanation *explanation)
{
  json_open_array (json, "entries");
  for (guint i = 0; i < explanation->entry_count; i++) {
    const EntryRow *row = &explanation->entries[i];
    json_open_array (json, NULL);
    json_integer (json, NULL, row->is_current);
    for (gsize column = 0; column < G_N_ELEMENTS (row->cells); column++)
      json_string (json, NULL, row->cells[column]);
    json_close_array (json);
  }
  json_close_array (json);
}

static void
write_tables (Json *json, const Explanation *explanation)
{
  if (explanation->entries)
    write_entries (json, explanation);
  if (explanation->table_count == 0)
    return;
  json_open_array (json, "tables");
  for (guint i = 0; i < explanation->table_count; i++)
    write_table (json, &explanation->tables[i]);
  json_close_array (json);
}

void
explanation_write_part (const Explanation *explanation, guint part, Json *json)
{
  static void (*const writers[EXPLANATION_PARTS]) (Json *, const Explanation *)
      = { write_words, write_code, write_window, write_progress, write_tables };
  writers[part](json, explanation);
}
