// The same for a message with text and lists of rows. One function, describe(), both writes and reads it.
// The generated classes still do all parsing and serialising, so what is read here is well formed.
#pragma once

#include "common/protocol/detail/FieldCodec.hpp"

namespace mazerace::protocol::detail {

constexpr Bounds anyMatch{0, UINT32_MAX};
constexpr Bounds anyTotal{0, INT32_MAX};
constexpr Bounds seatCount{0, maxSeats};
constexpr Bounds anyPlace{1, maxSeats};

class MessageCodec {
public:
    explicit MessageCodec(FieldWriter& writer) : m_visit(&writer), m_writer(&writer) {}
    explicit MessageCodec(FieldReader& reader) : m_visit(&reader), m_reader(&reader) {}

    FieldVisitor& visitor() { return *m_visit; }
    /// Whether it is being read, and has that field.
    bool has(int field) const { return m_reader != nullptr && m_reader->find(field) != nullptr; }

    /// `what` names it in an error.
    template <typename T>
    void number(int field, T& value, Bounds within, const char* what) {
        (*m_visit)({what, within, field}, value);
    }
    void flag(int field, bool& value) { number(field, value, bounds::flag, "flag"); }

    /// As it is.
    void bytes(int field, std::string& value) {
        if (m_writer != nullptr) {
            m_writer->addBytes(field, value);
        } else {
            value = has(field) ? m_reader->find(field)->bytes : "";
        }
    }

    /// It is cleaned, and cut to length, as it is read.
    void text(int field, std::string& value, std::size_t mostCharacters = maxNameCharacters) {
        bytes(field, value);
        value = m_reader != nullptr ? cleanText(value, mostCharacters) : value;
    }

    void digest(int field, Digest& value) {
        std::string raw = m_writer != nullptr ? std::string(asText(value)) : "";
        bytes(field, raw);
        if (m_visit->require(raw.size() == value.size(), "hash length")) {
            std::ranges::copy(asBytes(raw), value.begin());
        }
    }

    template <typename T>
    void child(int field, T& value) {
        if (m_writer != nullptr) {
            m_writer->addBytes(field, bytesOf(value));
        } else {
            readFrom(has(field) ? m_reader->find(field)->bytes : "", value);
        }
    }

    /// Strings are as they are.
    template <typename T>
    void rows(int field, std::vector<T>& values, int most, const char* what) {
        if (m_writer != nullptr) {
            std::ranges::for_each(values, [&](T& value) { m_writer->addBytes(field, bytesOf(value)); });
            return;
        }
        values.clear();
        for (const FieldReader::Item& item : m_reader->items()) {
            if (item.field == field && m_visit->require(std::ssize(values) < most, what)) {
                readFrom(item.bytes, values.emplace_back());
            }
        }
    }

    static std::string bytesOf(std::string& value) { return value; }
    template <typename T>
    static std::string bytesOf(T& value) {
        FieldWriter writer;
        MessageCodec codec(writer);
        describe(codec, value);
        return writer.bytes();
    }

private:
    static void readFrom(std::string_view raw, std::string& value) { value = raw; }
    template <typename T>
    void readFrom(std::string_view raw, T& value) {
        FieldReader reader(raw);
        MessageCodec codec(reader);
        describe(codec, value);
        m_visit->require(reader.fault() == nullptr, reader.fault());
    }

    FieldVisitor* m_visit;
    FieldWriter* m_writer = nullptr;
    FieldReader* m_reader = nullptr;
};

void describe(MessageCodec& io, RoomOptions& options);
void describe(MessageCodec& io, MatchOptions& options);

template <typename T>
void writeMessage(google::protobuf::MessageLite& out, T value) {
    out.MergeFromString(MessageCodec::bytesOf(value));
}

template <typename T>
T readMessage(const google::protobuf::MessageLite& in, LimitChecker& check) {
    const std::string bytes = in.SerializeAsString();
    FieldReader reader(bytes);
    MessageCodec codec(reader);
    T value;
    describe(codec, value);
    reader.report(check);
    return value;
}

/// One case of a oneof, of which the variant holds an Unknown until it is read.
template <typename Body, typename Variant>
void describeCase(MessageCodec& io, int field, Variant& variant) {
    if (io.has(field) && std::holds_alternative<Unknown>(variant)) {
        variant.template emplace<Body>();
    }
    if (auto* body = std::get_if<Body>(&variant)) {
        io.child(field, *body);
    }
}

} // namespace mazerace::protocol::detail
