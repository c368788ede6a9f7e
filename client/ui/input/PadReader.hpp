// Reads gamepads through SDL, which knows where each make has its buttons. Nothing else of SDL is used. If SDL cannot
// start, there are no pads.
#pragma once

#include "client/ui/input/PadReading.hpp"

#include <map>

namespace mazerace::client {

class PadReader {
public:
    PadReader();
    PadReader(const PadReader&) = delete;
    PadReader& operator=(const PadReader&) = delete;
    ~PadReader();

    /// Every pad that is plugged in, by a number that is never used again. A button that was pressed and released since
    /// the last call counts as down. Call it once a frame, from the thread that made the reader.
    std::map<int, PadReading> read();

private:
    bool m_started = false;
    std::map<int, PadReading> m_pads; ///< Those that are open, as last read.
};

} // namespace mazerace::client
