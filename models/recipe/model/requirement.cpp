#include "models/recipe/model/requirement.h"

#include "models/packages/match_spec.h"

namespace feedbench {

QString Requirement::name() const
{
    return packageNameOf(spec);
}

} // namespace feedbench
