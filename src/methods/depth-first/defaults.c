#include "methods/depth-first/defaults.h"

#include "methods/depth-first/figure.h"
#include "methods/depth-first/json.h"
#include "methods/depth-first/text.h"

const ResultType search_type = { search_write_text, search_write_json, search_figure,
                                 .free = (GDestroyNotify) search_result_free };
