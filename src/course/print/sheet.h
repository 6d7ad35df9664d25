/* A student's paper as a sheet to answer, and as its key. PAPER must outlive the booklet. */
#pragma once

#include "course/assignment/paper.h"
#include "course/print/booklet.h"

Booklet *sheet_compose (const Paper *paper, Typesetter *typesetter, GError **error);
Booklet *key_compose (const Paper *paper, Typesetter *typesetter, GError **error);
