#include "tests/support/built_packages.h"

#include "models/core/text_file.h"
#include "tests/support/archives.h"

#include <QDir>
#include <QJsonDocument>

namespace feedbench::test {
namespace {

Members withIndex(const Members& members, QJsonObject index)
{
    const QJsonObject defaults{{"name", "demo"}, {"version", "1.0"}, {"build", "h1234567_0"}, {"subdir", "linux-64"}};
    for (const QString& key : defaults.keys()) {
        if (!index.contains(key))
            index.insert(key, defaults[key]);
    }
    Members all;
    all.emplaceBack("info/index.json", QJsonDocument(index).toJson());
    return all + members;
}

} // namespace

QByteArray SampleLibrary::bytes() const
{
    const int word = bits / 8;
    const auto pack = [&](int width, std::initializer_list<qint64> values) {
        QByteArray packed;
        for (const qint64 value : values) {
            for (int i = 0; i < width; ++i)
                packed += static_cast<char>(value >> 8 * (bigEndian ? width - 1 - i : i));
        }
        return packed;
    };
    QByteArray strings(1, '\0');
    const auto intern = [&](const QByteArray& text) { return strings.append(text + '\0').size() - text.size() - 1; };
    const auto symbol = [&](const QByteArray& name, int section) -> QByteArray {
        const QByteArray kind = pack(1, {0x12, 0}) + pack(2, {section});
        const QByteArray place = pack(word, {0, 0});
        return pack(4, {intern(name)}) + (bits == 64 ? QByteArray(kind + place) : QByteArray(place + kind));
    };

    QByteArray table = symbol("", 0) + symbol("imported", 0);
    for (const QByteArray& name : symbols)
        table += symbol(name, 9);
    QByteArray needs = pack(2, {1, versions.size()}) + pack(4, {0, 16, 0});
    for (const QByteArray& version : versions)
        needs += pack(4, {0, 0, intern(version), version == versions.last() ? 0 : 16});
    QByteArray dynamic = pack(word, {1, intern(needed), 14, intern(soname), 29, intern("$ORIGIN:/opt/lib")});

    constexpr qint64 base = 0x10000;
    QByteArray file(256 + gapBeforeTables, '\0');
    const auto place = [&](int tag, const QByteArray& content) {
        dynamic += pack(word, {tag, base + file.size()});
        file += content;
    };
    place(4, pack(4, {0, symbols.size() + 2}));
    place(6, table);
    place(0x6ffffffe, needs);
    place(5, strings);
    dynamic += pack(word, {10, strings.size(), 0, 0});
    file += QByteArray(gapBeforeDynamic, '\0') + dynamic;

    const auto segment = [&](int type, qint64 offset) -> QByteArray {
        return pack(4, {type}).leftJustified(word, '\0') +
               pack(word, {offset, base + offset, 0, file.size() - offset, 0, 0}) + (bits == 32 ? pack(4, {0}) : "");
    };
    const QByteArray identity = "\177ELF" + pack(1, {word / 4, bigEndian ? 2 : 1, 1});
    const QByteArray header = identity.leftJustified(16, '\0') + pack(2, {3, 62}) + pack(4, {1}) +
                              pack(word, {0, 64, 0}) + pack(4, {0}) + pack(2, {64, bits == 64 ? 56 : 32, 2});
    const QByteArray start = header.leftJustified(64, '\0') + segment(1, 0) + segment(2, file.size() - dynamic.size());
    return file.replace(0, start.size(), start);
}

QByteArray condaPackage(const Members& members, const QJsonObject& index)
{
    Members info;
    Members payload;
    for (const auto& member : withIndex(members, index))
        (member.first.startsWith("info/") ? info : payload).append(member);
    const QByteArray stem =
        index.contains("build")
            ? (index["name"].toString() + '-' + index["version"].toString() + '-' + index["build"].toString()).toUtf8()
            : "demo";
    return archived({{"metadata.json", R"({"conda_pkg_format_version": 2})"},
                     {"pkg-" + stem + ".tar.zst", archived(payload, "pax", "zstd")},
                     {"info-" + stem + ".tar.zst", archived(info, "pax", "zstd")}},
                    "zip");
}

QByteArray tarBz2Package(const Members& members, const QJsonObject& index)
{
    return archived(withIndex(members, index), "pax", "bzip2");
}

QJsonObject realPackage(const QString& name)
{
    for (const char* prefix : {"FEEDBENCH_TOOLCHAIN_PREFIX", "FEEDBENCH_TOOLS_PREFIX"}) {
        const QDir records(qEnvironmentVariable(prefix) + "/conda-meta");
        for (const QString& file : records.entryList({name + "-[0-9]*.json"})) {
            QJsonObject record = QJsonDocument::fromJson(readBytes(records.filePath(file), 100'000'000)).object();
            const QString archive = record.value("extracted_package_dir").toString() + ".conda";
            record.insert("archive", archive);
            if (QFile::exists(archive))
                return record;
        }
    }
    return {};
}

} // namespace feedbench::test
