#pragma once

#include "models/recipe/explain/key_reasons.h"

#include <QTreeWidget>

namespace feedbench {

/// The variant keys of one variant, each unfolding to why it counts and where its value comes from.
class KeysView : public QTreeWidget {
    Q_OBJECT

public:
    explicit KeysView(QWidget* parent = nullptr);

    /// Paths are shown from the folder `root`. What was unfolded stays so.
    void setKeys(const QList<KeyReason>& keys, const QString& root);

signals:
    void locationChosen(const feedbench::Location& location);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fill();
    QTreeWidgetItem* addKey(const KeyReason& reason);

    QList<KeyReason> m_keys;
    QString m_root;
};

} // namespace feedbench
