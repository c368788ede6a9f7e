#include "server/app/Log.hpp"

#include "common/base/Text.hpp"
#include "common/base/Time.hpp"
#include "common/io/process/Daemon.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <spdlog/pattern_formatter.h>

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

/// spdlog spells the time and the level. The queue is ours, because its own would wait on exit for a pipe that nobody
/// reads.
class LineFormatter {
public:
    explicit LineFormatter(LogFormat format) : m_format(format) {}

    void write(WallClock::time_point time, const LogLine& line) {
        constexpr std::array levels{spdlog::level::info, spdlog::level::warn, spdlog::level::err};
        const std::string message = cleanText(line.text, maxLineCharacters);
        const Record record(time, {}, {}, levels.at(static_cast<std::size_t>(line.level)), message);
        if (m_format == LogFormat::Text) {
            io::writeToStandardError(formatted(m_textLine, record));
            return;
        }
        nlohmann::ordered_json json{{"time", formatted(m_utcTime, record)},
                                    {"level", formatted(m_level, record)},
                                    {"message", message},
                                    {"event", line.event}};
        for (const auto& [name, value] : line.fields) {
            if (const auto* number = std::get_if<std::int64_t>(&value)) {
                json[name] = *number;
            } else if (const auto& text = std::get<std::string>(value); !text.empty()) {
                json[name] = cleanText(text, maxLineCharacters);
            }
        }
        io::writeToStandardError(json.dump() + '\n');
    }

private:
    using Record = spdlog::details::log_msg;

    static std::string formatted(spdlog::pattern_formatter& formatter, const Record& record) {
        spdlog::memory_buf_t text;
        formatter.format(record, text);
        return {text.data(), text.size()};
    }

    LogFormat m_format;
    spdlog::pattern_formatter m_textLine{"%Y-%m-%d %H:%M:%S.%e %l %v"};
    spdlog::pattern_formatter m_utcTime{"%Y-%m-%dT%H:%M:%S.%eZ", spdlog::pattern_time_type::utc, ""};
    spdlog::pattern_formatter m_level{"%l", spdlog::pattern_time_type::utc, ""};
};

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
    LineFormatter layout(format);
    std::unique_lock lock(mutex);
    while (!closing || !entries.empty()) {
        if (entries.empty()) {
            changed.wait(lock);
            continue;
        }
        const Entry entry = std::move(entries.front());
        entries.pop_front();
        lock.unlock();
        layout.write(entry.time, entry.line);
        if (entry.droppedAfter > 0) {
            const std::string text =
                fmt::format("dropped {} log lines, because the log was not being read", entry.droppedAfter);
            layout.write(entry.time, LogLine::warning("lines_dropped", text, {{"count", entry.droppedAfter}}));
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
