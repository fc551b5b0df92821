#pragma once

#include <QString>

namespace feedbench {

/// Throws InputError where `path` lies in a feedstock or a bare recipe, and a symbolic link leads it out of there.
/// A stranger's feedstock could otherwise have any of the user's files shown, quoted or edited.
void refuseLinkOutOfFeedstock(const QString& path);

} // namespace feedbench
