#include "app/variant_tools.h"

namespace feedbench {

VariantTools::VariantTools(const Panes&, const Actions&, FeedstockSession*, IssuesController*, QObject* parent)
    : QObject(parent)
{
}

} // namespace feedbench
