/* Tells a fresh mistake from one that only follows from earlier ones. */
#pragma once

#include "methods/depth-first/marking/marking.h"

/* Settles Mark.follows. A search is replayed with the student's own values, windows and cuts, and
 * an entry that is right in that replay follows. The first mistake never does. */
void mark_carried_errors (Marking *marking);
