// Messages that have arrived and wait to be polled. It never refuses one, since that one has been acknowledged.
// Its owner stops taking datagrams while it is full, which to the peer looks like loss.
#pragma once

#include "common/base/Prefetch.hpp"
#include "common/base/RingBuffer.hpp"
#include "common/net/Transport.hpp"

namespace mazerace::net {

class MessageInbox {
public:
    static constexpr std::size_t fullMessages = 1024;

    explicit MessageInbox(std::size_t fullBytes) : m_fullBytes(fullBytes) {}

    void push(Message message) {
        m_bytes += message.bytes.size();
        m_messages.push() = std::move(message);
    }

    std::optional<Message> poll() {
        if (m_messages.empty()) {
            return std::nullopt;
        }
        Message message = std::move(m_messages[0]);
        m_messages.pop();
        m_bytes -= message.bytes.size();
        return message;
    }

    void clear() {
        m_messages = {};
        m_bytes = 0;
    }

    bool empty() const { return m_messages.empty(); }
    bool full() const { return m_messages.size() >= fullMessages || m_bytes >= m_fullBytes; }
    std::size_t bytes() const { return m_bytes; }
    void prefetch() const {
        if (m_messages.capacity() > 0) {
            prefetchObject(m_messages[0]);
        }
    }

private:
    std::size_t m_fullBytes;
    RingBuffer<Message> m_messages;
    std::size_t m_bytes = 0;
};

} // namespace mazerace::net
