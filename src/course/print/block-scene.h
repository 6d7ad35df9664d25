/* Draws the blocks of a booklet that are not pictures. */
#pragma once

#include "course/print/booklet.h"

/* The scene is as wide as the page's body. HEIGHT is for a block of room alone. */
Scene *block_scene (const Booklet *booklet, const Block *block, double height);

/* The line at the foot of a page. */
Scene *footer_scene (const Booklet *booklet, guint page, guint pages);
