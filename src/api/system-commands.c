/* What the full program has, and stand-ins.c does without. */
#include "api/command.h"
#include "render/cairo/fonts.h"

const Command *const other_commands[] = { &check_command,     &test_command,
                                          &grade_command,     &generate_command,
                                          &worksheet_command, &growth_command,
                                          &play_command,      &match_command,
                                          &analyze_command,   &gtp_command,
                                          &train_command,     &convert_command,
                                          &examples_command,  NULL };

const TextMeasurer *
job_system_fonts (void)
{
  return &pango_measurer;
}
