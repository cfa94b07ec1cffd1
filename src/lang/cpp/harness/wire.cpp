#include "wire.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>

namespace drill_kit {
namespace {

enum Tag : char { Null, False, True, Int, Float, String, List, PackedInts, PackedChars, Malformed };

constexpr int REQUESTS = 3;
constexpr int REPLIES = 4;

// Repeats `read` or `write` until every byte has been moved.
template <class Move, class Byte>
bool move_all(Move move, int channel, Byte* bytes, std::size_t count) {
    while (count > 0) {
        ssize_t moved = move(channel, bytes, count);
        if (moved < 0 && errno == EINTR) continue;
        if (moved <= 0) return false;
        bytes += moved;
        count -= moved;
    }
    return true;
}

// Lets many small messages share a system call. It is neither a global array nor from `new`, as
// both would count as the solution's memory.
struct Buffer {
    static constexpr std::size_t SIZE = 64 << 10;
    char* bytes = nullptr;
    std::size_t start = 0, end = 0;

    char* data() { return bytes ? bytes : bytes = static_cast<char*>(std::malloc(SIZE)); }
};

Buffer unread, unsent;

void flush_replies() {
    move_all(::write, REPLIES, unsent.bytes, unsent.end);
    unsent.end = 0;
}

void write_reply(const char* bytes, std::size_t count) {
    if (count > Buffer::SIZE - unsent.end) flush_replies();
    if (count > Buffer::SIZE || !unsent.data()) {
        move_all(::write, REPLIES, bytes, count);
    } else {
        std::memcpy(unsent.bytes + unsent.end, bytes, count);
        unsent.end += count;
    }
}

// As `read`, through the buffer.
ssize_t read_ahead(int channel, char* bytes, std::size_t count) {
    if (unread.start == unread.end) {
        if (count >= Buffer::SIZE || !unread.data()) return ::read(channel, bytes, count);
        ssize_t received = ::read(channel, unread.bytes, Buffer::SIZE);
        if (received <= 0) return received;
        unread.start = 0;
        unread.end = received;
    }
    count = std::min(count, unread.end - unread.start);
    std::memcpy(bytes, unread.bytes + unread.start, count);
    unread.start += count;
    return count;
}

}  // namespace

template <class Number>
Number Reader::take() {
    Number number;
    std::memcpy(&number, at, sizeof number);
    at += sizeof number;
    return number;
}

std::size_t Reader::list() {
    bool is_packed = take<char>() != List;
    std::size_t count = take<std::uint32_t>();
    packed_left = is_packed ? count : 0;
    return count;
}

bool Reader::boolean() { return take<char>() == True; }

long long Reader::integer() {
    if (packed_left > 0) {
        --packed_left;
        return take<std::int32_t>();
    }
    ++at;
    return take<std::int64_t>();
}

double Reader::real() {
    if (packed_left > 0 || *at == Int) return integer();
    ++at;
    return take<double>();
}

char Reader::letter() {
    if (packed_left == 0) return text()[0];
    --packed_left;
    return take<char>();
}

std::string_view Reader::text() {
    ++at;
    std::size_t length = take<std::uint32_t>();
    at += length;
    return {at - length, length};
}

Writer::Writer(std::size_t capacity) { bytes.reserve(capacity); }

template <class Number>
void Writer::put(Number number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void Writer::header(char tag, std::size_t count) {
    put(tag);
    put<std::uint32_t>(count);
}

void Writer::clear() {
    bytes.clear();
    rejection = nullptr;
}

void Writer::list(std::size_t count) { header(List, count); }

void Writer::null() { put(Null); }

void Writer::boolean(bool truth) { put(truth ? True : False); }

void Writer::integer(long long number) {
    put(Int);
    put<std::int64_t>(number);
}

void Writer::integers(const std::vector<int>& numbers) {
    header(PackedInts, numbers.size());
    bytes.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(int));
}

void Writer::real(double number) {
    put(Float);
    put(number);
}

void Writer::text(std::string_view text) {
    if (!is_utf8(text)) return reject("text that is not valid UTF-8");
    header(String, text.size());
    bytes += text;
}

void Writer::reject(const char* what) {
    if (!rejection) rejection = what;
}

void Writer::append(const Writer& other) {
    if (other.rejection) {
        header(Malformed, std::strlen(other.rejection));
        bytes += other.rejection;
    } else {
        bytes += other.bytes;
    }
}

void Writer::send(bool may_wait) const {
    std::uint32_t length = bytes.size();
    write_reply(reinterpret_cast<const char*>(&length), sizeof length);
    write_reply(bytes.data(), bytes.size());
    if (!may_wait) flush_replies();
}

bool is_utf8(std::string_view text) {
    constexpr char32_t LEAST_BY_LENGTH[] = {0, 0x80, 0x800, 0x10000};
    for (std::size_t at = 0; at < text.size();) {
        unsigned char first = text[at++];
        if (first < 0x80) continue;
        if (first < 0xc0 || first >= 0xf8) return false;
        int more = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : 1;
        char32_t point = first & (0x3f >> more);
        for (int left = more; left > 0; --left) {
            if (at == text.size() || (text[at] & 0xc0) != 0x80) return false;
            point = point << 6 | (text[at++] & 0x3f);
        }
        bool is_surrogate = point >= 0xd800 && point < 0xe000;
        if (point < LEAST_BY_LENGTH[more] || point > 0x10ffff || is_surrogate) return false;
    }
    return true;
}

bool receive(std::string& message) {
    std::uint32_t length;
    char* length_bytes = reinterpret_cast<char*>(&length);
    if (!move_all(read_ahead, REQUESTS, length_bytes, sizeof length)) return false;
    message.resize(length);
    return move_all(read_ahead, REQUESTS, message.data(), length);
}

}  // namespace drill_kit
