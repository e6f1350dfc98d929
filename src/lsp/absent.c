/* Stands in for the server in a build that cannot read JSON. */
#include "lsp/server.h"

bool lsp_serve(struct lsp_channel channel, struct assistant_setup setup,
               const struct reporter *reporter)
{
    (void)channel;
    (void)setup;
    return report_error(reporter, NULL, CODE_MISSING_LIBRARY,
                        "this terrac was built without cJSON, so it has no language server");
}
