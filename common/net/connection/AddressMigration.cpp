#include "common/net/connection/AddressMigration.hpp"

#include "common/net/Crypto.hpp"

#include <algorithm>

namespace mazerace::net {

void AddressMigration::onReceived(const Address& from, std::size_t datagramBytes, bool isNewest) {
    if (isNewest && from == m_proved) {
        m_trial.reset();
    } else if (isNewest && from != destination()) {
        m_trial = Trial{from};
        m_random->fill(m_trial->token);
    }
    if (m_trial && from == m_trial->address) {
        m_trial->creditBytes += datagramBytes;
    }
}

void AddressMigration::onEcho(const PathToken& token) {
    if (m_trial && sameTag(token, m_trial->token)) {
        m_proved = m_trial->address;
        m_trial.reset();
    }
}

void AddressMigration::onSent(std::size_t datagramBytes) {
    if (m_trial) {
        m_trial->creditBytes -= datagramBytes;
        m_trial->challenged = true;
    }
}

std::size_t AddressMigration::allowanceBytes() const {
    return m_trial ? std::min(m_trial->creditBytes, maxDatagramBytes) : maxDatagramBytes;
}

} // namespace mazerace::net
