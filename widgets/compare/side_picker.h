#pragma once

#include "models/compare/side.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QMimeData;

namespace feedbench {

/// The sources in a drop or on the clipboard: each local file or folder, else the text.
QList<SideSource> sourcesIn(const QMimeData& data);

/// Chooses one side of a comparison: a typed path, a file, a folder, a drop or a paste.
class SidePicker : public QWidget {
    Q_OBJECT

public:
    explicit SidePicker(const QString& title, QWidget* parent = nullptr);

    const SideSource& source() const { return m_source; }
    /// Without chosen().
    void setSource(const SideSource& source);
    /// What the source turned out to hold.
    void setDescription(const QString& text);
    void paste();

signals:
    void chosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choose(const SideSource& source);
    void choosePath(const QString& path);
    void takeTypedPath();

    SideSource m_source;
    QLineEdit* m_path;
    QLabel* m_description;
};

} // namespace feedbench
