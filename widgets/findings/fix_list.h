#pragma once

#include "models/core/finding.h"

#include <QScrollArea>

namespace feedbench {

enum class FixState;

/// A finding's fixes, best first. One that edits files shows its diff, with a button to apply it or take it back.
class FixList : public QScrollArea {
    Q_OBJECT

public:
    explicit FixList(QWidget* parent = nullptr);

    /// With one state a fix. Paths in diffs are relative to `folder`.
    void setFixes(const QList<Fix>& fixes, const QList<FixState>& states, const QString& folder, bool offersRebuild);

signals:
    void applyRequested(const feedbench::Fix& fix);
    void applyAndRebuildRequested(const feedbench::Fix& fix);
    void revertRequested(const feedbench::Fix& fix);

private:
    QLayout* card(int number, const Fix& fix, FixState state, const QString& folder, bool offersRebuild);
    QWidget* rebuildButton(const Fix& fix);
    QWidget* button(const Fix& fix, FixState state);
};

} // namespace feedbench
