#pragma once

#include <QString>

#include <stdexcept>

namespace feedbench {

/// Input that cannot be used. The command line prints message() and exits with 2; the window shows it in a banner.
class InputError : public std::runtime_error {
public:
    InputError(const QString& file, const QString& cause, qint64 line = 0)
        : std::runtime_error(describe(file, cause, line).toStdString()), m_file(file), m_cause(cause), m_line(line)
    {
    }

    /// For input that is well formed, but too large or too deep.
    static InputError pastLimit(const QString& file, const QString& cause, qint64 line)
    {
        InputError error(file, cause, line);
        error.m_isPastLimit = true;
        return error;
    }

    bool isPastLimit() const { return m_isPastLimit; }
    const QString& file() const { return m_file; }
    const QString& cause() const { return m_cause; }
    /// Counts from 1; 0 where no line is at fault.
    qint64 line() const { return m_line; }
    QString message() const { return QString::fromUtf8(what()); }

private:
    static QString describe(const QString& file, const QString& cause, qint64 line)
    {
        if (file.isEmpty())
            return cause;
        return line > 0 ? QString("%1:%2: %3").arg(file, QString::number(line), cause) : file + ": " + cause;
    }

    QString m_file;
    QString m_cause;
    qint64 m_line;
    bool m_isPastLimit = false;
};

} // namespace feedbench
