// What comes before every solution. It is precompiled.
#include <bits/stdc++.h>

#include "call.hpp"
#include "codec.hpp"
