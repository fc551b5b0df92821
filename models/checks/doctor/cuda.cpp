#include "models/checks/doctor/checks.h"

#include <QDir>
#include <QRegularExpression>

namespace feedbench::doctor {
namespace {

const CondaRecord* findRecord(const PrefixContents& prefix, const QString& pattern)
{
    const QRegularExpression name(QRegularExpression::anchoredPattern(pattern));
    const auto found =
        std::ranges::find_if(prefix.records, [&](const auto& record) { return record.package.name.contains(name); });
    return found != prefix.records.end() ? &*found : nullptr;
}

/// The package that compiles GPU code as it runs, or an empty string.
QString xlaUser(const PrefixContents& prefix)
{
    for (const char* name : {"tensorflow-base", "tensorflow", "tensorflow-gpu", "tf-nightly", "jaxlib"}) {
        const CondaRecord* record = prefix.record(name);
        static const QRegularExpression cpuBuild("^(cpu|mkl|eigen)");
        if (record && record->package.build.contains(cpuBuild))
            return {};
        if (record || prefix.distribution(name))
            return QString(name) == "jaxlib" ? "JAX" : "TensorFlow";
    }
    return {};
}

/// The folders that may hold a toolkit's `bin` and `nvvm`: conda's layouts, and that of NVIDIA's wheels.
QStringList toolkitRoots(const PrefixContents& prefix)
{
    QStringList roots{prefix.folder, prefix.folder + "/Library", prefix.folder + "/pkgs/cuda-toolkit"};
    if (!prefix.sitePackages.isEmpty()) {
        for (const QFileInfo& wheel :
             QDir(prefix.sitePackages + "/nvidia").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            roots.append(wheel.filePath());
        roots.append(prefix.sitePackages + "/jaxlib/cuda");
    }
    return roots;
}

bool hasProgram(const QStringList& roots, const QString& path)
{
    return std::ranges::any_of(roots, [&](const QString& root) {
        return QFileInfo::exists(root + '/' + path) || QFileInfo::exists(root + '/' + path + ".exe");
    });
}

bool hasLibdevice(const QString& folder)
{
    return !QDir(folder).entryList({"libdevice*.bc"}, QDir::Files).isEmpty();
}

/// Where the environment's own activation points XLA.
QStringList configuredDataFolders(const PrefixContents& prefix)
{
    static const QRegularExpression flag(R"(--xla_gpu_cuda_data_dir=["']?([^\s"']+))");
    static const QRegularExpression variable(R"(\$\{?CONDA_PREFIX\}?)");
    QFileInfoList scripts = QDir(prefix.folder + "/etc/conda/activate.d").entryInfoList(QDir::Files);
    scripts.append(QFileInfo(prefix.folder + "/conda-meta/state"));
    QStringList folders;
    for (const QFileInfo& script : scripts) {
        QFile file(script.filePath());
        if (!file.open(QIODevice::ReadOnly))
            continue;
        for (const QRegularExpressionMatch& match : flag.globalMatch(QString::fromUtf8(file.read(1'000'000))))
            folders.append(match.captured(1).replace(variable, prefix.folder));
    }
    return folders;
}

Fix installCompiler(const PrefixContents& prefix, const CondaRecord& toolkit)
{
    const QString channel = toolkit.package.name == "cudatoolkit" ? "nvidia" : "conda-forge";
    return {"Install `cuda-nvcc`", QString("Run %1, in the toolkit's CUDA version. It brings "
                                           "`ptxas`, `cicc` and `nvvm/libdevice`.")
                                       .arg(condaInstall(prefix, {"-c", channel, "cuda-nvcc"}))};
}

Finding missingPtxas(const PrefixContents& prefix, const CondaRecord& toolkit, const QString& user)
{
    return {.kind = "cuda.ptxas",
            .rule = "doctor.no-ptxas",
            .severity = user.isEmpty() ? Severity::Hint : Severity::Error,
            .title = user.isEmpty() ? "The CUDA toolkit has no `ptxas`"
                                    : "The CUDA toolkit has no `ptxas`, which " + user + " needs",
            .explanation =
                QString("`%1` holds CUDA's libraries but not its compiler. `ptxas` turns GPU code into machine code, "
                        "and XLA calls it while a model runs. Only a toolkit outside this environment could stand in.")
                    .arg(toolkit.package.name),
            .subjects = {"ptxas"},
            .location = {toolkit.path},
            .fixes = {installCompiler(prefix, toolkit)}};
}

Finding missingLibdevice(const PrefixContents& prefix, const CondaRecord& toolkit, const QString& user)
{
    Finding finding{
        .kind = "cuda.libdevice-not-found",
        .rule = "doctor.no-libdevice",
        .title = user + " will not find `libdevice`",
        .explanation =
            "XLA compiles GPU code against `libdevice.10.bc`, and looks for it only in a folder `nvvm/libdevice`.",
        .subjects = {"libdevice"},
        .location = {toolkit.path},
        .fixes = {installCompiler(prefix, toolkit)}};
    finding.fixes[0].detail += " Then set `XLA_FLAGS=--xla_gpu_cuda_data_dir=" + prefix.folder + "`.";
    for (const QString& folder : {QString("lib"), QString("Library/bin"), QString("DLLs")}) {
        if (!hasLibdevice(prefix.folder + '/' + folder))
            continue;
        finding.rule = "doctor.misplaced-libdevice";
        finding.explanation += QString(" This toolkit keeps it in `%1`.").arg(folder);
        finding.fixes.append({"Give XLA the layout that it expects",
                              QString("Copy `%1/%2/libdevice.10.bc` to `%1/nvvm/libdevice/`, and set "
                                      "`XLA_FLAGS=--xla_gpu_cuda_data_dir=%1`. Setting `CUDA_DIR` does nothing.")
                                  .arg(prefix.folder, folder)});
    }
    return finding;
}

Finding missingCicc(const CondaRecord& toolkit)
{
    return {
        .kind = "tool.not-found",
        .rule = "doctor.no-cicc",
        .title = "`nvcc` is installed without `cicc`",
        .explanation =
            "nvcc only drives the compilation. It runs `nvvm/bin/cicc` for every CUDA source, and fails without it.",
        .subjects = {"cicc"},
        .location = {toolkit.path},
        .fixes = {{"Install `cuda-nvvm-tools`",
                   "From CUDA 12.3 on it holds `cicc`; before that, reinstall `cuda-nvcc-tools` or `cuda-nvcc`."}}};
}

} // namespace

