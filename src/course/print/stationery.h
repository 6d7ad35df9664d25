/* What a class's pages are printed on. */
#pragma once

#include "render/geometry.h"
#include "render/style.h"

typedef enum { PAPER_A4, PAPER_LETTER } PaperSize;

/* By PaperSize, and then NULL. */
#define PAPER_SIZE_NAMES ((const char *const[]){ "a4", "letter", NULL })
#define SHEET_THEME_NAMES ((const char *const[]){ "light", "print", NULL })

/* The zeroed structure holds the defaults. */
typedef struct {
  PaperSize size;
  Theme theme;
  gboolean is_duplex; /* among a class's sheets, each then starts on an odd page */
} Stationery;

/* All lengths are in pixels. */
#define PAGE_MARGIN 80.0
#define SIDE_MARGIN 100.0
#define OVERHANG 52.0 /* how far a picture may reach into each side margin, to stay legible */

static inline Box
stationery_page (Stationery stationery)
{
  return stationery.size == PAPER_LETTER ? (Box){ 0, 0, 816, 1056 } : (Box){ 0, 0, 793.7, 1122.52 };
}

/* The part of the page between its margins. */
static inline Box
stationery_body (Stationery stationery)
{
  Box page = stationery_page (stationery);
  return (Box){ SIDE_MARGIN, PAGE_MARGIN, page.right - SIDE_MARGIN, page.bottom - PAGE_MARGIN };
}
