// Discards standard error for as long as it lives, for libraries that chatter there and cannot be told not to.
// That holds for the whole process, so keep it short, and away from threads that have something to say.
#pragma once

namespace mazerace::io {

class QuietErrors {
public:
    QuietErrors();
    QuietErrors(const QuietErrors&) = delete;
    QuietErrors& operator=(const QuietErrors&) = delete;
    ~QuietErrors();

private:
    int m_saved = -1;
};

} // namespace mazerace::io
