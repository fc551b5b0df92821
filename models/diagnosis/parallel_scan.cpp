#include "models/diagnosis/parallel_scan.h"

#include "models/diagnosis/log_scanner.h"
#include "models/diagnosis/sifted_block.h"

#include <QThreadPool>
#include <QtConcurrentRun>

#include <array>

namespace feedbench {
namespace {

constexpr std::size_t blocksAhead = 8;
/// More than these would wait for the thread that reads.
constexpr int mostSifters = 4;

struct Slot {
    SiftedBlock block;
    QFuture<void> sifted;
};

} // namespace

void scanInParallel(LogScanner& scanner, const std::function<std::string_view()>& nextBlock)
{
    // Most logs are one block, and not worth a thread.
    const std::string_view first = nextBlock();
    if (first.empty())
        return;
    scanner.feed(first);

    std::array<Slot, blocksAhead> ring;
    QThreadPool pool; // Waits for its threads before the ring goes, also where something throws.
    pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostSifters));
    std::size_t taken = 0;
    std::size_t fed = 0;
    const auto feedOldest = [&] {
        Slot& slot = ring[fed++ % blocksAhead];
        slot.sifted.waitForFinished();
        scanner.feed(slot.block);
    };
    for (std::string_view text = nextBlock(); !text.empty(); text = nextBlock()) {
        if (taken - fed == blocksAhead)
            feedOldest();
        Slot& slot = ring[taken++ % blocksAhead];
        slot.block.text = text;
        slot.sifted = QtConcurrent::run(&pool, [&scanner, &slot] { scanner.sift(slot.block); });
    }
    while (fed < taken)
        feedOldest();
}

} // namespace feedbench
