// The part of the library that nearly every solution stays within. This header is precompiled too.
// The rest, such as <regex> and <filesystem>, leaves templates that GCC instantiates again in every compile.
#define JUDGE_COMMON_ONLY
#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <charconv>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

#if __cplusplus >= 202002L && __has_include(<ranges>) && __has_include(<numbers>)
#include <bit>
#include <numbers>
#include <ranges>
#include <span>
#endif

#include "harness.hpp"

using namespace std;
