// Cleans up the whole history in a folder, as the window's Clean Up does with a limit of 0.

#include "models/builds/record/history_size.h"

int main(int argc, char** argv)
{
    using namespace feedbench;
    if (argc != 2)
        return 2;
    const RunStore store(QString::fromLocal8Bit(argv[1]));
    cleanUp(store, planCleanUp(measureHistory(store), 0));
    return store.ids().isEmpty() ? 0 : 1;
}
