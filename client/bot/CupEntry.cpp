#include "client/bot/CupEntry.hpp"

#include <fmt/core.h>

namespace mazerace::client {

void CupEntry::onNotice(const protocol::Notice& notice, Client& client) {
    if (const auto* table = std::get_if<protocol::CupTable>(&notice); table != nullptr && !m_outcome) {
        onTable({*table}, client);
    } else if (const auto* declined = std::get_if<protocol::Declined>(&notice); declined != nullptr && m_asking) {
        m_declined = declined->text;
    } else if (std::holds_alternative<protocol::Welcome>(notice)) {
        m_asking = false; // The request may have been lost with the connection.
    }
}

void CupEntry::onTable(const CupView& cup, Client& client) {
    const bool listed = cup.own() != nullptr;
    if (cup.stage == CupView::Stage::SigningUp) {
        if (!listed && !m_asking) {
            client.request(protocol::CupSignUp{true});
        }
        m_asking = !listed;
        m_entered = true;
    } else if (!m_entered) {
        m_entered = listed && !cup.over(); // An earlier run with this identity signed up.
    } else if (cup.stage == CupView::Stage::Cancelled) {
        m_outcome = failure(fmt::format("\"{}\" was cancelled: {}", cup.name, cup.note));
    } else if (!listed) {
        m_outcome = failure(fmt::format("\"{}\" began without the bot: {}", cup.name, m_declined));
    } else if (cup.over()) {
        m_outcome = Result<>{};
    }
}

} // namespace mazerace::client
