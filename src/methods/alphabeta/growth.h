/* The growth of the searches, as a table, as JSON and as a plot. */
#pragma once

#include "figure/result.h"
#include "search/growth.h"

#include <stdio.h>

extern const ResultType growth_type; /* of a Growth */
