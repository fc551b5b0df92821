#include "models/channel/worker/shards.h"

#include "models/core/input_error.h"
#include "models/packages/zstd_file.h"

#include <nlohmann/json.hpp>

namespace feedbench {
namespace {

using nlohmann::json;

json readMessagePack(const QString& path, const QString& name)
{
    const QByteArray bytes = unpackedFile(path);
    json document = json::from_msgpack(bytes.begin(), bytes.end(), true, false);
    if (!document.is_object())
        throw InputError(name, "is cut short, or is no MessagePack");
    return document;
}

QString textOf(const json& value)
{
    return value.is_string() ? QString::fromStdString(value.get<std::string>()) : QString();
}

/// Writers give bytes, a list of numbers or hexadecimal text.
QByteArray shardChecksumOf(const json& value)
{
    if (value.is_binary())
        return QByteArrayView(value.get_binary().data(), std::ssize(value.get_binary())).toByteArray();
    QByteArray bytes = QByteArray::fromHex(textOf(value).toLatin1());
    for (const json& byte : value.is_array() ? value : json::array())
        bytes.append(byte.is_number_unsigned() ? byte.get<char>() : '\0');
    return bytes;
}

} // namespace

ShardIndex readShardIndex(const QString& path, const QString& name)
{
    json document = readMessagePack(path, name);
    if (!document["shards"].is_object() || !document["info"].is_object())
        throw InputError(name, "lists no shards");
    ShardIndex index{{}, textOf(document["info"]["base_url"]), textOf(document["info"]["shards_base_url"])};
    for (const auto& [package, checksum] : document["shards"].items())
        index.checksums.insert(QString::fromStdString(package), shardChecksumOf(checksum));
    return index;
}

QByteArray shardAsJson(const QString& path, const QString& name)
{
    json document = readMessagePack(path, name);
    for (const char* section : {"packages", "packages.conda"}) {
        for (json& record : document[section]) {
            for (const char* key : {"sha256", "md5"}) {
                if (record.contains(key))
                    record[key] = shardChecksumOf(record[key]).toHex().toStdString();
            }
        }
    }
    return QByteArray::fromStdString(document.dump(-1, ' ', false, json::error_handler_t::replace));
}

} // namespace feedbench
