#pragma once

#include <QByteArrayList>
#include <QJsonObject>

namespace feedbench::test {

/// A shared library that holds only what the loader reads.
struct SampleLibrary {
    QByteArray soname = "libdemo.so.1";
    QByteArray needed = "libc.so.6";
    QByteArrayList versions = {"GLIBC_2.17", "GLIBC_2.2.5", "GLIBC_PRIVATE", "GLIBCXX_3.4.9", "GLIBCXX_3.4.29"};
    QByteArrayList symbols = {"demo_open", "demo_close"};
    int bits = 64;
    bool bigEndian = false;
    qsizetype gapBeforeTables = 0;
    qsizetype gapBeforeDynamic = 0;

    QByteArray bytes() const;
};

using Members = QList<std::pair<QByteArray, QByteArray>>;

/// A .conda file, or a .tar.bz2 file. `index` adds to that of demo 1.0, build h1234567_0, for linux-64.
QByteArray condaPackage(const Members& members, const QJsonObject& index = {});
QByteArray tarBz2Package(const Members& members, const QJsonObject& index = {});

/// The conda-meta record of a package in the toolchain or the tools, with its cached "archive". Empty where either is
/// gone.
QJsonObject realPackage(const QString& name);

} // namespace feedbench::test
