#pragma once

#include <QWidget>

namespace feedbench {

class Banner;
class Document;
class ProseView;

/// Saves a document, and says above its text what stands in the way: another program's change, with the diff, a file
/// that is gone, or an encoding that is not known.
class DiskNotice : public QWidget {
    Q_OBJECT

public:
    explicit DiskNotice(Document* document);

    /// False where the user has to choose first, or the file cannot be written.
    bool save();

signals:
    void closeRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool write();
    void reload();
    void showState();
    void showDifferences();
    void askForEncoding();
    void setEncoding(const QString& name);

    Document* m_document;
    Banner* m_banner;
    ProseView* m_differences;
};

} // namespace feedbench
