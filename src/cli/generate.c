/* plytree generate: trees to order. */
#include "course/generate/generator.h"

enum { MOST_VARIANTS = 10000, SPARE_TRIES = 200 };

static const OptionGroup own_options = {
  "Output",
  OPTIONS ({ "seed", "N",
             .help = "the same seed gives the same tree (picked, and written in the header)" },
           { "output", "FILE|DIR", "write there instead of printing", .letter = 'o' },
           { "count", "N",
             .help = "so many distinct variants of equal difficulty, in the folder of -o" },
           { "variant", "KEY", .help = "one such variant, by its number or a student's id" })
};

static gboolean
add_variants (const Request *request, const TreeOrder *order, guint count, const char *folder,
              GError **error)
{
  g_autoptr (GHashTable) bodies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (Strings) strings = strings_new ();
  int digits = (int) strlen (strings_printf (strings, "%u", count));
  for (guint key = 1; g_hash_table_size (bodies) < count; key++) {
    if (key > 3 * count + SPARE_TRIES)
      return fail (error,
                   "--count was not met within the work limit: only %u distinct variants were "
                   "found\nTry a wider --range or a larger tree.",
                   g_hash_table_size (bodies));
    g_autofree char *text = tree_order_text (order, strings_printf (strings, "%u", key), error);
    if (!text)
      return FALSE;
    if (!g_hash_table_add (bodies, g_strdup (strchr (text, '\n'))))
      continue;
    if (!host_write_text (request->host,
                          strings_printf (strings, "%s/variant-%0*u.tree", folder, digits,
                                          g_hash_table_size (bodies)),
                          text, error))
      return FALSE;
  }
  return TRUE;
}

static Status
run_generate (const Request *request, GError **error)
{
  const char *path = request_value (request, "output");
  guint count = 0;
  if (request->operand_count > 0)
    return status_of (fail (error,
                            "generate takes no input\nTo keep a tree's shape, write --like %s.",
                            request->operands[0]));
  if (!request_whole (request, "count", 1, MOST_VARIANTS, &count, error))
    return STATUS_FAILED;
  if (count > 0 && (!path || request_has (request, "variant")))
    return status_of (fail (error, "--count needs -o DIR, and no --variant"));
  if (count == 0 && path && !g_str_has_suffix (path, ".tree"))
    return status_of (fail (error, "generate writes a .tree file, or with --count a folder"));

  g_autoptr (TreeOrder) order = tree_order_new (request, error);
  if (!order)
    return STATUS_FAILED;
  if (count > 0)
    return status_of (add_variants (request, order, count, path, error)
                      && request->host->commit (request->host, error));
  g_autofree char *text = tree_order_text (order, request_value (request, "variant"), error);
  if (text && !path)
    fputs (text, stdout);
  return status_of (text
                    && (!path
                        || (host_write_text (request->host, path, text, error)
                            && request->host->commit (request->host, error))));
}

const Command generate_command
    = { &(const Usage){ "generate", "find a tree that prunes the way you want", "",
                        "plytree generate --depth 4 --deep-cutoff --unique-best --pruned 5:7\n"
                        "plytree generate --kind chance --count 4 -o variants",
                        .groups = GROUPS (&shape_options, &demand_options, &own_options) },
        run_generate };
