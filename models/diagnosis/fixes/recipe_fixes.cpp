#include "models/diagnosis/fixes/recipe_fixes.h"

namespace feedbench {

QList<Finding> withRecipeFixes(QList<Finding> findings, const Feedstock& feedstock, const FileSet&,
                               const QString& config, const Cancellation& cancellation)
{
    cancellation.throwIfCancelled();
    if (!config.isEmpty())
        feedstock.config(config);
    return findings;
}

} // namespace feedbench
