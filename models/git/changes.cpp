#include "models/git/changes.h"

#include "models/core/input_error.h"
#include "models/core/line_map.h"
#include "models/core/text_file.h"
#include "models/git/libgit2_handles.h"

#include <QDir>
#include <QRegularExpression>

namespace feedbench::git {
namespace {

using namespace libgit2;

FileChange changeOfDelta(git_delta_t status)
{
    switch (status) {
    case GIT_DELTA_ADDED:
    case GIT_DELTA_UNTRACKED:
        return FileChange::Added;
    case GIT_DELTA_DELETED:
        return FileChange::Deleted;
    case GIT_DELTA_CONFLICTED:
        return FileChange::Conflicted;
    default:
        return FileChange::Modified;
    }
}

bool isRegular(unsigned mode)
{
    return mode == GIT_FILEMODE_BLOB || mode == GIT_FILEMODE_BLOB_EXECUTABLE;
}

Diff stagedDiff(const Repository& repository, const git_diff_options& options)
{
    const Object head = resolve(repository, "HEAD", GIT_OBJECT_TREE);
    auto diff = acquire<Diff>(git_diff_tree_to_index, repository.get(), asTree(head), nullptr, &options);
    git_diff_find_options renames;
    git_diff_find_options_init(&renames, GIT_DIFF_FIND_OPTIONS_VERSION);
    renames.flags = GIT_DIFF_FIND_RENAMES;
    require(diff && git_diff_find_similar(diff.get(), &renames) == 0, "tell what is staged");
    return diff;
}

Diff diffIn(const Repository& repository, Area area, const QStringList& names, bool isText = false)
{
    PathSpec spec(names);
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_DISABLE_PATHSPEC_MATCH | GIT_DIFF_INDENT_HEURISTIC | GIT_DIFF_INCLUDE_TYPECHANGE;
    if (isText)
        options.flags |= GIT_DIFF_FORCE_TEXT;
    options.pathspec = spec.array();
    options.max_size = maxRecipeBytes;
    if (area == Area::Staged)
        return stagedDiff(repository, options);

    options.flags |= GIT_DIFF_INCLUDE_UNTRACKED | GIT_DIFF_RECURSE_UNTRACKED_DIRS | GIT_DIFF_SHOW_UNTRACKED_CONTENT;
    // The index holds no single text of a conflicted file.
    const Object head = area == Area::Conflicted ? resolve(repository, "HEAD", GIT_OBJECT_TREE) : nullptr;
    Diff diff = head ? acquire<Diff>(git_diff_tree_to_workdir, repository.get(), asTree(head), &options)
                     : acquire<Diff>(git_diff_index_to_workdir, repository.get(), nullptr, &options);
    require(diff != nullptr, "tell what changed");
    return diff;
}

Hunk readHunk(const Patch& patch, size_t index)
{
    const git_diff_hunk* header = nullptr;
    size_t lineCount = 0;
    git_patch_get_hunk(&header, &lineCount, patch.get(), index);
    Hunk hunk{{header->old_start, header->old_lines, header->new_start, header->new_lines}};
    for (size_t number = 0; number < lineCount; ++number) {
        const git_diff_line* line = nullptr;
        git_patch_get_line_in_hunk(&line, patch.get(), index, number);
        const QByteArrayView bytes(line->content, static_cast<qsizetype>(line->content_len));
        if (line->origin == ' ' || line->origin == '-')
            hunk.before += bytes;
        if (line->origin == ' ' || line->origin == '+')
            hunk.after += bytes;
        if (line->origin == ' ' || line->origin == '-' || line->origin == '+') {
            hunk.signs += line->origin;
            hunk.body += QLatin1Char(line->origin);
        }
        hunk.body += QString::fromUtf8(bytes);
    }
    hunk.body.remove(u'\r');
    return hunk;
}

/// libgit2 converts line ends, but would store such a file unconverted.
void refuseOtherConversions(const Repository& repository, const ChangedFile& file)
{
    const auto attribute = [&](const char* key) {
        const char* value = nullptr;
        git_attr_get(&value, repository.get(), 0, file.name.toUtf8().constData(), key);
        return git_attr_value(value) == GIT_ATTR_VALUE_STRING ? QString::fromUtf8(value) : QString();
    };
    const QString filter = "filter." + attribute("filter");
    const bool isFiltered =
        !(setting(repository, filter + ".clean") + setting(repository, filter + ".process")).isEmpty();
    if (isFiltered || !attribute("working-tree-encoding").isEmpty())
        throw InputError(file.name, "has a filter or an encoding in .gitattributes, so stage it with git itself");
}

void refuseConflictMarkers(const ChangedFile& file)
{
    static const QRegularExpression marker("^(<{7}|>{7}) ", QRegularExpression::MultilineOption);
    const QFileInfo info(file.path);
    if (!info.isFile() || info.size() > maxRecipeBytes)
        return;
    const QString text = QString::fromUtf8(readBytes(file.path, maxRecipeBytes));
    if (const qsizetype found = text.indexOf(marker); found >= 0)
        throw InputError(file.name, "still has a conflict marker", LineMap(text).lineAt(found));
}

/// Without a size or times, so that git compares the file's content.
void putEntry(const Index& index, const QString& name, const git_oid& id, unsigned mode,
              std::uint16_t extendedFlags = 0)
{
    const QByteArray path = name.toUtf8();
    git_index_entry entry{};
    entry.path = path.constData();
    entry.id = id;
    entry.mode = mode;
    entry.flags_extended = extendedFlags;
    require(git_index_add(index.get(), &entry) == 0, "put " + name + " in its index");
}

void removeEntry(const Index& index, const QString& name)
{
    require(git_index_remove_bypath(index.get(), name.toUtf8().constData()) == 0, "take " + name + " out of its index");
}

bool isIgnored(const Repository& repository, const QString& name)
{
    int ignored = 0;
    return git_ignore_path_is_ignored(&ignored, repository.get(), name.toUtf8().constData()) == 0 && ignored != 0;
}

void putPlaceholder(const Repository& repository, const Index& index, const QString& name, const QFileInfo& file)
{
    git_oid empty;
    require(git_blob_create_from_buffer(&empty, repository.get(), "", 0) == 0, "store " + name);
    // An empty file would not differ from its placeholder, and so would never be staged.
    putEntry(index, name, empty, file.permission(QFile::ExeOwner) ? GIT_FILEMODE_BLOB_EXECUTABLE : GIT_FILEMODE_BLOB,
             file.size() > 0 ? GIT_INDEX_ENTRY_INTENT_TO_ADD : 0);
}

void write(const Index& index)
{
    require(git_index_write(index.get()) == 0, "write its index");
}

qsizetype startOfLine(const QByteArray& bytes, int line)
{
    qsizetype start = 0;
    for (; line > 1; --line) {
        const qsizetype end = bytes.indexOf('\n', start);
        start = end < 0 ? bytes.size() : end + 1;
    }
    return start;
}

/// Removes the first line from `bytes`, and returns it with its line end.
QByteArray takeLine(QByteArrayView& bytes)
{
    const qsizetype end = bytes.indexOf('\n');
    const QByteArrayView line = end < 0 ? bytes : bytes.first(end + 1);
    bytes = bytes.sliced(line.size());
    return line.toByteArray();
}

QByteArray withCrLf(QByteArray line)
{
    return line.replace("\n", "\r\n");
}

} // namespace

QList<ChangedFile> changedFiles(const QString& folder)
{
    const Repository repository = libgit2::open(folder);
    const Index index = readIndex(repository);
    const QString prefix = nameOf(repository, folder);
    const QString root = workTree(repository);

    QList<ChangedFile> files;
    for (const Area side : {Area::Staged, Area::Unstaged}) {
        const Diff diff = diffIn(repository, side, {side == Area::Staged ? QString() : prefix});
        for (size_t number = 0; number < git_diff_num_deltas(diff.get()); ++number) {
            const git_diff_delta* delta = git_diff_get_delta(diff.get(), number);
            ChangedFile file{side, changeOfDelta(delta->status), QString::fromUtf8(delta->new_file.path)};
            const bool isConflict = delta->status == GIT_DELTA_CONFLICTED; // Both diffs report it.
            const git_index_entry* entry = git_index_get_bypath(index.get(), delta->new_file.path, 0);
            if (side == Area::Staged ? isPlaceholder(entry) : isConflict || isLeftOut(entry))
                continue;
            if (isPlaceholder(entry) && file.change == FileChange::Modified)
                file.change = FileChange::Added;
            if (isConflict)
                file.area = Area::Conflicted;
            else if (delta->status == GIT_DELTA_UNTRACKED)
                file.area = Area::Untracked;
            else if (delta->status == GIT_DELTA_RENAMED)
                file.oldName = QString::fromUtf8(delta->old_file.path);
            const bool isBelow = prefix.isEmpty() || file.name.startsWith(prefix + '/');
            file.path = normalPath(isBelow ? folder + '/' + file.name.mid(prefix.size()) : root + '/' + file.name);
            files.append(file);
        }
    }
    std::ranges::stable_sort(files, {}, &ChangedFile::area);
    return files;
}

FileDiff diffOf(const QString& folder, const ChangedFile& file)
{
    const Repository repository = libgit2::open(folder);
    // Feedstocks mark their patches as binary, only so that git leaves their line ends alone.
    const bool isPatch = (file.name.endsWith(u".patch") || file.name.endsWith(u".diff")) &&
                         QFileInfo(file.path).size() <= maxRecipeBytes;
    const Diff diff = diffIn(repository, file.area, {file.name, file.oldName}, isPatch);
    FileDiff result{file};
    for (size_t number = 0; number < git_diff_num_deltas(diff.get()); ++number) {
        if (QString::fromUtf8(git_diff_get_delta(diff.get(), number)->new_file.path) != file.name)
            continue;
        const auto patch = acquire<Patch>(git_patch_from_diff, diff.get(), number);
        const git_diff_delta* delta = git_diff_get_delta(diff.get(), number);
        result.isBinary = (delta->flags & GIT_DIFF_FLAG_BINARY) != 0;
        result.oldMode = delta->old_file.mode;
        result.newMode = delta->new_file.mode;
        result.isDivisible = file.area != Area::Conflicted && isRegular(result.oldMode) && isRegular(result.newMode);
        for (size_t hunk = 0; patch && hunk < git_patch_num_hunks(patch.get()); ++hunk)
            result.hunks.append(readHunk(patch, hunk));
    }
    return result;
}

void stage(const QString& folder, const QList<ChangedFile>& files)
{
    const Repository repository = libgit2::open(folder);
    const Index index = unlockedIndex(repository);
    for (const ChangedFile& file : files) {
        const QFileInfo info(file.path);
        const bool gaveWayToFolder = file.change == FileChange::Deleted && info.isDir();
        if (!info.isSymLink() && (!info.exists() || gaveWayToFolder)) {
            removeEntry(index, file.name);
            continue;
        }
        refuseOtherConversions(repository, file);
        if (file.area == Area::Conflicted)
            refuseConflictMarkers(file);
        require(git_index_add_bypath(index.get(), file.name.toUtf8().constData()) == 0, "stage " + file.name);
    }
    write(index);
}

void unstage(const QString& folder, const QList<ChangedFile>& files)
{
    const Repository repository = libgit2::open(folder);
    const Index index = unlockedIndex(repository);
    const Object head = resolve(repository, "HEAD", GIT_OBJECT_TREE);
    for (const ChangedFile& file : files) {
        removeEntry(index, file.name);
        const QString name = file.oldName.isEmpty() ? file.name : file.oldName;
        const TreeEntry old =
            head ? acquire<TreeEntry>(git_tree_entry_bypath, asTree(head), name.toUtf8().constData()) : nullptr;
        if (old && git_tree_entry_type(old.get()) != GIT_OBJECT_TREE)
            putEntry(index, name, *git_tree_entry_id(old.get()), git_tree_entry_filemode(old.get()));
        const bool isNew = !old || name != file.name;
        if (const QFileInfo info(file.path);
            isNew && info.isFile() && info.size() > 0 && isIgnored(repository, file.name))
            putPlaceholder(repository, index, file.name, info);
    }
    write(index);
}

void moveHunk(const QString& folder, const ChangedFile& file, const Hunk& hunk)
{
    const Repository repository = libgit2::open(folder);
    const Index index = unlockedIndex(repository);
    refuseOtherConversions(repository, file);
    // Staging other hunks shifts this one, so it is looked up again, by its place on the side that stays put.
    const bool isStaged = file.area == Area::Staged;
    const auto place = isStaged ? &LineChange::oldLine : &LineChange::newLine;
    const FileDiff now = diffOf(folder, file);
    const auto found = std::ranges::find_if(now.hunks, [&](const Hunk& other) {
        return other.before == hunk.before && other.after == hunk.after && other.lines.*place == hunk.lines.*place;
    });
    const git_index_entry* entry = git_index_get_bypath(index.get(), file.name.toUtf8().constData(), 0);
    if (found == now.hunks.end() || !now.isDivisible || !entry)
        throw InputError(file.name, "has changed since this hunk was shown");

    const auto blob = acquire<Object>(git_object_lookup, repository.get(), &entry->id, GIT_OBJECT_BLOB);
    require(blob != nullptr, "read " + file.name);
    QByteArray bytes = content(blob).toByteArray();
    if (isStaged)
        bytes.replace(startOfLine(bytes, found->lines.newLine), hunk.after.size(), hunk.before);
    else
        bytes.replace(startOfLine(bytes, found->lines.oldLine), hunk.before.size(), hunk.after);
    git_oid id;
    require(git_blob_create_from_buffer(&id, repository.get(), bytes.constData(), bytes.size()) == 0,
            "store " + file.name);
    putEntry(index, file.name, id, entry->mode);
    write(index);
}

void restore(const QString& folder, const ChangedFile& file)
{
    if (const QFileInfo info(file.path); info.exists() || info.isSymLink())
        throw InputError(file.name, "exists, and is left as it is");
    const Repository repository = libgit2::open(folder);
    const Index index = unlockedIndex(repository);
    PathSpec spec({file.name});
    git_checkout_options options;
    git_checkout_options_init(&options, GIT_CHECKOUT_OPTIONS_VERSION);
    options.checkout_strategy = GIT_CHECKOUT_SAFE | GIT_CHECKOUT_RECREATE_MISSING | GIT_CHECKOUT_DISABLE_PATHSPEC_MATCH;
    options.paths = spec.array();
    require(git_checkout_index(repository.get(), index.get(), &options) == 0, "restore " + file.name);
}

void trackIgnoredFiles(const QString& folder, const QStringList& paths)
{
    const Repository repository = libgit2::open(folder);
    const Index index = unlockedIndex(repository);
    const QDir prefix(nameOf(repository, folder));
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const QString name = file.exists() ? nameOf(repository, path)
                                           : QDir::cleanPath(prefix.filePath(QDir(folder).relativeFilePath(path)));
        const git_index_entry* entry = git_index_get_bypath(index.get(), name.toUtf8().constData(), 0);
        const bool isUntracked = git_index_find(nullptr, index.get(), name.toUtf8().constData()) != 0;
        if (!file.exists() && isPlaceholder(entry))
            removeEntry(index, name);
        else if (file.isFile() && isUntracked && isIgnored(repository, name))
            putPlaceholder(repository, index, name, file);
    }
    write(index);
}

