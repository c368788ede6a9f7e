// Lines of text between two processes of one user: over a Unix socket at a path of any length, or on Windows over a
// named pipe, whose name the file at that path holds. Calls block, each up to its deadline, so they do not belong on a
// tick.
#pragma once

#include "common/base/Result.hpp"
#include "common/base/Time.hpp"

#include <filesystem>
#include <memory>
#include <optional>

namespace mazerace::io {

class LocalStream {
public:
    /// Nothing if nobody listens there.
    static Result<std::optional<LocalStream>> connect(const std::filesystem::path& path);

    /// Without its line break, which must come within `maxBytes`.
    Result<std::string> readLine(std::size_t maxBytes, Time deadline);
    Result<> writeLine(const std::string& line, Time deadline);

    bool otherEndClosed() const;

    /// Any thread may call these. A read that is waiting ends at once.
    void endReading() const;
    void endBothWays() const;

private:
    friend class LocalListener;
    struct State;
    explicit LocalStream(std::shared_ptr<State> state) : m_state(std::move(state)) {}

    /// Neither waits. Each gives how many bytes it moved, or nothing once the stream has ended.
    std::optional<std::size_t> receive();
    std::optional<std::size_t> send(std::string_view bytes) const;

    enum class Direction { In, Out };

    /// It may return early.
    void await(Direction direction, Duration patience) const;

    std::shared_ptr<State> m_state;
    std::string m_unread;
};

class LocalListener {
public:
    /// Replaces whatever has the path, so first make sure that no other process is using it.
    static Result<std::unique_ptr<LocalListener>> listen(const std::filesystem::path& path);
    ~LocalListener();
    LocalListener(const LocalListener&) = delete;
    LocalListener& operator=(const LocalListener&) = delete;

    /// Waits for the next caller. Nothing once interrupted. What is removed from the path meanwhile is made again.
    std::optional<LocalStream> accept();

    /// Any thread may call it.
    void interrupt();

private:
    LocalListener();

    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace mazerace::io
