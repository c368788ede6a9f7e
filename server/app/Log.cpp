#include "server/app/Log.hpp"

#include "common/base/Text.hpp"
#include "common/io/Daemon.hpp"

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace mazerace::server {
namespace {

using WallClock = std::chrono::system_clock;

constexpr std::size_t maxQueuedLines = 4096;
constexpr std::size_t maxLineCharacters = 2000;
constexpr Duration flushPatience = 500ms;

struct Entry {
    WallClock::time_point time;
    LogLine line;
    std::int64_t droppedAfter = 0;
};

std::string formatLine(LogFormat format, WallClock::time_point time, const LogLine& line) {
    constexpr std::array levels{"info", "warning", "error"};
    const char* level = levels.at(static_cast<std::size_t>(line.level));
    const std::string message = cleanText(line.text, maxLineCharacters);
    const std::time_t seconds = WallClock::to_time_t(time);
    const auto milliseconds = time.time_since_epoch() / 1ms % 1000;
    if (format == LogFormat::Text) {
        std::tm local{};
        ::localtime_r(&seconds, &local);
        return fmt::format("{:%Y-%m-%d %H:%M:%S}.{:03} {} {}\n", local, milliseconds, level, message);
    }
    const nlohmann::ordered_json object{
        {"time", fmt::format("{:%Y-%m-%dT%H:%M:%S}.{:03}Z", fmt::gmtime(seconds), milliseconds)},
        {"level", level},
        {"message", message}};
    return object.dump() + '\n';
}

} // namespace

struct Log::Queue {
    void pump(LogFormat format);

    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Entry> entries;
    bool closing = false;
    bool finished = false;
};

void Log::Queue::pump(LogFormat format) {
    std::unique_lock lock(mutex);
    while (!closing || !entries.empty()) {
        if (entries.empty()) {
            changed.wait(lock);
            continue;
        }
        const Entry entry = std::move(entries.front());
        entries.pop_front();
        lock.unlock();
        io::writeToStandardError(formatLine(format, entry.time, entry.line));
        if (entry.droppedAfter > 0) {
            const std::string text =
                fmt::format("dropped {} log lines, because the log was not being read", entry.droppedAfter);
            io::writeToStandardError(formatLine(format, entry.time, {LogLine::Level::Warning, text}));
        }
        lock.lock();
    }
    finished = true;
    changed.notify_all();
}

Log::Log(LogFormat format) : m_queue(std::make_shared<Queue>()) {
    std::thread([queue = m_queue, format] { queue->pump(format); }).detach();
}

Log::~Log() {
    std::unique_lock lock(m_queue->mutex);
    m_queue->closing = true;
    m_queue->changed.notify_all();
    m_queue->changed.wait_for(lock, flushPatience, [&] { return m_queue->finished; });
}

void Log::write(const LogLine& line) {
    const std::scoped_lock lock(m_queue->mutex);
    if (m_queue->entries.size() >= maxQueuedLines) {
        ++m_queue->entries.back().droppedAfter;
        return;
    }
    m_queue->entries.push_back({WallClock::now(), line});
    m_queue->changed.notify_all();
}

} // namespace mazerace::server
