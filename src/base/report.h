/* A result in words, as data. A terminal pads it, a page makes HTML of it, and a key prints it. */
#pragma once

#include "base/strings.h"
#include "base/table.h"

typedef enum {
  REPORT_HEADLINE, /* the result in one sentence */
  REPORT_SENTENCE,
  REPORT_FACT,    /* a text with a label, as in "Pruned: I and J" */
  REPORT_FORMULA, /* a line of arithmetic, which may have a label */
  REPORT_DRAWING, /* lines whose characters must keep their columns, as those of a board */
  REPORT_TABLE,
  REPORT_BREAK, /* between groups of items that belong together */
} ReportKind;

typedef struct {
  ReportKind kind;
  const char *label; /* or NULL */
  const char *text;  /* NULL for a table, and empty for a break */
  Table *table;
} ReportItem;

typedef struct {
  gboolean is_summary; /* whoever fills it leaves out all that is per node or per student */
  GArray *items;
  Strings *strings; /* holds the texts, and may be used to put them together */
} Report;

Report *report_new (gboolean is_summary);
void report_free (Report *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Report, report_free)

static inline ReportItem *
report_item (const Report *report, guint index)
{
  return &g_array_index (report->items, ReportItem, index);
}

/* LABEL must last as long as the report. */
void report_add (Report *report, ReportKind kind, const char *label, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
#define report_headline(report, ...) report_add (report, REPORT_HEADLINE, NULL, __VA_ARGS__)
#define report_sentence(report, ...) report_add (report, REPORT_SENTENCE, NULL, __VA_ARGS__)
#define report_fact(report, label, ...) report_add (report, REPORT_FACT, label, __VA_ARGS__)
#define report_formula(report, ...) report_add (report, REPORT_FORMULA, NULL, __VA_ARGS__)
#define report_break(report) report_add (report, REPORT_BREAK, NULL, "%s", "")

/* Adds an empty table for the caller to fill. It belongs to the report. */
Table *report_table (Report *report);

/* An ITEM other than a table as plain text, with its label. The text belongs to STRINGS. */
const char *report_item_text (const ReportItem *item, Strings *strings);

void report_write_text (const Report *report, FILE *out);

/* An array of the items. */
void report_write_json (const Report *report, FILE *out);
