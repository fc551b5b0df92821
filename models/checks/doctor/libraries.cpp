#include "models/checks/doctor/checks.h"
#include "models/packages/elf.h"
#include "models/packages/providers.h"

#include <QDir>
#include <QMap>
#include <QRegularExpression>

namespace feedbench::doctor {
namespace {

/// The C library and the GPU drivers, which no package brings.
bool comesFromMachine(const QString& library)
{
    static const QRegularExpression names(
        R"(^(ld(-linux.*|64)|lib(c|m|mvec|dl|rt|pthread|util|resolv|anl|nss_\w+|thread_db|BrokenLocale|cuda|nvcuvid|nvidia-[\w-]+|nvoptix))\.so|^lib(nsl|crypt)\.so\.1$)");
    return library.contains(names);
}

/// Graphics, sound and fast networking, which conda packages may take from the machine.
bool mayComeFromMachine(const QString& library)
{
    static const QRegularExpression names(
        R"(^lib(X\w*|xcb.*|E?GL\w*|OpenGL|OpenCL|drm.*|gbm|ICE|SM|asound|selinux|udev|numa|ibverbs|rdmacm|mlx5|python\d.*)\.so)");
    return library.contains(names);
}

bool isOnMachine(const QString& library)
{
    static const QStringList folders{"/lib64",
                                     "/usr/lib64",
                                     "/usr/lib",
                                     "/usr/lib/x86_64-linux-gnu",
                                     "/usr/lib/aarch64-linux-gnu",
                                     "/usr/lib/powerpc64le-linux-gnu"};
    return std::ranges::any_of(folders,
                               [&](const QString& folder) { return QFileInfo::exists(folder + '/' + library); });
}

bool mayBeLoaded(const QString& file)
{
    const bool isProgramOrLibrary = file.startsWith("bin/") || file.endsWith(".so") || file.contains(".so.");
    return isProgramOrLibrary && !file.contains("/sysroot/") && !file.contains("/stubs/");
}

/// Programs, top-level libraries and Python's extensions, as against plug-ins that may never be loaded.
bool isEssential(const QString& file)
{
    static const QRegularExpression place(R"(^(bin|lib)/[^/]+$|\.(cpython-[^/]+|abi3)\.so$)");
    return file.contains(place);
}

QString fileNameOf(const QString& path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

struct Unresolved {
    QStringList files;
    QList<const CondaRecord*> users;
};

class LibraryCheck {
public:
    explicit LibraryCheck(const PrefixContents& prefix) : m_prefix(prefix)
    {
        for (const CondaRecord& record : prefix.records) {
            for (const QString& file : record.files) {
                if (file.contains(".so") && mayBeLoaded(file))
                    m_listed.insert(fileNameOf(file), {&record, file});
            }
        }
    }

    void examine(const CondaRecord& record, const QString& file)
    {
        const QFileInfo info(m_prefix.folder + '/' + file);
        const std::optional<ElfFacts> elf = info.isSymLink() ? std::nullopt : readElfFile(info.filePath());
        if (!elf)
            return;
        QStringList folders = elf->rpath + elf->runpath + QStringList(m_prefix.folder + "/lib");
        folders.replaceInStrings("${ORIGIN}", info.path()).replaceInStrings("$ORIGIN", info.path());
        for (const QString& library : elf->needed) {
            if (comesFromMachine(fileNameOf(library)) || resolves(library, folders))
                continue;
            Unresolved& entry = m_unresolved[library];
            entry.files.append(file);
            if (!entry.users.contains(&record))
                entry.users.append(&record);
        }
    }

    QList<Finding> findings() const
    {
        QList<Finding> all;
        for (auto entry = m_unresolved.cbegin(); entry != m_unresolved.cend(); ++entry) {
            if (m_listed.contains(entry.key()) || !mayComeFromMachine(entry.key()) || !isOnMachine(entry.key()))
                all.append(describe(entry.key(), *entry));
        }
        return all;
    }

private:
    struct Listed {
        const CondaRecord* record;
        QString file;
    };

    /// A copy anywhere in the prefix counts, since a package may load it by path before it is needed by name.
    bool resolves(const QString& library, const QStringList& folders) const
    {
        const auto isIn = [&](const QString& folder) { return QFileInfo::exists(QDir(folder).filePath(library)); };
        const auto exists = [&](const Listed& copy) { return QFileInfo::exists(m_prefix.folder + '/' + copy.file); };
        return std::ranges::any_of(folders, isIn) || std::ranges::any_of(m_listed.values(library), exists);
    }

    Finding describe(const QString& library, const Unresolved& need) const
    {
        const bool isListed = m_listed.contains(library);
        const bool hasStandIn = !isListed && (mayComeFromMachine(library) || isOnMachine(library));
        Finding finding{
            .kind = "runtime.library-not-found",
            .rule = "doctor.unresolved-library",
            .severity =
                !hasStandIn && std::ranges::any_of(need.files, isEssential) ? Severity::Error : Severity::Warning,
            .title = QString("`%1`, which %2 needs, is not in the environment")
                         .arg(library, need.users.first()->package.name),
            .explanation =
                QString("It is linked by %1. ").arg(someOf(need.files)) +
                (isOnMachine(library)
                     ? "This machine has a copy of its own, which may not fit, and another machine may have none."
                     : "Loading fails with \"cannot open shared object file\"."),
            .subjects = {library, bareLibraryName(library)},
            .location = {need.users.first()->path}};
        for (const CondaRecord* user : need.users)
            finding.subjects.append(user->package.name);

        const QStringList others =
            QDir(m_prefix.folder + "/lib").entryList({library.section(".so", 0, 0) + ".so.*"}, QDir::Files);
        if (isListed) {
            finding.fixes = {reinstall(m_prefix, m_listed.value(library).record->package.name)};
        } else if (!others.isEmpty()) {
            finding.explanation += QString(" The environment has another version of it, `%1`.").arg(others.first());
            finding.fixes = {
                {QString("Update `%1`").arg(need.users.first()->package.name),
                 "It was built against another version of the library, and its recipe lacks the pin that would say so."}};
        }
        if (const QString provider = providerOf(Need::Library, library); !isListed && !provider.isEmpty())
            finding.fixes.append({QString("Install the `%1` that holds `%2`").arg(provider, library),
                                  "Run " + condaInstall(m_prefix, {provider}) + ", in that version."});
        return finding;
    }

    const PrefixContents& m_prefix;
    QMultiHash<QString, Listed> m_listed; ///< By file name.
    QMap<QString, Unresolved> m_unresolved;
};

} // namespace

QList<Finding> checkLibraries(const PrefixContents& prefix, QStringList& unchecked, const Cancellation& cancellation)
{
    LibraryCheck check(prefix);
    QStringList foreign;
    QStringList unreadable;
    for (const CondaRecord& record : prefix.records) {
        cancellation.throwIfCancelled();
        for (const QString& file : record.files) {
            if (!mayBeLoaded(file))
                continue;
            check.examine(record, file);
            if (const QFileInfo info(prefix.folder + '/' + file); info.isFile() && !info.isReadable())
                unreadable.append(file);
        }
        if (record.subdir.startsWith("osx") || record.subdir.startsWith("win"))
            foreign.append(record.package.name);
    }
    QStringList wheels;
    for (const Distribution& distribution : prefix.distributions) {
        if (distribution.owner.isEmpty())
            wheels.append(distribution.package.name);
    }
    noteUnchecked(unchecked, "The shared libraries of packages for macOS or Windows", foreign);
    noteUnchecked(unchecked, "The files and shared libraries of pip's packages", wheels);
    noteUnchecked(unchecked, "Programs and libraries that cannot be read", unreadable);
    return check.findings();
}

} // namespace feedbench::doctor
