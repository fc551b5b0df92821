#pragma once

#include "models/core/finding.h"

namespace feedbench {

/// Lines replaced by other lines. Lines count from 1; on a side with a count of 0, the line is the one after
/// which the other side's lines stand.
struct LineChange {
    int oldLine = 0;
    int oldCount = 0;
    int newLine = 0;
    int newCount = 0;

    bool operator==(const LineChange&) const = default;
};

/// Does the slow start of the first diff now, so that another thread can do it beside other work.
void prepareDiffs();

QList<LineChange> diffLines(const QString& before, const QString& after);

/// A diff that `patch -p1` applies; empty where the texts are equal.
QString unifiedDiff(const QString& before, const QString& after, const QString& name, int context = 3);

/// The diff of all of a fix's edits, with paths relative to `folder`, or bare file names without one.
QString unifiedDiff(const Fix& fix, const QString& folder = {});

} // namespace feedbench
