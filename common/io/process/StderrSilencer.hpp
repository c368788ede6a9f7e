// Discards standard error for as long as it lives, for libraries that chatter there and cannot be told not to.
// That holds for the whole process, so keep it short, and away from threads that have something to say.
#pragma once

namespace mazerace::io {

class StderrSilencer {
public:
    StderrSilencer();
    StderrSilencer(const StderrSilencer&) = delete;
    StderrSilencer& operator=(const StderrSilencer&) = delete;
    ~StderrSilencer();

private:
    int m_saved = -1;
};

} // namespace mazerace::io
