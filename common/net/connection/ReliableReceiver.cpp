#include "common/net/connection/ReliableReceiver.hpp"

#include "common/net/WirePrimitives.hpp"

#include <utility>

namespace mazerace::net {

bool ReliableReceiver::accept(const Fragment& fragment, std::vector<Bytes>& completed) {
    if (fragment.index < m_nextIndex || m_early.contains(fragment.index)) {
        return true; // Our acknowledgement was lost or late.
    }
    if (fragment.index - m_nextIndex >= windowFragments || fragment.bytes.size() > maxFragmentBytes ||
        m_earlyBytes + fragment.bytes.size() > windowBytes) {
        return false;
    }
    m_early.emplace(fragment.index, Piece{Bytes(fragment.bytes.begin(), fragment.bytes.end()), fragment.endsMessage});
    m_earlyBytes += fragment.bytes.size();

    while (const auto next = m_early.extract(m_nextIndex)) {
        const Piece& piece = next.mapped();
        m_earlyBytes -= piece.bytes.size();
        ++m_nextIndex;
        if (!append(piece.bytes, piece.endsMessage, completed)) {
            return false;
        }
    }
    return true;
}

bool ReliableReceiver::append(ByteView bytes, bool endsMessage, std::vector<Bytes>& completed) {
    if (m_unfinished.size() + bytes.size() > m_maxMessageBytes) {
        return false;
    }
    putBytes(m_unfinished, bytes);
    if (endsMessage) {
        completed.push_back(std::exchange(m_unfinished, {}));
    }
    return true;
}

} // namespace mazerace::net
