/* Plays the four phases of UCT on a figure of the finished tree. Nodes appear as they are added. */
#pragma once

#include "figure/figure.h"
#include "figure/view.h"
#include "methods/uct/result.h"

void uct_animate (Figure *figure, const UctResult *uct, const View *view);
