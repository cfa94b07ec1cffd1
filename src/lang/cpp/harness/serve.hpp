// The loop that reads cases, calls the solution and writes replies.
#pragma once

#include "measurement.hpp"
#include "nodes.hpp"
#include "wire.hpp"

namespace drill_kit {

struct Case {
    Reader in;
    Writer& out;
    Nodes nodes;
    Measurement measurement;
};

// What the generated glue defines: it reads the arguments, calls the solution, and writes one value.
void answer(Case& current);
// Whether the solution allocates in ways that the measurement cannot see. Also from the glue.
extern const bool has_own_allocator;

}  // namespace drill_kit
