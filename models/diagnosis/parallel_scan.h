#pragma once

#include <functional>
#include <string_view>

namespace feedbench {

class LogScanner;

/// Feeds `scanner` what `nextBlock` gives until that is empty, with the same result as a loop over feed(), while other
/// threads sift the blocks ahead. `nextBlock` runs on the calling thread, and may throw.
void scanInParallel(LogScanner& scanner, const std::function<std::string_view()>& nextBlock);

} // namespace feedbench
