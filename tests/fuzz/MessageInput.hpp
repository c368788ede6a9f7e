#pragma once

#include "tests/fuzz/FuzzInput.hpp"

#include <vector>

namespace mazerace::test {

/// Either raw bytes, or a valid message with some bytes changed and some added. Protocol Buffers let a later field
/// replace an earlier one, so added bytes can set any value.
inline Bytes someMessage(FuzzInput& input, const std::vector<Bytes>& samples) {
    const std::size_t choice = input.below(samples.size() + 1);
    Bytes message = choice < samples.size() ? samples[choice] : Bytes{};
    for (std::size_t changes = input.below(4); changes > 0 && !message.empty(); --changes) {
        const std::size_t high = input.byte();
        const std::size_t at = (high * 256 + input.byte()) % message.size();
        message[at] = input.byte();
    }
    const ByteView more = input.someBytes(1000);
    message.insert(message.end(), more.begin(), more.end());
    return message;
}

} // namespace mazerace::test
