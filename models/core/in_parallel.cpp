#include "models/core/in_parallel.h"

#include <QSemaphore>
#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <exception>
#include <vector>

namespace feedbench {
namespace {

QThreadPool* createHelperPool()
{
    auto* pool = new QThreadPool;
    pool->setMaxThreadCount(std::max(QThread::idealThreadCount() - 1, 1));
    pool->setStackSize(8 << 20); // Templates may nest 200 deep.
    return pool;
}

} // namespace

void inParallel(qsizetype count, const std::function<void(qsizetype)>& work)
{
    // Never destroyed, since a cancelled render may still be unwinding when the program ends.
    static QThreadPool* const pool = createHelperPool();

    std::atomic<qsizetype> next = 0;
    std::vector<std::exception_ptr> errors(count);
    const auto drain = [&] {
        for (qsizetype index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                errors[index] = std::current_exception();
                next = count;
            }
        }
    };
    const auto finished = std::make_shared<QSemaphore>();
    const auto help = [&drain, finished] {
        drain();
        finished->release();
    };
    int helpers = 0;
    while (helpers < count - 1 && pool->tryStart(help))
        ++helpers;
    drain();
    finished->acquire(helpers);
    for (const std::exception_ptr& error : errors) {
        if (error)
            std::rethrow_exception(error);
    }
}

} // namespace feedbench
