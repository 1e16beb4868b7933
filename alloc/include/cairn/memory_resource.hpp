// A Cairn heap behind the std::pmr containers. Needs C++17.
#ifndef CAIRN_MEMORY_RESOURCE_HPP
#define CAIRN_MEMORY_RESOURCE_HPP

#include <cairn/bad_alloc.hpp>
#include <cairn/heap.h>
#include <memory_resource>

namespace cairn {

// Has the time bounds and interrupt safety of <cairn/heap.h>. A refusal, after the heap's
// out-of-memory hook, ends as <cairn/bad_alloc.hpp> says; the new-handler is not called.
// A resource equals only itself, which needs no run-time type information.
class memory_resource final : public std::pmr::memory_resource {
  public:
    // `heap` must outlive the resource's blocks.
    explicit memory_resource(cairn_heap *heap) noexcept : heap_(heap) {}

    cairn_heap *heap() const noexcept { return heap_; }

  private:
    void *do_allocate(std::size_t size, std::size_t alignment) override {
        void *const block = alignment <= CAIRN_ALIGNMENT
                                ? cairn_heap_alloc(heap_, size)
                                : cairn_heap_alloc_aligned(heap_, alignment, size);
        if (!block) fail_allocation();
        return block;
    }

    void do_deallocate(void *block, std::size_t, std::size_t) override {
        cairn_heap_free(heap_, block);
    }

    bool do_is_equal(const std::pmr::memory_resource &other) const noexcept override {
        return this == &other;
    }

    cairn_heap *heap_;
};

} // namespace cairn

#endif
