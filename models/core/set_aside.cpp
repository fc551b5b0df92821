#include "models/core/set_aside.h"

#include <QDir>

namespace feedbench {

QString setAside(const QString& path)
{
    QString aside = path + ".damaged";
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = path + ".damaged-" + QString::number(number);
    return QDir().rename(path, aside) ? aside : QString();
}

} // namespace feedbench
