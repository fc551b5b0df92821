#pragma once

#include "tests/support/built_packages.h"
#include "tests/support/sandbox.h"

namespace feedbench::test {

/// The lines "1" to "30", with some replaced.
QByteArray numberedLines(const QMap<int, QByteArray>& replaced = {});

/// A patch with a description that makes those replacements in `file`.
QByteArray numberedPatch(const QMap<int, QByteArray>& replaced, const QByteArray& file = "f.txt");

/// A gzipped tar with the members below one folder.
QByteArray sourceArchive(Members members);

} // namespace feedbench::test
