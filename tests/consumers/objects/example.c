// Runs the example in docs/objects.md.
#include "audit.h"
#include "message_type.h"

int main(void) {
    REQUIRE(post(1) && post(2));
    REQUIRE(newest->code == 2 && newest->previous->code == 1);
    REQUIRE(cairn_object_count(newest) == 1 && cairn_object_count(newest->previous) == 1);
    forget_all();
    REQUIRE(audit().used == 0);
    return 0;
}
