/* A PDF of any number of pages, onto which scenes are placed. Lengths are in pixels. */
#pragma once

#include "render/backend.h"

typedef struct Document Document;

Document *document_new (FILE *out, Theme theme, double width, double height);

/* CORNER is where the top left of the scene goes on the current page. */
void document_place (Document *document, const Scene *scene, Point corner, double scale);
void document_end_page (Document *document);

/* Frees DOCUMENT too. */
gboolean document_finish (Document *document, GError **error);
