/* A booklet, broken into pages.
 *
 * On a sheet, a question is never parted from its tree. A problem with a picture starts a new page
 * unless all of it fits on this one. Each further page repeats its heading, and the picture too if
 * a question there is worked on it. */
#pragma once

#include "course/print/booklet.h"
#include "render/cairo/document.h"

typedef struct Pages Pages;

/* Takes BOOKLET over. Returns NULL if that is NULL, or if it is a sheet of too many pages. */
Pages *pages_new (Booklet *booklet, GError **error);
void pages_free (Pages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Pages, pages_free)

const Booklet *pages_booklet (const Pages *pages);

/* TYPESETTER is one of the calling thread's, and need not be the booklet's. Returns the number of
 * pages. */
guint pages_print (const Pages *pages, Typesetter *typesetter, Document *document);
