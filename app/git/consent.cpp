#include "app/git/consent.h"

#include "models/core/input_error.h"
#include "models/git/foreign_code.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPushButton>

namespace feedbench {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Consent)
};

} // namespace

bool mayRunCodeIn(const QString& folder, QWidget* parent)
{
    const std::optional<git::ForeignCode> code = git::foreignCodeIn(folder);
    if (!code || code->isAllowed)
        return true;
    QMessageBox question(
        QMessageBox::Warning, Words::tr("Someone Else's Code"),
        Words::tr("Run the code of pull request #%1, at commit %2?").arg(code->number, code->head.left(7)),
        QMessageBox::Yes | QMessageBox::Cancel, parent);
    question.setInformativeText(
        Words::tr("It gets none of your tokens and no shared cache. But it runs as you, so it can "
                  "read and change your files. Read the change first."));
    question.button(QMessageBox::Yes)->setText(Words::tr("&Run It"));
    question.setDefaultButton(QMessageBox::Cancel);
    if (question.exec() != QMessageBox::Yes)
        return false;
    try {
        git::allowCommit(folder, code->head);
        return true;
    } catch (const InputError&) {
        return true; // Whatever runs the code asks git again, and says why it may not.
    }
}

} // namespace feedbench
