#pragma once

#include "models/compare/side.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QMenu;
class QMimeData;

namespace feedbench {

/// The sources in a drop or on the clipboard: each local file or folder, else the text.
QList<SideSource> sourcesIn(const QMimeData& data);

/// A side that a menu offers.
struct SideOffer {
    QString heading;
    QString text;
    QString name; ///< Of the source.
};
using SideOffers = std::function<QList<SideOffer>()>;

/// Chooses one side of a comparison: an offer, a typed path, a file, a folder, a drop or a paste.
class SidePicker : public QWidget {
    Q_OBJECT

public:
    explicit SidePicker(const QString& title, QWidget* parent = nullptr);

    const SideSource& source() const { return m_source; }
    /// Without chosen().
    void setSource(const SideSource& source);
    /// What the source turned out to hold.
    void setDescription(const QString& text);
    void setOffers(const SideOffers& offers) { m_offers = offers; }
    /// Where typed paths start, such as the open feedstock for `.@main`.
    void setFolder(const QString& folder) { m_folder = folder; }
    void paste();

signals:
    void chosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createChooseButton(const QString& title);
    void fillMenu(QMenu* menu);
    void choose(const SideSource& source);
    void choosePath(const QString& path);
    void takeTypedPath();

    SideSource m_source;
    SideOffers m_offers;
    QString m_folder;
    QLineEdit* m_path;
    QLabel* m_description;
};

} // namespace feedbench
