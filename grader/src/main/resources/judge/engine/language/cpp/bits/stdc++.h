// For standard libraries that lack this header of GCC's, as the one on macOS does.
#pragma once
#include <unistd.h>
#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <condition_variable>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#if __cplusplus >= 202002L && __has_include(<ranges>)
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif

// GCC's own helpers, which many solutions use. The __gcd of libc++ refuses signed numbers.
#define JUDGE_HELPERS(T)                \
    constexpr T __gcd(T a, T b) {       \
        return b ? __gcd(b, a % b) : a; \
    }                                   \
    constexpr T __lg(T a) {             \
        return 63 - __builtin_clzll(a); \
    }
namespace std {
JUDGE_HELPERS(int)
JUDGE_HELPERS(unsigned)
JUDGE_HELPERS(unsigned long)
JUDGE_HELPERS(unsigned long long)
JUDGE_HELPERS(long)
JUDGE_HELPERS(long long)
}  // namespace std
#undef JUDGE_HELPERS
