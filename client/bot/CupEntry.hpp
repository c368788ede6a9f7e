// A bot's part in one cup: it signs up for the first that takes sign-ups, and follows that one to its end. The server
// moves it from room to room.
#pragma once

#include "client/core/Client.hpp"

namespace mazerace::client {

class CupEntry {
public:
    void onNotice(const protocol::Notice& notice, Client& client);

    bool entered() const { return m_entered; }
    /// Empty until the cup is over for the bot. An error if it was cancelled, or went ahead without the bot.
    const std::optional<Result<>>& outcome() const { return m_outcome; }

private:
    void onTable(const CupView& cup, Client& client);

    bool m_entered = false; ///< It has asked to, at least.
    bool m_asking = false;
    std::string m_declined = "it lost its place";
    std::optional<Result<>> m_outcome;
};

} // namespace mazerace::client
