#pragma once

#include <QDataStream>
#include <QIODevice>

#include <tuple>

namespace feedbench {

/// Gives a struct the stream operators by which it passes between Feedbench and its solver, and into the cache.
#define FEEDBENCH_FIELDS(...)                                                                                          \
    auto fields()                                                                                                      \
    {                                                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }                                                                                                                  \
    auto fields() const                                                                                                \
    {                                                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }

template <typename Value>
concept HasFields = requires(Value value) { value.fields(); };

template <HasFields Value>
QDataStream& operator<<(QDataStream& stream, const Value& value)
{
    std::apply([&](const auto&... field) { (stream << ... << field); }, value.fields());
    return stream;
}

template <HasFields Value>
QDataStream& operator>>(QDataStream& stream, Value& value)
{
    std::apply([&](auto&... field) { (stream >> ... >> field); }, value.fields());
    return stream;
}

template <typename... Values>
QByteArray packed(const Values&... values)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    (stream << ... << values);
    return bytes;
}

/// The default value where the bytes are damaged.
template <typename Value>
Value unpacked(const QByteArray& bytes)
{
    Value value{};
    QDataStream stream(bytes);
    stream >> value;
    return stream.status() == QDataStream::Ok ? value : Value{};
}

} // namespace feedbench
