// One connection to PostgreSQL, through libpq. It is made on first use and again after a break, and no call waits
// without limit for a server that has gone silent.
#pragma once

#include "server/storage/Sql.hpp"

#include <future>
#include <memory>

struct pg_conn;
struct pg_result;

namespace mazerace::postgres {

namespace sql = storage::sql;

class Connection final : public sql::Connection {
public:
    explicit Connection(std::string url) : m_url(std::move(url)) {}

    std::string name() const override { return "the PostgreSQL database"; }
    int execute(const std::string& text, std::span<const sql::Value> values, const RowTaker& take) override;
    void begin(Access access) override;
    void commit() override;
    void rollBack() noexcept override;

    /// Several statements, with no parameters.
    void script(const std::string& text);

private:
    template <typename Object>
    using Owned = std::unique_ptr<Object, void (*)(Object*)>;
    using Sender = std::function<int(pg_conn*)>;

    Owned<pg_result> ask(const Sender& send, std::size_t bytes);
    Owned<pg_result> exchange(const Sender& send, std::size_t bytes);
    void connect();
    /// Calls `look` with short waits, until it says that something has come.
    void await(Time deadline, const std::function<bool(Duration)>& look);
    [[noreturn]] void drop(std::string_view cause);

    std::string m_url;
    Owned<pg_conn> m_handle{nullptr, nullptr};
    bool m_inTransaction = false;
    std::future<Owned<pg_conn>> m_connecting;
    Time m_connectedBy;    ///< Calls wait for m_connecting until then, and afterwards fail at once.
    bool m_silent = false; ///< It was waited for in vain, and has not answered since.
    std::string m_whyDropped;
};

} // namespace mazerace::postgres
