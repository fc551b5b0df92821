#pragma once

namespace feedbench {

/// While one lives, tr() answers in English on its thread. For wording that the window shares with findings, JSON and
/// Markdown, which are pasted upstream.
class InEnglish {
public:
    InEnglish() { ++depth(); }
    ~InEnglish() { --depth(); }
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;

    static bool isAsked() { return depth() > 0; }

private:
    static int& depth()
    {
        thread_local int count = 0;
        return count;
    }
};

} // namespace feedbench
