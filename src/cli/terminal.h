/* The standard streams, and stepping through a search there with the keys of the HTML page. */
#pragma once

#include "api/terminal.h"

Terminal terminal_of_process (void);
