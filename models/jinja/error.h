#pragma once

#include <QString>

#include <stdexcept>

namespace feedbench::jinja {

/// Counts from 1; 0 means unknown.
struct Position {
    int line = 0;
    int column = 0;
};

/// conda-build has Python's Jinja. rattler-build has MiniJinja, where `${{` prints, nothing has methods, and a missing
/// value stops the template.
enum class Engine { Jinja, MiniJinja };

/// A template that cannot be parsed or evaluated.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message, Position position = {}, QString missingName = {})
        : std::runtime_error(message.toStdString()), m_position(position), m_missingName(std::move(missingName))
    {
    }

    /// For a template that takes too many steps or makes too much text, after which nothing more can be evaluated.
    static Error pastLimit(const QString& message)
    {
        Error error(message);
        error.m_isPastLimit = true;
        return error;
    }

    /// The same error, at `position` unless it has one.
    Error placedAt(Position position) const
    {
        Error error = *this;
        error.m_position = m_position.line > 0 ? m_position : position;
        return error;
    }

    bool isPastLimit() const { return m_isPastLimit; }
    QString message() const { return QString::fromUtf8(what()); }
    Position position() const { return m_position; }
    /// Where the cause is a name without a value.
    const QString& missingName() const { return m_missingName; }

private:
    Position m_position;
    QString m_missingName;
    bool m_isPastLimit = false;
};

inline constexpr int maxNesting = 200;

} // namespace feedbench::jinja
