/* Reports the answers that seem to be meant for another sheet than their student's. They are marked
 * like any other: why it has happened is for a person to ask. */
#pragma once

#include "course/grade/homework.h"

/* GRADEBOOK starts with a grade for each submission of CLASS, in their order. */
void origins_check (const Homework *homework, const Class *class, Gradebook *gradebook);
