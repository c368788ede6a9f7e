// Lines of text over a Unix socket that only its owner may use. The path may be of any length. Calls block, each up to
// its deadline, so they do not belong on a tick.
#pragma once

#include "common/base/Result.hpp"
#include "common/base/Time.hpp"
#include "common/io/files/FileHandle.hpp"

#include <atomic>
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
    explicit LocalStream(FileHandle socket) : m_socket(std::move(socket)) {}

    FileHandle m_socket;
    std::string m_unread;
};

class LocalListener {
public:
    /// Replaces whatever has the path, so first make sure that no other process is using it.
    static Result<std::unique_ptr<LocalListener>> listen(const std::filesystem::path& path);
    ~LocalListener();
    LocalListener(const LocalListener&) = delete;
    LocalListener& operator=(const LocalListener&) = delete;

    /// Waits for the next caller. Nothing once interrupted. A socket that is removed meanwhile is made again.
    std::optional<LocalStream> accept();

    /// Any thread may call it.
    void interrupt();

private:
    LocalListener(FileHandle socket, std::filesystem::path path)
        : m_socket(std::move(socket)), m_path(std::move(path)) {}

    FileHandle m_socket;
    std::filesystem::path m_path;
    std::atomic<bool> m_interrupted = false;
};

} // namespace mazerace::io
