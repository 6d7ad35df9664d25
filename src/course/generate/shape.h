/* Random shapes for generated trees. */
#pragma once

#include "course/generate/spec.h"

/* Its leaves are all 0, and its chance nodes have probabilities that are easy by hand. */
Tree *random_shape (const GeneratorSpec *spec, Random *random);