QByteArray withoutHunk(const QByteArray& bytes, const ChangedFile& file, const Hunk& hunk)
{
    const qsizetype start = startOfLine(bytes, hunk.lines.newLine);
    QByteArrayView rest = QByteArrayView(bytes).sliced(start);
    // Where git converts line ends, the hunk has "\n" for the file's "\r\n".
    const bool isConverted = !rest.startsWith(hunk.after);
    QByteArrayView before = hunk.before;
    QByteArrayView after = hunk.after;
    QByteArray result = bytes.first(start);
    for (const char sign : hunk.signs) {
        const QByteArray old = sign == '+' ? QByteArray() : takeLine(before);
        if (sign == '-') {
            result += isConverted ? withCrLf(old) : old;
            continue;
        }
        const QByteArray line = takeLine(rest);
        if (const QByteArray expected = takeLine(after); line != expected && line != withCrLf(expected))
            throw InputError(file.name, "has changed since this hunk was shown");
        if (sign == ' ')
            result += line;
    }
    return result.append(rest);
}

TextEdit revertingEdit(const QString& text, const ChangedFile& file, const Hunk& hunk)
{
    if (!hunk.before.isValidUtf8() || !hunk.after.isValidUtf8())
        throw InputError(file.name, "has bytes in this hunk that are not UTF-8. Save it before you revert the hunk");
    const QString before = TextFile::decode(hunk.before, file.name).text();
    const QString after = TextFile::decode(hunk.after, file.name).text();
    if (before == after)
        throw InputError(file.name,
                         "differs here only in its line ends or its encoding. Save it before you revert the hunk");
    const auto standsAt = [&](qsizetype start) {
        const bool reachesTheEnd = start + after.size() == text.size();
        return start >= 0 && QStringView(text).mid(start).startsWith(after) &&
               (start == 0 || text[start - 1] == u'\n') && (after.endsWith(u'\n') || reachesTheEnd);
    };
    qsizetype start = LineMap(text).lineRange(hunk.lines.newLine).start;
    if (!standsAt(start) && text.count(after) == 1)
        start = text.indexOf(after);
    if (!standsAt(start))
        throw InputError(file.name, "has been edited in this hunk. Save it to see the hunk as it is now");
    const TextEdit edit = smallestEdit(after, before);
    return {{start + edit.range.start, start + edit.range.end}, edit.replacement};
}

} // namespace feedbench::git
