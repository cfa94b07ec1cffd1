// The part of the harness that is compiled once, as one unit so that the headers are read once.
#include "checks.cpp"
#include "crash.cpp"
#include "measurement.cpp"
#include "nodes.cpp"
#include "serve.cpp"
#include "wire.cpp"
