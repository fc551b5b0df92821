#include "widgets/variants/what_if_field.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QStringListModel>

namespace feedbench {
namespace {

/// A value may hold spaces, as "3.12.* *_cpython" does, so it runs to the next word that could be a key or a branch.
QStringList partsOf(const QString& text)
{
    static const QRegularExpression beforeKey(R"((?<![=\s])\s+(?=[A-Za-z_]))");
    return text.trimmed().split(beforeKey, Qt::SkipEmptyParts);
}

QRegularExpressionMatch settingIn(const QString& part)
{
    static const QRegularExpression setting(R"(^(?<key>[A-Za-z_][\w.-]*)\s*=\s*(?<value>[^=\s].*)$)");
    return setting.match(part);
}

} // namespace

WhatIfField::WhatIfField(QWidget* parent)
    : QLineEdit(parent), m_words(new QStringListModel(this)), m_completer(new QCompleter(m_words, this))
{
    setAccessibleName(tr("What if"));
    setPlaceholderText(tr("What if key=value…"));
    setToolTip(tr("Variant values to try, such as python=3.13. No file changes. Down lists the keys."));
    setClearButtonEnabled(true);
    m_completer->setWidget(this);
    m_completer->setFilterMode(Qt::MatchContains);
    connect(this, &QLineEdit::textEdited, this, [this] {
        if (wordStart() < cursorPosition())
            suggest();
        else
            m_completer->popup()->hide();
    });
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &WhatIfField::complete);
}

void WhatIfField::offer(const QList<RenderedVariant>& variants)
{
    m_settings.clear();
    for (const RenderedVariant& variant : variants) {
        for (const RenderedOutput& output : variant.outputs) {
            for (const auto& [key, value] : output.variant.asKeyValueRange())
                m_settings[key + '='].append(key + '=' + value);
        }
    }
    for (QStringList& settings : m_settings)
        settings.removeDuplicates();
}

VariantValues WhatIfField::overrides() const
{
    VariantValues values;
    for (const QString& part : partsOf(text())) {
        if (const QRegularExpressionMatch setting = settingIn(part); setting.hasMatch())
            values.insert(setting.captured("key"), setting.captured("value"));
    }
    return values;
}

QStringList WhatIfField::unreadable() const
{
    QStringList parts = partsOf(text());
    parts.removeIf([](const QString& part) { return settingIn(part).hasMatch(); });
    return parts;
}

void WhatIfField::keyPressEvent(QKeyEvent* event)
{
    const bool isOffering = m_completer->popup()->isVisible();
    if (isOffering && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        event->ignore(); // The completer takes it.
    else if (!isOffering && (event->key() == Qt::Key_Down || event->keyCombination() == (Qt::CTRL | Qt::Key_Space)))
        suggest();
    else
        QLineEdit::keyPressEvent(event);
}

int WhatIfField::wordStart() const
{
    return static_cast<int>(text().left(cursorPosition()).lastIndexOf(' ')) + 1;
}

void WhatIfField::suggest()
{
    const QString word = text().left(cursorPosition()).mid(wordStart());
    m_words->setStringList(word.contains('=') ? m_settings.value(word.section('=', 0, 0) + '=') : m_settings.keys());
    m_completer->setCompletionPrefix(word);
    m_completer->complete();
}

void WhatIfField::complete(const QString& word)
{
    const int start = wordStart();
    setSelection(start, cursorPosition() - start);
    insert(word);
    if (!word.endsWith('='))
        m_completer->popup()->hide();
}

} // namespace feedbench
