// Whatever lists its fields(), to and from the bytes of a protobuf message, so that each field is named once for both
// ways. A mode's .proto file describes its bytes, but no code is generated from it, so the protocol knows no mode.
#pragma once

#include "common/protocol/detail/CodecSupport.hpp"

namespace mazerace::protocol::detail {

class FieldWriter final : public FieldVisitor {
public:
    FieldWriter() : FieldVisitor(true) {}

    /// Begins again. A struct within what follows is left out if it is just as it was in what went before.
    void takeAsBaseline() {
        m_baseline = std::exchange(m_structs, {});
        m_open = {{}};
    }
    void addNumber(int field, std::uint64_t value);
    void addBytes(int field, const std::string& bytes);
    const std::string& bytes() const { return m_open.front().second; }

private:
    std::int64_t number(const Field& field, std::int64_t value) override;
    std::size_t enter(const Field& field, Shape shape, std::size_t items) override;
    void leave(const Field& field, Shape shape) override;

    using Part = std::pair<std::string, std::string>; ///< The field numbers that lead to it, and its bytes.
    std::vector<Part> m_open{{}};
    std::vector<Part> m_structs;
    std::vector<Part> m_baseline;
    int m_packing = 0;       ///< How deep within a list, all of whose numbers are packed.
    bool m_optional = false; ///< Then a 0 is written too.
};

/// A number that is left out is 0, and a struct stays as it was.
class FieldReader final : public FieldVisitor {
public:
    struct Item {
        int field = 0;
        std::uint64_t number = 0;
        std::string_view bytes;
    };

    /// The bytes must outlive it.
    explicit FieldReader(std::string_view bytes) : FieldVisitor(true) { open(bytes); }

    const std::vector<Item>& items() const { return m_open.back(); }
    const Item* find(int field) const;
    void report(LimitChecker& check) const { check.require(fault() == nullptr, fault()); }

private:
    void open(std::string_view bytes);
    std::int64_t number(const Field& field, std::int64_t value) override;
    std::size_t enter(const Field& field, Shape shape, std::size_t items) override;
    void leave(const Field& field, Shape shape) override;

    std::vector<std::vector<Item>> m_open;
    std::vector<std::uint64_t> m_packed; ///< The last is the next.
    int m_packing = 0;
};

/// With any components that share its message.
template <typename T>
void writeFields(google::protobuf::MessageLite& out, const T& value, const ComponentValues& more = {}) {
    FieldWriter writer;
    showFields(value, writer);
    for (const auto& [declaration, component] : more) {
        component->fields(writer);
    }
    out.MergeFromString(writer.bytes());
}

template <typename T>
T readFields(const google::protobuf::MessageLite& in, LimitChecker& check, const ComponentValues& more = {}) {
    const std::string bytes = in.SerializeAsString();
    FieldReader reader(bytes);
    T value;
    value.fields(reader);
    for (const auto& [declaration, component] : more) {
        component->fields(reader);
    }
    reader.report(check);
    return value;
}

} // namespace mazerace::protocol::detail
