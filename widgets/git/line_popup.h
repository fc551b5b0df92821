#pragma once

#include "widgets/common/banner.h"

#include <QFrame>

class QPlainTextEdit;

namespace feedbench {

/// An answer about the cursor's line, shown beneath it. It goes on Escape, a click elsewhere, or one of its choices.
class LinePopup : public QFrame {
    Q_OBJECT

public:
    /// Shows at once, and deletes itself. The first choice has the focus.
    LinePopup(QPlainTextEdit* editor, const QString& html, const QList<Banner::Choice>& choices = {});
};

} // namespace feedbench
