// What the sites give a solution without an include. This header is precompiled.
#include <bits/stdc++.h>

#include <cassert>

#include "harness.hpp"

using namespace std;
