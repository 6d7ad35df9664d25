/* A number line below a tree. It is not to scale: each stretch is as long as its text needs. */
#pragma once

#include "figure/figure.h"
#include "render/scene.h"

/* Centres it below all that SCENE holds. */
void number_line_draw (Scene *scene, const Stretch *stretches, guint count);

/* The same for ranges that close in on a number. Only the order of the ticks is to scale. */
void closing_draw (Scene *scene, const Closing *closing);
