#include "app/cli/commands.h"
#include "app/identity.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    feedbench::setApplicationIdentity();
    const QCoreApplication application(argc, argv);
    return feedbench::cli::run(QCoreApplication::arguments().mid(1));
}
