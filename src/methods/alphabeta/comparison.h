/* alphabeta --compare: one tree searched in each of the four orderings, side by side. */
#pragma once

#include "methods/method.h"

Result comparison_run (const MethodCall *call, GError **error);
