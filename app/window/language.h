#pragma once

#include <QStringList>
#include <QTranslator>

namespace feedbench {

/// The code of the first of the desktop's `preferred` languages that Feedbench speaks, or else "en".
QString languageFor(const QStringList& preferred);

/// While it lives, interface text is in one language. Widgets keep the text that they were made with, so it comes
/// before the first of them. The command line makes none, and so stays English.
class InterfaceLanguage {
public:
    /// `code` is that of a file in translations/. Any other, such as "system", follows the desktop.
    explicit InterfaceLanguage(const QString& code);

private:
    /// Steps back for the English one while an `InEnglish` lives.
    class Translator : public QTranslator {
    public:
        QString translate(const char* context, const char* source, const char* comment, int count) const override;
    };

    QTranslator m_english;
    Translator m_qt;
    Translator m_own;
};

} // namespace feedbench
