#pragma once

#include <QApplication>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

namespace feedbench::test {

/// Presses a button of the next message box that opens.
inline void answerNextQuestion(QMessageBox::StandardButton answer)
{
    auto* poll = new QTimer(QApplication::instance());
    QObject::connect(poll, &QTimer::timeout, poll, [poll, answer] {
        if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            poll->stop();
            poll->deleteLater();
            question->button(answer)->click();
        }
    });
    poll->start(5);
}

/// Types into the next input dialog that opens, and accepts it.
inline void typeIntoNextDialog(const QString& text)
{
    auto* poll = new QTimer(QApplication::instance());
    QObject::connect(poll, &QTimer::timeout, poll, [poll, text] {
        if (auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget())) {
            poll->stop();
            poll->deleteLater();
            dialog->setTextValue(text);
            dialog->accept();
        }
    });
    poll->start(5);
}

} // namespace feedbench::test
