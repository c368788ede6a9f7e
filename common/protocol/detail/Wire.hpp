// What the codecs share.
#pragma once

#include "common/base/Bytes.hpp"
#include "common/base/Result.hpp"
#include "proto/wire.pb.h"

namespace mazerace::protocol::detail {

inline Bytes serialise(const google::protobuf::MessageLite& message) {
    Bytes bytes(message.ByteSizeLong());
    if (!bytes.empty()) {
        message.SerializeWithCachedSizesToArray(bytes.data());
    }
    return bytes;
}

constexpr std::uint32_t natural(int value) {
    return static_cast<std::uint32_t>(value);
}

/// Checks values as they are read, and remembers the first that was wrong. What it returns is always in range, so a
/// decoder can read on without a test after every field.
class Checker {
public:
    void parse(google::protobuf::MessageLite& message, ByteView bytes) {
        require(bytes.empty() || message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())), "encoding");
    }

    bool require(bool condition, const char* what) {
        if (!condition && m_wrong == nullptr) {
            m_wrong = what;
        }
        return condition;
    }

    int between(std::int64_t value, int low, int high, const char* what) {
        return require(value >= low && value <= high, what) ? static_cast<int>(value) : low;
    }

    int upTo(std::int64_t value, int high, const char* what) { return between(value, 0, high, what); }

    bool passed() const { return m_wrong == nullptr; }

    template <typename T>
    Result<T> finish(T value) const {
        if (!passed()) {
            return failure(std::string("a message has a bad ") + m_wrong);
        }
        return value;
    }

private:
    const char* m_wrong = nullptr;
};

/// For counts and scores that need no tighter bound.
constexpr int maxCount = 1'000'000;

} // namespace mazerace::protocol::detail
