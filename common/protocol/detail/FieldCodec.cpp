#include "common/protocol/detail/FieldCodec.hpp"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>

namespace mazerace::protocol::detail {
namespace {

using google::protobuf::internal::WireFormatLite;
using google::protobuf::io::CodedInputStream;

void appendVarint(std::string& out, std::uint64_t value) {
    std::array<std::uint8_t, 10> bytes{};
    out.append(bytes.data(), google::protobuf::io::CodedOutputStream::WriteVarint64ToArray(value, bytes.data()));
}

CodedInputStream streamOf(std::string_view bytes) {
    return CodedInputStream(asBytes(bytes).data(), static_cast<int>(bytes.size()));
}

} // namespace

void FieldWriter::addNumber(int field, std::uint64_t value) {
    appendVarint(m_open.back().second, WireFormatLite::MakeTag(field, WireFormatLite::WIRETYPE_VARINT));
    appendVarint(m_open.back().second, value);
}

void FieldWriter::addBytes(int field, const std::string& bytes) {
    appendVarint(m_open.back().second, WireFormatLite::MakeTag(field, WireFormatLite::WIRETYPE_LENGTH_DELIMITED));
    appendVarint(m_open.back().second, bytes.size());
    m_open.back().second += bytes;
}

std::int64_t FieldWriter::number(const Field& field, std::int64_t value) {
    const auto coded = field.bounds.low < 0 ? WireFormatLite::ZigZagEncode64(value) : static_cast<std::uint64_t>(value);
    if (m_packing > 0) {
        appendVarint(m_open.back().second, coded);
    } else if (coded != 0 || m_optional) {
        addNumber(field.number, coded);
    }
    return value;
}

std::size_t FieldWriter::enter(const Field& field, Shape shape, std::size_t items) {
    if (m_packing == 0 && shape != Shape::Optional) {
        // One that is optional has no path, since leaving it out would say that there is none.
        m_open.emplace_back(m_optional ? "" : m_open.back().first + '.' + std::to_string(field.number), "");
    }
    m_packing += m_packing > 0 || shape == Shape::List ? 1 : 0;
    m_optional = shape == Shape::Optional;
    return items;
}

void FieldWriter::leave(const Field& field, Shape shape) {
    m_optional = false;
    m_packing -= m_packing > 0 ? 1 : 0;
    if (m_packing > 0 || shape == Shape::Optional) {
        return;
    }
    Part part = std::move(m_open.back());
    m_open.pop_back();
    if (std::ranges::find(m_baseline, part) == m_baseline.end()) {
        addBytes(field.number, part.second);
    }
    if (shape == Shape::Struct && !part.first.empty()) {
        m_structs.push_back(std::move(part));
    }
}

void FieldReader::open(std::string_view bytes) {
    std::vector<Item>& found = m_open.emplace_back();
    CodedInputStream in = streamOf(bytes);
    for (std::uint32_t tag = in.ReadTag(); tag != 0 && fault() == nullptr; tag = in.ReadTag()) {
        Item& item = found.emplace_back(Item{WireFormatLite::GetTagFieldNumber(tag)});
        if (int size = 0; WireFormatLite::GetTagWireType(tag) == WireFormatLite::WIRETYPE_LENGTH_DELIMITED) {
            if (require(in.ReadVarintSizeAsInt(&size) && in.Skip(size), "encoding")) {
                item.bytes = bytes.substr(static_cast<std::size_t>(in.CurrentPosition() - size), natural(size));
            }
        } else {
            const bool varint = WireFormatLite::GetTagWireType(tag) == WireFormatLite::WIRETYPE_VARINT;
            require(varint ? in.ReadVarint64(&item.number) : WireFormatLite::SkipField(&in, tag), "encoding");
        }
    }
}

const FieldReader::Item* FieldReader::find(int field) const {
    const auto found = std::ranges::find(items().rbegin(), items().rend(), field, &Item::field);
    return found != items().rend() ? &*found : nullptr;
}

std::int64_t FieldReader::number(const Field& field, std::int64_t value) {
    std::uint64_t coded = 0;
    if (m_packing > 0 && m_packed.empty()) {
        return value;
    }
    if (m_packing > 0) {
        coded = m_packed.back();
        m_packed.pop_back();
    } else if (const Item* item = find(field.number)) {
        coded = item->number;
    }
    return field.bounds.low < 0 ? WireFormatLite::ZigZagDecode64(coded) : static_cast<std::int64_t>(coded);
}

std::size_t FieldReader::enter(const Field& field, Shape shape, std::size_t items) {
    if (m_packing > 0) {
        ++m_packing;
        return items;
    }
    const Item* item = find(field.number);
    const std::string_view bytes = item != nullptr ? item->bytes : "";
    if (shape == Shape::List) {
        m_packing = 1;
        m_packed.clear();
        CodedInputStream in = streamOf(bytes);
        for (std::uint64_t number = 0; in.ReadVarint64(&number);) {
            m_packed.push_back(number);
        }
        std::ranges::reverse(m_packed);
        return m_packed.size();
    }
    if (shape == Shape::Struct) {
        open(bytes);
    }
    return item != nullptr ? 1 : 0;
}

void FieldReader::leave(const Field& /*field*/, Shape shape) {
    if (m_packing > 0) {
        --m_packing;
    } else if (shape == Shape::Struct) {
        m_open.pop_back();
    }
}

} // namespace mazerace::protocol::detail
