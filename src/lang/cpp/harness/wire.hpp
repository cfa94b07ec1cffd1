// Values to bytes and back. The tags are those of src/kit/wire.rs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace drill_kit {

// In a request's first byte: another request follows, so the reply may wait, and needs no timing.
constexpr int BATCHED = 0x80;

// Reads values in the order in which they were written. The caller knows their types.
class Reader {
public:
    explicit Reader(const char* bytes) : at(bytes) {}

    // How many items follow.
    std::size_t list();
    bool boolean();
    long long integer();
    double real();
    char letter();
    std::string_view text();

private:
    template <class Number>
    Number take();

    const char* at;
    // The items of a packed list have no tags of their own.
    std::size_t packed_left = 0;
};

class Writer {
public:
    // It allocates nothing more until it has outgrown `capacity`.
    explicit Writer(std::size_t capacity);

    void clear();
    void list(std::size_t count);
    void null();
    void boolean(bool truth);
    void integer(long long number);
    void integers(const std::vector<int>& numbers);
    void real(double number);
    void text(std::string_view text);
    // Marks the whole value as one that cannot be written. The first reason counts.
    void reject(const char* what);
    // Adds the value that `other` holds.
    void append(const Writer& other);
    // Writes it to drill, after its length. One that may wait goes out with the next that may not.
    void send(bool may_wait = false) const;

private:
    template <class Number>
    void put(Number number);
    void header(char tag, std::size_t count);

    std::string bytes;
    const char* rejection = nullptr;
};

bool is_utf8(std::string_view text);

// Waits for drill's next message. False when there will be none.
bool receive(std::string& message);

}  // namespace drill_kit
