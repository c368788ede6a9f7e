// What the codecs share.
#pragma once

#include "common/base/Text.hpp"
#include "common/protocol/Messages.hpp"
#include "proto/wire.pb.h"

namespace mazerace::protocol::detail {

inline Bytes serialise(const google::protobuf::MessageLite& message, Bytes bytes = {}) {
    bytes.resize(message.ByteSizeLong());
    if (!bytes.empty()) {
        message.SerializeWithCachedSizesToArray(bytes.data());
    }
    return bytes;
}

/// An empty message that keeps its memory from this thread's last use of it, for those that pass many times a tick.
template <typename Message>
Message& recycled() {
    thread_local Message message;
    message.Clear();
    return message;
}

constexpr std::uint32_t natural(int value) {
    return static_cast<std::uint32_t>(value);
}

/// Checks values as they are read, and remembers the first that was wrong. What it returns is always in range, so a
/// decoder can read on without a test after every field.
class LimitChecker {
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
constexpr int maxDetail = (1 << 28) - 1;
constexpr int maxId = 1 << 28;

inline Vec readPosition(std::int64_t x, std::int64_t y, Tile mazeSize, LimitChecker& check) {
    return {check.upTo(x, mazeSize.x * tileUnits - 1, "position"),
            check.upTo(y, mazeSize.y * tileUnits - 1, "position")};
}

inline void writeThing(wire::Thing& out, const Thing& thing) {
    out.set_id(natural(thing.id));
    out.set_kind(natural(thing.kind));
    out.set_x(natural(thing.position.x / Thing::positionStep));
    out.set_y(natural(thing.position.y / Thing::positionStep));
    out.set_detail(natural(thing.detail));
}

inline Thing readThing(const wire::Thing& in, Tile mazeSize, LimitChecker& check) {
    constexpr std::int64_t step = Thing::positionStep;
    return {.id = check.upTo(in.id(), maxId, "id"),
            .kind = check.upTo(in.kind(), 255, "kind of thing"),
            .position = readPosition(in.x() * step, in.y() * step, mazeSize, check),
            .detail = check.upTo(in.detail(), maxDetail, "detail")};
}

} // namespace mazerace::protocol::detail
