#pragma once

#include <QString>

#include <stdexcept>

namespace feedbench::jinja {

/// Counts from 1; 0 means unknown.
struct Position {
    int line = 0;
    int column = 0;
};

/// A template that cannot be parsed or evaluated.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message, Position position = {})
        : std::runtime_error(message.toStdString()), m_position(position)
    {
    }

    QString message() const { return QString::fromUtf8(what()); }
    Position position() const { return m_position; }

private:
    Position m_position;
};

inline constexpr int maxNesting = 200;

} // namespace feedbench::jinja
