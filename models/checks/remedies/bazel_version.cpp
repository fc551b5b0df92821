#include "models/checks/remedies/bazel_version.h"

#include "models/packages/match_spec.h"

#include <QRegularExpression>

namespace feedbench {

namespace {

constexpr int newestMajor = 9;
constexpr int firstWithoutCrosstool = 8;

QStringList bazelConstraints(const BuildPart& build)
{
    const QList<Requirement> requirements = build.requirements(Section::Build) + build.requirements(Section::Host);
    QStringList constraints;
    for (const Requirement& requirement : requirements) {
        if (requirement.name() == "bazel")
            constraints.append(bazelConstraintOf(build, requirement));
    }
    return constraints;
}

} // namespace

QString bazelConstraintOf(const BuildPart& build, const Requirement& requirement)
{
    // conda reads a variant's value, and a version by itself, as `VERSION.*`.
    static const QRegularExpression plain(R"(^\d[\d.]*$)");
    QString constraint = MatchSpec::parse(requirement.spec).value_or(MatchSpec()).version;
    if (constraint.isEmpty())
        constraint = build.variant().values.value("bazel");
    return constraint.contains(plain) ? constraint + ".*" : constraint;
}

int bazelMajorOf(const BuildPart& build)
{
    const QStringList constraints = bazelConstraints(build);
    // A constraint changes its verdict only at a bound, so these versions stand for all.
    QStringList probes;
    for (int major = 1; major <= newestMajor; ++major)
        probes.append(QString("%1.0.0").arg(major));
    for (const QString& constraint : constraints) {
        for (const QString& bound : constraint.isEmpty() ? QStringList() : boundsOf(constraint))
            probes << bound << bound + ".0.0.1";
    }
    int newest = 0;
    for (const QString& probe : std::as_const(probes)) {
        const auto allows = [&](const QString& each) { return each.isEmpty() || versionMatches(each, probe) == true; };
        if (!constraints.isEmpty() && std::ranges::all_of(constraints, allows))
            newest = std::max(newest, probe.section('.', 0, 0).toInt());
    }
    return newest;
}

bool heedsCrosstoolTop(const BuildPart& build)
{
    return bazelMajorOf(build) < firstWithoutCrosstool;
}

} // namespace feedbench
