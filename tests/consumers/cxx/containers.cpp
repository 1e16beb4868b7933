// A workload of libstdc++ containers whose answers are known: the Collatz chains below 1000.
#include "step.hpp"
#include <algorithm>
#include <deque>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

using lengths = std::unordered_map<unsigned, unsigned>;

unsigned chain_length(unsigned start, lengths &known) {
    std::deque<unsigned> path;
    for (; !known.count(start); start = start % 2 ? 3 * start + 1 : start / 2)
        path.push_front(start);
    unsigned length = known[start];
    for (const unsigned number : path) known[number] = ++length;
    return length;
}

void find_chains() {
    lengths known{{1, 0}};
    std::map<unsigned, std::list<std::shared_ptr<std::string>>> by_length;
    for (unsigned start = 1; start < 1000; start++)
        by_length[chain_length(start, known)].push_back(
            std::make_shared<std::string>("the chain from " + std::to_string(start)));
    REQUIRE(by_length.rbegin()->first == 178);
    REQUIRE(*by_length.rbegin()->second.front() == "the chain from 871");

    std::vector<std::string> names;
    for (const auto &entry : by_length)
        for (const auto &name : entry.second) names.push_back(std::move(*name));
    std::sort(names.begin(), names.end());
    REQUIRE(names.size() == 999 && names.back() == "the chain from 999");
    REQUIRE(heap_holds(names.data(), 999 * sizeof(std::string)) && heap_is_sound());
}

// Takes all the memory that is left, in ever smaller pieces, and is refused at each size.
void run_out() {
    std::vector<std::unique_ptr<char[]>> pieces;
    pieces.reserve(200);
    for (std::size_t size = 1u << 16; size; size /= 2)
        while (char *const piece = new (std::nothrow) char[size]) pieces.emplace_back(piece);
    REQUIRE(cairn_heap_stats(cairn_system_heap()).largest == 0);
}

const step containers("containers", [] {
    find_chains();
    run_out();
    find_chains();
});

} // namespace
