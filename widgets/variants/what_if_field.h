#pragma once

#include "models/recipe/model/render_result.h"

#include <QLineEdit>

class QStringListModel;

namespace feedbench {

/// Takes "KEY=VALUE" settings with spaces between them, and completes keys and values.
class WhatIfField : public QLineEdit {
    Q_OBJECT

public:
    explicit WhatIfField(QWidget* parent = nullptr);

    /// Offers the keys that these variants use, with the values that they have.
    void offer(const QList<RenderedVariant>& variants);
    VariantValues overrides() const;
    /// The parts of the text that are not "KEY=VALUE", which overrides() leaves out.
    QStringList unreadable() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Where the word before the cursor starts.
    int wordStart() const;
    void suggest();
    void complete(const QString& word);

    QMap<QString, QStringList> m_settings; ///< "KEY=VALUE" by "KEY=".
    QStringListModel* m_words;
    QCompleter* m_completer;
};

} // namespace feedbench
