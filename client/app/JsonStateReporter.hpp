// What --json prints: the state of the game as one line, whenever it changes. Tests drive the real client by it.
#pragma once

#include "client/ui/UiActions.hpp"
#include "client/ui/UiStatus.hpp"

namespace mazerace::client {

class JsonStateReporter {
public:
    void report(const UiStatus& activity, const UiState& uiState);

private:
    std::string m_lastLine;
};

} // namespace mazerace::client
