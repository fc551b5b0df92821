#include "models/checks/package/inspection.h"

#include "models/packages/match_spec.h"
#include "models/packages/providers.h"
#include "models/packages/version.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace feedbench {

namespace {

using Origin = LinkedLibrary::Origin;

QStringList stringsOf(const QJsonValue& list)
{
    return list.toVariant().toStringList();
}

LinkedLibrary locate(const QString& library, const QSet<QString>& own, const QStringList& required)
{
    static const QRegularExpression ofSystem(
        R"(^(ld-linux.*|ld64\..*|lib(c|m|dl|rt|pthread|util|resolv|anl|mvec|nsl|cuda|nvidia-ml)\.so\.\d+)$)");
    static const QHash<QString, QString> ofCompiler{{"gcc_s", "libgcc"},         {"stdc++", "libstdcxx"},
                                                    {"gfortran", "libgfortran"}, {"quadmath", "libgcc"},
                                                    {"atomic", "libgcc"},        {"gomp", "libgcc"}};
    if (own.contains(library))
        return {library, Origin::Own};
    if (library.contains(ofSystem))
        return {library, Origin::System};
    const QString bare = bareLibraryName(library);
    const QString package = ofCompiler.value(bare, providerOf(Need::Library, library));
    const QStringList runtimes = runtimePackagesOf(package);
    QStringList holders = runtimes + QStringList{package, package + "-ng", "lib" + bare, bare};
    if (bare.startsWith(u"python"))
        holders.append("python");
    for (const QString& holder : std::as_const(holders)) {
        if (required.contains(holder))
            return {library, Origin::Dependency, holder};
    }
    // Such as `libgfortran5`, or one of the packages that stand in for BLAS.
    const auto isAkin = [&](const QString& name) {
        return name.contains(bare, Qt::CaseInsensitive) && bare.size() > 2;
    };
    if (package.isEmpty() || std::ranges::any_of(required, isAkin))
        return {library, Origin::Unknown};
    return {library, Origin::Missing, runtimes.value(0, package)};
}

QList<Finding> findingsOf(const Inspection& package)
{
    QList<Finding> findings;
    const auto add = [&](const char* rule, Severity severity, const QString& title, const QString& explanation,
                         const QString& subject) {
        if (std::ranges::count(findings, title, &Finding::title) == 0)
            findings.append({.kind = "package.inspection",
                             .rule = rule,
                             .severity = severity,
                             .title = title,
                             .explanation = explanation,
                             .subjects = {subject}});
    };
    for (const LinkedLibrary& library : package.libraries) {
        if (library.origin == Origin::Missing)
            add("library-without-dependency", Severity::Warning,
                QString("No dependency provides `%1`").arg(library.name),
                QString(
                    "It is in `%1`, which the package does not require. It loads only where something else brings that.")
                    .arg(library.package),
                library.name);
    }
    static const QRegularExpression glibcBound(R"(^__glibc *>= *(\d+\.\d+))");
    const QString promised = glibcBound.match(package.depends.filter(glibcBound).value(0)).captured(1);
    for (const ArchiveFile& file : package.files) {
        if (!file.elf)
            continue;
        // A cross compiler's libraries are for the platform in their package's name.
        if (package.subdir == u"noarch" && !package.name.contains(u"_linux-"))
            add("binary-in-noarch", Severity::Warning, "A noarch package holds compiled code",
                QString("`%1` runs on one platform only.").arg(file.path), file.path);
        if (!promised.isEmpty() && !file.elf->glibc.isEmpty() && compareVersions(file.elf->glibc, promised) > 0)
            add("glibc-above-bound", Severity::Error,
                QString("The package needs a newer glibc than the %1 that it requires").arg(promised),
                QString("`%1` needs %2, and does not load on older systems.").arg(file.path, file.elf->glibc),
                file.path);
    }
    if (package.licenseFiles.isEmpty() && !package.files.isEmpty())
        add("no-license-file", Severity::Hint, "The package holds no licence file",
            "Most licences ask for one. Name it in `about: license_file`.", package.name);
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

} // namespace

QString LinkedLibrary::originText() const
{
    return QStringList{"in this package", "from the system", "from " + package, "from no dependency", "not checked"}
        .value(static_cast<int>(origin));
}

Inspection Inspection::of(const QString& path, const Cancellation& cancellation)
{
    const PackageArchive archive = readPackageArchive(path, cancellation);
    const QJsonObject& index = archive.index;
    Inspection package{.name = index["name"].toString(),
                       .version = index["version"].toString(),
                       .build = index["build"].toString(),
                       .subdir = index["subdir"].toString(),
                       .license = index["license"].toString(archive.about["license"].toString()),
                       .summary = archive.about["summary"].toString().simplified(),
                       .depends = stringsOf(index["depends"]),
                       .constrains = stringsOf(index["constrains"])};
    for (const QString& strength : archive.runExports.keys()) {
        for (const QString& spec : stringsOf(archive.runExports[strength]))
            package.runExports.append(spec + " (" + strength + ')');
    }
    QSet<QString> own;
    QStringList needed;
    for (const ArchiveFile& file : archive.files) {
        if (file.path.startsWith(u"info/licenses/") || file.path == u"info/LICENSE.txt" ||
            file.path.startsWith(u"share/licenses/"))
            package.licenseFiles.append(file.path);
        if (file.isInfo())
            continue;
        package.files.append(file);
        package.size += file.size;
        own.insert(file.path.section(u'/', -1));
        needed += file.elf ? file.elf->needed : QStringList();
    }
    needed.sort();
    needed.removeDuplicates();
    QStringList required;
    for (const QString& spec : std::as_const(package.depends))
        required.append(packageNameOf(spec));
    for (const QString& library : std::as_const(needed))
        package.libraries.append(locate(library, own, required));
    package.findings = findingsOf(package);
    for (Finding& finding : package.findings)
        finding.location.file = path;
    return package;
}

} // namespace feedbench