QList<Finding> checkListedCuda(const PrefixContents& prefix)
{
    const CondaRecord* toolkit = findRecord(prefix, "cudatoolkit|cuda-cudart");
    const auto isCompilerWheel = [](const Distribution& each) {
        return normalPypiName(each.package.name).startsWith(u"nvidia-cuda-nvcc");
    };
    if (!toolkit || findRecord(prefix, "cuda-nvcc.*|cudatoolkit-dev") ||
        std::ranges::any_of(prefix.distributions, isCompilerWheel))
        return {};
    const QString user = xlaUser(prefix);
    if (user.isEmpty() && toolkit->package.name != u"cudatoolkit")
        return {};
    return {missingPtxas(prefix, *toolkit, user)};
}

QList<Finding> checkCuda(const PrefixContents& prefix)
{
    const CondaRecord* toolkit = findRecord(prefix, "cudatoolkit|cuda-toolkit|cuda-cudart|cuda-nvcc(-tools|-impl)?");
    if (!toolkit)
        return {};
    const QStringList roots = toolkitRoots(prefix);
    const QString user = xlaUser(prefix);
    // The nvcc of the nvcc_* packages is a script that calls the machine's own toolkit.
    const bool hasNvcc = hasProgram(roots, "bin/nvcc") && !findRecord(prefix, "nvcc_.*");

    QList<Finding> findings;
    if (hasNvcc && !hasProgram(roots, "nvvm/bin/cicc") && !hasProgram(roots, "bin/cicc"))
        findings.append(missingCicc(*toolkit));
    const QString ptxasUser = hasNvcc ? "nvcc" : user;
    if (!hasProgram(roots, "bin/ptxas") && (!ptxasUser.isEmpty() || toolkit->package.name == "cudatoolkit"))
        findings.append(missingPtxas(prefix, *toolkit, ptxasUser));
    const auto servesXla = [](const QString& root) { return hasLibdevice(root + "/nvvm/libdevice"); };
    if (!user.isEmpty() && std::ranges::none_of(roots + configuredDataFolders(prefix), servesXla))
        findings.append(missingLibdevice(prefix, *toolkit, user));
    return findings;
}

} // namespace feedbench::doctor
