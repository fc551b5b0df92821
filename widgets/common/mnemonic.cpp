#include "widgets/common/mnemonic.h"

#include <QRegularExpression>

namespace feedbench {

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mark(R"(\s*\(&\w\)|&(.))");
    return text.replace(mark, "\\1");
}

} // namespace feedbench
