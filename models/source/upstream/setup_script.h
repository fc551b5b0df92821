#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

namespace feedbench {

/// The arguments that a setup.py spells out. None of it is run.
class SetupScript {
public:
    explicit SetupScript(QString text);

    /// Whether the word stands outside comments.
    bool mentions(const QString& word) const { return m_code.contains(word); }
    /// A string, or a list of them, given as it is or by a variable that is set once. Nothing where it is computed or
    /// missing.
    std::optional<QStringList> argument(const QString& name) const;
    QString text(const QString& name) const { return argument(name).value_or(QStringList()).value(0); }
    /// Like "name = module:function".
    QStringList scripts() const;

private:
    std::optional<QStringList> valueAt(qsizetype position, bool followsVariable) const;

    QString m_code;
};

/// The values of a setup.cfg by "section.key", each as its lines.
QHash<QString, QStringList> iniValues(const QString& text);

} // namespace feedbench
