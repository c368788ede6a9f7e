#include "common/base/JsonWriter.hpp"

#include <rapidjson/writer.h>

namespace mazerace {

struct JsonWriter::Stream {
    void key(std::string_view name) {
        if (!name.empty()) {
            write(name);
        }
    }

    void write(std::nullptr_t) { writer.Null(); }
    void write(bool value) { writer.Bool(value); }
    void write(std::int64_t value) { writer.Int64(value); }
    void write(double value) { writer.Double(value); }
    void write(std::string_view text) { writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size())); }

    rapidjson::StringBuffer buffer;
    rapidjson::Writer<rapidjson::StringBuffer> writer{buffer};
};

JsonWriter::JsonWriter() : m_stream(std::make_unique<Stream>()) {
    m_stream->writer.StartObject();
}

JsonWriter::~JsonWriter() = default;

void JsonWriter::add(std::string_view name, const JsonValue& value) {
    m_stream->key(name);
    std::visit([this](auto held) { m_stream->write(held); }, value);
}

void JsonWriter::add(Members members) {
    for (const auto& [name, value] : members) {
        add(name, value);
    }
}

void JsonWriter::addObject(std::string_view name, Members members) {
    beginObject(name, members);
    endObject();
}

void JsonWriter::addRawObject(std::string_view name, std::string_view text) {
    m_stream->key(name);
    m_stream->writer.RawValue(text.data(), text.size(), rapidjson::kObjectType);
}

void JsonWriter::beginObject(std::string_view name, Members first) {
    m_stream->key(name);
    m_stream->writer.StartObject();
    add(first);
}

void JsonWriter::endObject() {
    m_stream->writer.EndObject();
}

void JsonWriter::beginArray(std::string_view name) {
    m_stream->key(name);
    m_stream->writer.StartArray();
}

void JsonWriter::endArray() {
    m_stream->writer.EndArray();
}

std::string JsonWriter::finishLine() {
    endObject();
    m_stream->buffer.Put('\n');
    return {m_stream->buffer.GetString(), m_stream->buffer.GetSize()};
}

} // namespace mazerace
