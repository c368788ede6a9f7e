#include "server/core/TicketOffice.hpp"

namespace mazerace::server {

MatchTicket TicketOffice::issue(const std::string& chosenSeed) {
    MatchTicket ticket{.id = ++m_issued, .seed = chosenSeed, .chosen = !chosenSeed.empty()};
    m_random.fill(ticket.salt);
    if (chosenSeed.empty()) {
        std::array<std::uint8_t, 16> secret{};
        m_random.fill(secret);
        ticket.seed = toHex(secret);
    } else if (++m_chosenUses > 1) {
        ticket.seed += "-" + std::to_string(m_chosenUses);
    }
    return ticket;
}

} // namespace mazerace::server
