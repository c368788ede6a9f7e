#include "common/net/Keys.hpp"

#include "common/base/Text.hpp"
#include "common/net/Crypto.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace mazerace::net {
namespace {

constexpr int keyFileVersion = 1;
constexpr std::string_view keyFileMark = "mazerace-key";

/// The words of a text in lower case. TextLine ends count as blanks.
std::vector<std::string> wordsOf(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    std::vector<std::string> words;
    for (std::size_t start = text.find_first_not_of(blanks); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(blanks, start);
        for (char& letter : words.emplace_back(text.substr(start, end - start))) {
            letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
        start = text.find_first_not_of(blanks, end);
    }
    return words;
}

Result<> checkVersion(std::string_view word) {
    int version = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), version);
    if (error != std::errc{} || end != word.data() + word.size() || version < 1) {
        return failure(fmt::format("the key file has no format number after '{}'", keyFileMark));
    }
    if (version > keyFileVersion) {
        return failure(fmt::format("the key file was written by a newer version (format {}; this one reads {})",
                                   version, keyFileVersion));
    }
    return {};
}

Result<Key> readKey(const std::vector<std::string>& words, std::size_t index, std::string_view name) {
    if (index >= words.size() || words[index] != name) {
        return failure(fmt::format("the key file has no '{}' line where one belongs", name));
    }
    const std::optional<Bytes> bytes = index + 1 < words.size() ? fromHex(words[index + 1]) : std::nullopt;
    if (!bytes || bytes->size() != keyBytes) {
        return failure(fmt::format("the key file's {} key is not {} hex digits", name, keyBytes * 2));
    }
    Key key{};
    std::ranges::copy(*bytes, key.begin());
    return key;
}

} // namespace

KeyPair makeKeyPair(Random& random) {
    Key secret{};
    random.fill(secret);
    return keyPairFromSecret(secret);
}

KeyPair keyPairFromSecret(const Key& secret) {
    return {secret, publicKeyOf(secret)};
}

std::string fingerprint(const Key& publicKey) {
    const Digest digest = sha256(publicKey);
    return toHex(ByteView(digest).first(16));
}

std::string writeKeyFile(const KeyPair& keys) {
    return fmt::format("{} {}\nsecret {}\npublic {}\n", keyFileMark, keyFileVersion, toHex(keys.secret),
                       toHex(keys.publicKey));
}

Result<KeyPair> readKeyFile(std::string_view text) {
    const Result<std::string> utf8 = toUtf8(std::string(text));
    if (!utf8) {
        return tl::unexpected(utf8.error());
    }
    const std::vector<std::string> words = wordsOf(withoutByteOrderMark(*utf8));
    if (words.empty()) {
        return failure("the key file is empty");
    }
    if (words[0] != keyFileMark) {
        return failure(fmt::format("not a key file: it does not begin with '{}'", keyFileMark));
    }
    if (const Result<> version = checkVersion(words.size() > 1 ? words[1] : ""); !version) {
        return tl::unexpected(version.error());
    }
    const Result<Key> secret = readKey(words, 2, "secret");
    if (!secret) {
        return tl::unexpected(secret.error());
    }
    const Result<Key> publicKey = readKey(words, 4, "public");
    if (!publicKey) {
        return tl::unexpected(publicKey.error());
    }
    if (words.size() > 6) {
        return failure("the key file has more text after its public key");
    }
    // Any 32 bytes are a secret, so without this check a damaged file would quietly become somebody else.
    const KeyPair keys = keyPairFromSecret(*secret);
    if (keys.publicKey != *publicKey) {
        return failure("the key file is damaged: its public key does not belong to its secret");
    }
    return keys;
}

} // namespace mazerace::net
