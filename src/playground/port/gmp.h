/* GMP's own small implementation, which builds in seconds where the whole takes minutes. */
#pragma once

#include <mini-gmp.h>
#include <mini-mpq.h>
