#include "tests/support/patched_recipe.h"

#include "models/git/file_merge.h"
#include "tests/support/archives.h"

namespace feedbench::test {

QByteArray numberedLines(const QMap<int, QByteArray>& replaced)
{
    QByteArray text;
    for (int number = 1; number <= 30; ++number)
        text += replaced.value(number, QByteArray::number(number)) + '\n';
    return text;
}

QByteArray numberedPatch(const QMap<int, QByteArray>& replaced, const QByteArray& file)
{
    return "Why it is needed.\n\n--- a/" + file + "\n+++ b/" + file + '\n' +
           diffHunks(numberedLines(), numberedLines(replaced));
}

QByteArray sourceArchive(Members members)
{
    for (auto& [name, content] : members)
        name.prepend("demo/");
    return archived(members, "ustar", "gzip");
}

} // namespace feedbench::test
