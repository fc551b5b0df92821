#include "app/window/language.h"

#include "models/core/in_english.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLibraryInfo>
#include <QLocale>

namespace feedbench {
namespace {

QString catalogue(const QString& code)
{
    return ":/translations/feedbench_" + code + ".qm";
}

} // namespace

QString languageFor(const QStringList& preferred)
{
    for (const QString& name : preferred) {
        const QLocale wanted(name);
        for (const char* code : {"en", "de", "zh_CN"}) {
            const QLocale spoken(code);
            if (wanted.language() == spoken.language() && wanted.script() == spoken.script())
                return code;
        }
    }
    return "en";
}

InterfaceLanguage::InterfaceLanguage(const QString& code)
{
    const QString language = QFileInfo::exists(catalogue(code)) ? code : languageFor(QLocale::system().uiLanguages());
    if (m_english.load(catalogue("en")))
        QCoreApplication::installTranslator(&m_english);
    if (language == "en")
        return;
    // Qt's own words, such as Cancel and those of the file dialogs. Some distributions package them apart.
    if (m_qt.load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load(catalogue(language)))
        QCoreApplication::installTranslator(&m_own);
}

QString InterfaceLanguage::Translator::translate(const char* context, const char* source, const char* comment,
                                                 int count) const
{
    return InEnglish::isAsked() ? QString() : QTranslator::translate(context, source, comment, count);
}

} // namespace feedbench
