#include "methods/depth-first/defaults.h"

#include "methods/catalogue.h"
#include "methods/depth-first/outputs.h"
#include "search/minimax.h"

const ResultType search_type
    = { search_report,          search_write_json,
        search_figure,          .write_listing = search_write_listing,
        .json_has_title = TRUE, .free = (GDestroyNotify) search_result_free };

gboolean
search_read_spec (const MethodCall *call, SearchSpec *spec, GError **error)
{
  const DepthFirst *method = (const DepthFirst *) call->method;
  *spec = (SearchSpec){ method, call->keeps_steps, .lists_steps = call->options->steps };
  spec->rules.cutoff = call->problem->tree->cuts_strictly ? CUTOFF_STRICT : CUTOFF_EQUAL;
  return !method->read_spec || method->read_spec (call->options, call->problem->tree, spec, error);
}

Result
search_method_run (const MethodCall *call, GError **error)
{
  SearchSpec spec;
  SearchResult *search
      = search_read_spec (call, &spec, error) ? search_run (call->problem, &spec, error) : NULL;
  return (Result){ &search_type, search, call->problem, .searched = search ? search->tree : NULL };
}

gboolean
search_set_question (const MethodCall *call, Question *question, GError **error)
{
  SearchSpec spec;
  if (!search_read_spec (call, &spec, error)
      || !(question->references
           = search_references_new (call->problem, &spec,
                                    !IS_GIVEN (call->options->conventions.fail)
                                        && !IS_GIVEN (call->options->conventions.again),
                                    error)))
    return FALSE;
  SearchResult *key = ((const SearchReference *) reference_set_key (question->references))->search;
  question->key = (Result){ &search_type, key, call->problem, .searched = key->tree };
  question->has_many_keys = search_is_reordered (key);
  return TRUE;
}

Result
search_run_easier (const Question *question)
{
  const SearchResult *key = question->key.subject;
  const Problem *problem = question->references->problem;
  gboolean is_plain = !search_has_windows (key) && !key->baseline;
  if (is_plain && tree_count_kind (problem->tree, NODE_CHANCE) == 0)
    return (Result){ 0 };
  SearchResult *search = search_run (problem, &(SearchSpec){ .method = &minimax_method }, NULL);
  if (search && is_plain && search_replace_tree (search, with_equal_chances (problem->tree), NULL))
    minimax (search->trace);
  return (Result){ &search_type, search, .problem = problem };
}
